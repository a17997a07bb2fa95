package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/evalpage"
	"riverview.example/workbook/shared/eval"
	"riverview.example/workbook/shared/eval/report"
	"riverview.example/workbook/shared/eval/runfile"
	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
)

func reportCommand() *cobra.Command {
	var flags reportFlags
	cmd := &cobra.Command{
		Use:   "report RUNS",
		Short: "Say how often an agent passed, and how sure that is",
		Long: `Report sums up a runs file: JSON Lines, plain or gzipped, one run a line.
Any agent, in any language, can write one. See docs/evaluation.md.`,
		Example: `  go run ./lessons/05-eval --out runs.jsonl
  go tool workbook report runs.jsonl --html report.html`,
		Args: runsFiles(1, "name one runs file"),
		RunE: func(cmd *cobra.Command, paths []string) error {
			files, err := flags.read(cmd.Context(), paths)
			if err != nil {
				return err
			}
			r := files[0].Report
			return show(cmd, flags, r, r.Warnings, func(w io.Writer) error { return evalpage.WriteReport(w, files[0]) })
		},
	}
	flags.addTo(cmd)
	return cmd
}

func compareCommand() *cobra.Command {
	var flags reportFlags
	cmd := &cobra.Command{
		Use:   "compare BEFORE AFTER",
		Short: "Say whether a change to an agent really helped",
		Long: `Compare pairs two runs files case by case, lists the cases that flipped, and
tests whether luck alone could have flipped them. See docs/evaluation.md.`,
		Example: "  go tool workbook compare before.jsonl after.jsonl --html compare.html",
		Args:    runsFiles(2, "name two runs files, from before and after the change"),
		RunE: func(cmd *cobra.Command, paths []string) error {
			files, err := flags.read(cmd.Context(), paths)
			if err != nil {
				return err
			}
			c, err := report.Compare(files[0].Report, files[1].Report)
			if err != nil {
				return exit.Usage(err)
			}
			return show(cmd, flags, c, c.Warnings, func(w io.Writer) error { return evalpage.WriteComparison(w, c, files[0], files[1]) })
		},
	}
	flags.addTo(cmd)
	return cmd
}

func runsFiles(n int, advice string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != n {
			return errors.New(advice)
		}
		return nil
	}
}

type reportFlags struct {
	cases, html string
	json        bool
}

func (f *reportFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.cases, "cases", "", "check the runs afresh against the cases in this `file`")
	cmd.Flags().StringVar(&f.html, "html", "", "also write a page with every trace to this `file`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print JSON instead of a table")
}

func (f reportFlags) read(ctx context.Context, paths []string) (files []*evalpage.File, err error) {
	if err := f.checkPage(); err != nil {
		return nil, err
	}
	var cases []eval.Case
	if f.cases != "" {
		if cases, err = eval.LoadCases(f.cases); err != nil {
			return nil, err
		}
	}
	for _, path := range paths {
		file, builder := &evalpage.File{Name: filepath.Base(path)}, report.NewBuilder(cases)
		warnings, err := runfile.Read(path, func(run trace.Run) error {
			if result := builder.Add(run); f.html != "" {
				file.Keep(run, result)
			}
			return ctx.Err()
		})
		if ctx.Err() != nil {
			return nil, errors.New("interrupted")
		}
		if err != nil {
			return nil, err
		}
		file.Report = builder.Report()
		file.Report.Warnings = append(append([]string{}, warnings...), file.Report.Warnings...)
		files = append(files, file)
	}
	return files, nil
}

// checkPage keeps "--html runs.jsonl" from writing over runs that were paid for.
func (f reportFlags) checkPage() error {
	info, err := os.Stat(f.html)
	if err == nil && info.Size() > 0 && !strings.HasPrefix(strings.ToLower(filepath.Ext(f.html)), ".htm") {
		return exit.Usagef("--html would write over %s: give it a name that ends in .html", f.html)
	}
	return nil
}

// show prints a report or a comparison in the forms that the flags ask for.
func show(cmd *cobra.Command, flags reportFlags, result interface{ Print(terminal.Screen) }, warnings []string, page func(io.Writer) error) error {
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", terminal.Safe(warning))
	}
	if flags.html != "" {
		file, err := os.Create(flags.html)
		if err != nil {
			return exit.Usagef("writing the page: %w", err)
		}
		if err := errors.Join(page(file), file.Close()); err != nil {
			return fmt.Errorf("writing the page: %w", err)
		}
		defer fmt.Fprintf(cmd.ErrOrStderr(), "\nOpen %s in a browser to read the traces.\n", flags.html)
	}
	if flags.json {
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		return encoder.Encode(result)
	}
	result.Print(terminal.Open(cmd.OutOrStdout()))
	return nil
}
