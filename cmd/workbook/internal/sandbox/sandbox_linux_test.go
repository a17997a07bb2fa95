package sandbox

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/grader"
)

func TestTheSandboxEnforcesWhatItStates(t *testing.T) {
	w, err := grader.Find(".")
	require.NoError(t, err)
	box, err := New(t.Context(), w.Root, t.TempDir())
	require.NoError(t, err)
	t.Log(box.Statement())
	probe := filepath.Join(t.TempDir(), "probe")
	output, err := exec.Command("go", "build", BuildFlag, "-o", probe, "./testdata/probe").CombinedOutput()
	require.NoError(t, err, "%s", output)

	decoy := filepath.Join(t.TempDir(), "decoy")
	require.NoError(t, os.WriteFile(decoy, []byte("not a real secret"), 0o600))
	t.Setenv("DECOY_KEY", "not a real key")
	tcp, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer tcp.Close()
	udp, err := net.ListenPacket("udp", "127.0.0.1:0")
	require.NoError(t, err)
	defer udp.Close()
	worked := func(cmd *exec.Cmd) []string {
		cmd.Env = append(cmd.Environ(), "DECOY="+decoy, "TCP="+tcp.Addr().String(), "UDP="+udp.LocalAddr().String())
		output, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return strings.Fields(string(output))
	}

	free := exec.Command(probe)
	free.Dir = t.TempDir()
	require.ElementsMatch(t, strings.Fields("read list write own-folder huge-file tcp udp multipath signal environment"), worked(free), "without the sandbox")

	want := []string{"own-folder"}
	for words, enforced := range map[string]bool{"read list write": box.Files, "tcp udp multipath": box.Network, "signal": box.Signals} {
		if !enforced {
			t.Logf("this system cannot forbid: %s", words)
			want = append(want, strings.Fields(words)...)
		}
	}
	assert.ElementsMatch(t, want, worked(box.Command(probe, t.TempDir())))
}

func TestTheStatementNamesEachGap(t *testing.T) {
	enforced, gaps, _ := strings.Cut(new(Sandbox).Statement(), "\n")
	assert.NotContains(t, enforced, "Landlock")
	assert.Contains(t, gaps, "it can read your files")
	assert.Contains(t, gaps, "it can use the network")
	assert.NotContains(t, (&Sandbox{Files: true, Network: true, Signals: true}).Statement(), "it can")
}
