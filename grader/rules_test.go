package grader

import (
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestSourceRules links none of the code that it reads, so nothing in that code
// can keep it from running.
func TestSourceRules(t *testing.T) {
	w, err := Find(".")
	require.NoError(t, err)
	for _, lesson := range w.Lessons() {
		entries, err := os.ReadDir(w.Path(Folder(lesson)))
		require.NoError(t, err)
		for _, entry := range entries {
			if err := inspectEntry(t, w, path.Join(Folder(lesson), entry.Name())); err != nil {
				fmt.Fprintln(t.Output(), "rejected:", err)
				t.Fail()
			}
		}
	}
}

// inspectEntry covers all that go test may compile, which is more than is graded.
func inspectEntry(t *testing.T, w *Workbook, name string) error {
	switch base := path.Base(name); {
	case among(".s .S .sx .syso .c .cc .cpp .cxx .m .f .swig .swigcxx", path.Ext(base)):
		return fmt.Errorf("%s is code in another language than Go", name)
	case IsWork(base) || IsWork(strings.Replace(base, solutionSuffix, ".go", 1)):
		source, err := readStart(w.Path(name))
		require.NoError(t, err)
		return Inspect(name, source)
	}
	return nil
}
