package student

import (
	"encoding/json"
	"fmt"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/atomicfile"
	"riverview.example/workbook/grader"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/textfile"
)

func hintCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "hint ID",
		Short: "Show a hint, and one more each time you ask",
		Args:  oneExercise,
		RunE: inWorkbook(func(cmd *cobra.Command, w *grader.Workbook, args []string) error {
			e, err := w.Exercise(args[0])
			if err != nil {
				return exit.Usage(err)
			}
			shown, err := revealHint(w, e)
			screen := terminal.Open(cmd.OutOrStdout())
			printHints(screen, e, shown)
			if err == nil && shown < len(e.Hints) {
				fmt.Fprintln(screen, "Try that first. Run this command again for the next hint.")
			}
			return err
		}),
	}
}

// hintsFile is the format of .workbook/hints.json.
type hintsFile struct {
	Version int            `json:"version"`
	Shown   map[string]int `json:"shown"`
}

// revealHint returns how many hints to show: one more than last time. The
// number is good even with an error, which says that it was not remembered.
func revealHint(w *grader.Workbook, e grader.Exercise) (int, error) {
	name, err := privateFile(w, "hints.json")
	if err != nil {
		return 1, fmt.Errorf("cannot remember which hints you have seen: %w", err)
	}
	var file hintsFile
	text, err := textfile.Read(name, grader.MaxFileSize)
	if err != nil || json.Unmarshal(text, &file) != nil || file.Version != 1 || file.Shown == nil {
		file = hintsFile{Version: 1, Shown: map[string]int{}} // at worst, the hints start again
	}
	shown := min(max(file.Shown[e.ID], 0), len(e.Hints)-1) + 1
	file.Shown[e.ID] = shown
	if text, err = json.Marshal(file); err != nil {
		return shown, err
	}
	return shown, atomicfile.Write(name, text)
}

func printHints(screen terminal.Screen, e grader.Exercise, shown int) {
	for i, hint := range e.Hints[:shown] {
		head := fmt.Sprintf("Hint %d of %d  ", i+1, len(e.Hints))
		printWrapped(screen, screen.Paint(head, color.FgYellow), len(head), terminal.Safe(hint))
		fmt.Fprintln(screen)
	}
}
