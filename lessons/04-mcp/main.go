// # Lesson 4: Tools from other programs
//
// So far every tool was a Go function inside the agent's own program. Most
// tools that you will want are not. The registrar has the calendar, somebody
// else has a clock, and neither will rewrite it for your harness. The Model
// Context Protocol (MCP) is an agreed way for one program to offer tools and for
// another to use them.
//
// By the end of this lesson you can:
//
//   - write an MCP server with a tool, a resource and a prompt, and say who decides to use each
//   - read the messages that pass between a client and a server
//   - give one agent tools from three places, and count what they cost
//   - explain how a web page can give orders to an agent, and build a fence that limits the damage
package main

import (
	"embed"
	"flag"
	"os"

	"riverview.example/workbook/shared/exit"
	"riverview.example/workbook/shared/notebook"
)

//go:generate go run . --markdown README.md

//go:embed *.go
var source embed.FS

func lesson() notebook.Lesson {
	return notebook.Lesson{
		Name:   "04-mcp",
		Source: source,
		Core: []notebook.Cell{
			serveATool, serveAResource, serveAPrompt, onTheWire,
			twoServers, threePlaces, overHTTP, brokenServer, costOfTools,
			openFetch, fencedFetch, acrossRedirects,
		},
		Further: []notebook.Cell{otherClients, integrations, skills, codeExecution},
		Recap:   recap,
		YourTurn: []notebook.Exercise{
			{ID: "serve_sections", Cell: yourSections},
			{ID: "course_resource", Cell: yourCoursePages},
			{ID: "study_prompt", Cell: yourStudyPrompt},
			{ID: "fetch_fence", Cell: yourFence},
		},
		Ask: ask,
		Flags: func(set *flag.FlagSet) {
			set.String("time-server", "", "start this `COMMAND` as the time server, such as \"uvx mcp-server-time\"")
			set.String("mcp-config", "", "also use the servers in `FILE`, which holds the usual mcpServers JSON")
		},
		Before: checkFlags,
	}
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		os.Exit(exit.Report(os.Stderr, serve(os.Args[2:])))
	}
	lesson().Main()
}
