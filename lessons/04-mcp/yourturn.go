package main

import (
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"riverview.example/workbook/lessons/04-mcp/exercises"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # Serve a tool
//
// Give the Riverview server a second tool, which lists a course's sections. Model
// it on `addDateTool`, but let the SDK generate the schema from your argument
// struct: a `jsonschema` tag describes a field, and `omitempty` makes it optional.
// This cell is a client that calls your tool three times.
func yourSections(nb *notebook.Page) error {
	server := riverviewServer()
	exercises.ServeSections(server, map[string][]exercises.Section{
		"CSCI 310": {
			{ID: "A", Meets: "Mon 10:00", SeatsLeft: 0},
			{ID: "B", Meets: "Thu 14:00", SeatsLeft: 7},
		},
	})
	session, err := dial(nb, server)
	if err != nil {
		return err
	}
	for _, arguments := range []string{
		`{"code":"CSCI 310"}`, `{"code":"CSCI 310","open_only":true}`, `{"code":"CSCI 999"}`,
	} {
		result, err := session.CallTool(nb.Context(),
			&mcp.CallToolParams{Name: "get_course_sections", Arguments: json.RawMessage(arguments)})
		if err != nil {
			return err
		}
		nb.Printf("%s (IsError: %v)\n  %s\n", arguments, result.IsError, textOf(result.Content...))
	}
	return nil
}

// # A page for every course
//
// The calendar is one resource at one URI. A resource template is a URI with a
// blank in it, so one handler serves a whole family of pages. The handler is like
// `addCalendar`'s, but must read the URI to learn which page is wanted.
func yourCoursePages(nb *notebook.Page) error {
	server := riverviewServer()
	exercises.CourseResource(server, riverview.New().Courses)
	session, err := dial(nb, server)
	if err != nil {
		return err
	}
	for _, uri := range []string{"riverview://courses/CSCI%20210", "riverview://courses/CSCI%20999"} {
		result, err := session.ReadResource(nb.Context(), &mcp.ReadResourceParams{URI: uri})
		if err != nil {
			nb.Printf("%s\n%v\n", uri, err)
			continue
		}
		for _, page := range result.Contents {
			nb.Printf("%s\n%s\n", uri, page.Text)
		}
	}
	return nil
}

// # A prompt with options
//
// Write a prompt that asks for a study plan. A prompt's arguments have no schema.
// Each is a string that a person typed, so the checking and the defaults are up to
// you. Its errors are for that person, too, and not for a model.
func yourStudyPrompt(nb *notebook.Page) error {
	server := riverviewServer()
	exercises.StudyPrompt(server, riverview.New().Courses)
	session, err := dial(nb, server)
	if err != nil {
		return err
	}
	for _, form := range []map[string]string{
		{"course": "CSCI 310"},
		{"course": "CSCI 310", "weeks": "6", "focus": "graphs"},
		{"course": "CSCI 310", "weeks": "soon"},
	} {
		nb.Printf("%q\n", form)
		result, err := session.GetPrompt(nb.Context(),
			&mcp.GetPromptParams{Name: "study_plan", Arguments: form})
		if err != nil {
			nb.Println("  error:", err)
			continue
		}
		for _, message := range result.Messages {
			nb.Printf("  %s: %s\n", message.Role, textOf(message.Content))
		}
	}
	return nil
}

// # A finer fence
//
// The lesson's fence knows only exact hosts. A real one has to allow a whole
// college, or one folder of a big site. Each such freedom gives a stranger a new
// way to write an address that only looks allowed. Of these six, yours should allow
// the first two.
func yourFence(nb *notebook.Page) error {
	rules := []string{"*.riverview.example", "docs.example/go"}
	table := notebook.NewTable("address", "allowed")
	for _, address := range []string{
		"https://library.riverview.example/hours",
		"https://docs.example/go/maps",
		"https://notriverview.example/",
		"https://library.riverview.example.prizes.example/",
		"https://library.riverview.example@prizes.example/",
		"https://docs.example/go/%2e%2e/private",
	} {
		table.Add(address, exercises.FetchFence(rules, address))
	}
	nb.ShowTable(table)
	return nil
}
