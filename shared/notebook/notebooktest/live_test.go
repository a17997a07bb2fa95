package notebooktest

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLessonIsChecked(t *testing.T) {
	mains, err := filepath.Glob("../../../lessons/*/main.go")
	require.NoError(t, err)
	require.NotEmpty(t, mains)
	for _, main := range mains {
		tests, err := filepath.Glob(filepath.Join(filepath.Dir(main), "*_test.go"))
		require.NoError(t, err)
		var source string
		for _, test := range tests {
			source += readText(t, test)
		}
		assert.Regexp(t, `notebooktest\.Check\(`, source, "no test puts %s to the strict provider", main)
	}
}
