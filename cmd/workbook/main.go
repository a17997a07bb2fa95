// Workbook is the command behind `go tool workbook`.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/class"
	"riverview.example/workbook/cmd/workbook/internal/gradescope"
	"riverview.example/workbook/cmd/workbook/internal/release"
	"riverview.example/workbook/cmd/workbook/internal/student"
	"riverview.example/workbook/shared/exit"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:               "workbook",
		Short:             "The command of the ReAct Workbook",
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: "go tool workbook"},
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		SilenceErrors:     true,
		SilenceUsage:      true,
	}
	addGroup(root, "For students:", append(student.Commands(), doctorCommand()))
	addGroup(root, "For evaluating any agent:", evaluationCommands())
	addGroup(root, "For instructors:", instructorCommands())

	// An error from before this hook is cobra's verdict on the command line.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateRequiredFlags()
		started = err == nil
		return err
	}
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		err = exit.Usagef("%w (see %s --help)", err, cmd.CommandPath())
	}
	return exit.Report(stderr, err)
}

func addGroup(root *cobra.Command, title string, commands []*cobra.Command) {
	if len(commands) == 0 {
		return
	}
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

func evaluationCommands() []*cobra.Command {
	return []*cobra.Command{reportCommand(), compareCommand()}
}

func instructorCommands() []*cobra.Command {
	return []*cobra.Command{release.Command(), class.Command(), gradescope.Command(), gradescope.AutogradeCommand(), siteCommand()}
}
