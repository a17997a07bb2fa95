package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/terminal"
)

func doctorCommand() *cobra.Command {
	var flags llm.Flags
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check your set-up, and with --live your model",
		Long: `Doctor shows Go's version and the settings that a live run would use, each with
the place it came from. Keys are masked. It sends nothing unless you add --live,
--model or --base-url: then it has the model call one tool and use the result.`,
		Example: "  go tool workbook doctor\n  go tool workbook doctor --live",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return doctor(cmd.Context(), flags, terminal.Open(cmd.OutOrStdout()), terminal.NewSpinner(cmd.ErrOrStderr()))
		},
	}
	cmd.Flags().BoolVar(&flags.Live, "live", false, "try the model with one tool call")
	cmd.Flags().StringVar(&flags.Model, "model", "", "try the model `NAME`; ollama/NAME means local Ollama")
	cmd.Flags().StringVar(&flags.BaseURL, "base-url", "", "try the chat-completions endpoint at `URL`")
	cmd.Flags().DurationVar(&flags.Timeout, "timeout", llm.DefaultTimeout, "wait this long for a reply")
	return cmd
}

func doctor(ctx context.Context, flags llm.Flags, screen terminal.Screen, spinner *terminal.Spinner) error {
	row := func(name, value, from string) {
		fmt.Fprintln(screen, terminal.Safe(fmt.Sprintf("%-9s %-30s (%s)", name, value, from)))
	}
	row("Go", runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)

	try := flags.IsLive()
	flags.Live = true // to see what a live run would use
	settings, err := llm.Load(flags)
	if err != nil {
		return err
	}
	for _, source := range settings.Sources() {
		row(source.Name, source.Value, source.From)
	}
	fmt.Fprintln(screen)

	client, err := llm.Connect(settings)
	switch {
	case !try && err != nil:
		fmt.Fprintf(screen, "The lessons and the grader are ready to run offline. For --live,\n%s.\n", terminal.Safe(err.Error()))
		return nil
	case !try:
		fmt.Fprintln(screen, "The lessons and the grader are ready to run offline. Add --live to try this model.")
		return nil
	case err != nil:
		return err
	}
	client.OnWait(func() func() { return spinner.Start("waiting for " + client.Name()) })
	return errors.Join(roundTrip(ctx, client, screen), client.Close())
}

// roundTrip asks for a number that only a tool knows, so a right answer proves
// that the model called the tool and read its result.
func roundTrip(ctx context.Context, client *llm.Client, screen terminal.Screen) error {
	room := strconv.Itoa(100 + rand.N(900))
	type args struct {
		Teacher string `json:"teacher" jsonschema:"the teacher's name"`
	}
	tool := agent.NewTool("get_room", "Returns the number of a teacher's room.",
		func(context.Context, args) (string, error) { return `{"room":` + room + `}`, nil })

	run, err := agent.New(client, []agent.Tool{tool}, agent.LimitModelCalls(3)).Ask(ctx, "Which room is Professor Lee in?")
	steps := run.Trace()
	if len(steps) > 0 {
		steps.Print(screen)
		fmt.Fprintf(screen, "\nUsed %s.\n", terminal.Safe(client.Totals().String()))
	}
	switch {
	case err != nil:
		return err
	case len(steps.Calls()) == 0:
		return fmt.Errorf("%s answered, but called no tool: choose a model that can with --model, or see docs/models.md for the server's flags", client.Name())
	case !strings.Contains(run.Answer, room):
		return fmt.Errorf("%s called the tool, but did not answer from its result: the lessons will run, and a stronger --model will do them better", client.Name())
	}
	fmt.Fprintln(screen, terminal.Safe(client.Name()), "called the tool and used its result. It is ready for --live.")
	return nil
}
