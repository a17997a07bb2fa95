package mcptools

import (
	"slices"
	"strings"
)

// inherited lists the variables that a server gets unasked: what a program
// needs to find its files, and what npx, uvx and go run need to fetch it. It is
// an allow-list, since no list of the names that keys go by is ever complete.
const inherited = `
	PATH HOME USER LOGNAME SHELL TERM LANG LC_ALL LC_CTYPE TZ TMPDIR
	XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME
	APPDATA COMSPEC HOMEDRIVE HOMEPATH LOCALAPPDATA PATHEXT PROCESSOR_ARCHITECTURE
	PROGRAMFILES SYSTEMDRIVE SYSTEMROOT TEMP TMP USERNAME USERPROFILE
	HTTP_PROXY HTTPS_PROXY NO_PROXY SSL_CERT_DIR SSL_CERT_FILE NODE_EXTRA_CA_CERTS
	GOCACHE GOMODCACHE GOPATH GOROOT GOTOOLCHAIN`

// environment returns the inherited part of ours, then the server's own.
func environment(ours []string, own map[string]string) []string {
	allowed := strings.Fields(inherited)
	env := []string{} // to exec, nil would mean all of ours
	for _, variable := range ours {
		if name, _, _ := strings.Cut(variable, "="); slices.Contains(allowed, strings.ToUpper(name)) {
			env = append(env, variable)
		}
	}
	for name, value := range own {
		env = append(env, name+"="+value)
	}
	return env
}
