//go:build solution

package exercises

import (
	"net/url"
	"slices"
	"strings"
)

// FetchFence reports whether at least one of the rules allows the address.
func FetchFence(rules []string, address string) bool {
	page, err := url.Parse(address)
	if err != nil || !isPlainAddress(page) {
		return false
	}
	return slices.ContainsFunc(rules, func(rule string) bool {
		host, folder, _ := strings.Cut(rule, "/")
		return hostFits(host, strings.ToLower(page.Hostname())) && pathFits(folder, page.Path)
	})
}

// isPlainAddress is false for an address that could mean one thing to us and
// another to a server. url.Parse has already decoded the path.
func isPlainAddress(page *url.URL) bool {
	return (page.Scheme == "http" || page.Scheme == "https") &&
		page.User == nil && page.Port() == "" &&
		!slices.Contains(strings.Split(page.Path, "/"), "..") &&
		!strings.Contains(page.Path, `\`)
}

func hostFits(pattern, host string) bool {
	// The suffix keeps its dot, so *.riverview.example refuses evilriverview.example.
	if suffix, wild := strings.CutPrefix(pattern, "*"); wild {
		return strings.HasSuffix(host, suffix)
	}
	return host == pattern
}

// pathFits ends both sides with a slash, so that only whole segments match.
func pathFits(folder, path string) bool {
	return folder == "" || strings.HasPrefix(path+"/", "/"+folder+"/")
}
