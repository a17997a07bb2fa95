package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"riverview.example/workbook/cmd/workbook/internal/book"
	"riverview.example/workbook/lessons"
	"riverview.example/workbook/shared/exit"
)

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "site DIR",
		Short: "Write the lessons as a book for the browser",
		Long: `Site writes the lessons into DIR as a static book, with no solutions in it.
Open it from the disk, or copy it to any web server.

The book is made from the lessons' READMEs. If you have edited a cell, run
"go generate ./lessons/..." first.`,
		Example: "  go tool workbook site book",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("name one folder to write the book into")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := book.Write(args[0], lessons.Pages()); err != nil {
				return exit.Usage(err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote the book. Open %s in a browser.\n", filepath.Join(args[0], book.Index))
			return nil
		},
	}
}
