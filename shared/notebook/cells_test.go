// # A test lesson
//
// Its goals, with <angles> and `code`.
package notebook_test

import (
	"errors"

	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/todo"
)

// greeting is shown above a cell.
const greeting = "hello"

// # First
//
// Prose before.
//
// # Afterwards
//
// Prose after.
//
//notebook:show greeting
func greets(nb *notebook.Page) error {
	nb.Println(greeting, "on", nb.Now().Format("2006-01-02"), "\x1b[2J```")
	return nil
}

// # Fails
//
// # Never shown
func fails(*notebook.Page) error {
	return errors.New("out of luck")
}

// # Panics
func panics(nb *notebook.Page) error {
	nb.Cleanup(func() { _, _ = nb.Stderr().Write([]byte("cleaned up\n")) })
	panic("boom")
}

// # Last
func last(nb *notebook.Page) error {
	nb.Printf("no %s", "newline")
	return nil
}

// # Unstarted
func unstarted(*notebook.Page) error {
	panic(todo.NotStarted)
}

// # Solved
func solved(nb *notebook.Page) error {
	nb.Println("the", "solution")
	return nil
}

// # Endless
func endless(nb *notebook.Page) error {
	<-nb.Context().Done()
	return nil
}
