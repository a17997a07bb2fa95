package textfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/textfile"
)

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	for _, saved := range []string{"é\n", "é\r\n", "é\r", "\xef\xbb\xbfé\r\n", "\xff\xfe\xe9\x00\r\x00\n\x00", "\xfe\xff\x00\xe9\x00\n"} {
		assert.Equal(t, "é\n", string(textfile.Clean([]byte(saved))), "%q", saved)
	}
}

func TestReadRefusesPastTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big")
	require.NoError(t, os.WriteFile(path, make([]byte, 2048), 0o600))
	_, err := textfile.Read(path, 2048)
	require.NoError(t, err)
	_, err = textfile.Read(path, 1024)
	assert.ErrorContains(t, err, "limit of 1 KB")
}
