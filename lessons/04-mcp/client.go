package main

import (
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// # Two servers at once
//
// Now for real processes. Run with the word `serve`, this lesson's program is a
// server, so `connect` starts it twice: as Riverview, and as a server that tells
// the time. `shared/mcptools` asks each for its tools, and wraps each tool as an
// `agent.Tool` whose `Run` sends a `tools/call`.
//
// # Swap one out
//
// The time server copies the tool names and results of the official one, which is
// written in Python. If you have `uv`, run this lesson with
// `--time-server "uvx mcp-server-time"`. No Go changes.
//
// Starting a server is running a program, with your files in its reach. Start only
// those that you trust. `mcptools` at least keeps your environment from them, and
// with it your model's key.
//
//notebook:show connect
func twoServers(nb *notebook.Page) error {
	client, err := connect(nb)
	if err != nil {
		return err
	}
	table := notebook.NewTable("tool", "description")
	for _, tool := range client.Tools() {
		table.Add(tool.Name, tool.Description)
	}
	nb.ShowTable(table)
	return nil
}

// localTools has no calendar and no clock. Those come from the servers.
func localTools() []agent.Tool {
	return []agent.Tool{
		riverview.New().CourseTool(), riverview.DaysBetweenTool(), riverview.CalculatorTool(),
	}
}

func ask(nb *notebook.Page, question string) (trace.Run, error) {
	client, err := connect(nb)
	if err != nil {
		return trace.Run{}, err
	}
	helper := agent.New(nb.Model(), client.Tools(localTools()...),
		agent.SystemPrompt(riverview.SystemPrompt), agent.RetryTools(2))
	run, err := helper.Ask(nb.Context(), question)
	return run.Record(), err
}

// # One agent, tools from three places
//
// To count the days until a deadline you need the deadline, today's date and a
// subtraction. Each is now in a different process. Before you run this: where in
// the trace will you see which tools came over MCP?
//
// # What to notice
//
// Nowhere. The model sees a name, a description and a schema, as it always has. MCP is
// between the harness and the tools. The loop is lesson 3's, and its middleware
// wraps these tools like any other.
//
// Try `--today 2026-11-20`, when the deadline has passed, or put a question of your
// own with `--ask`.
//
//notebook:show localTools ask
func threePlaces(nb *notebook.Page) error {
	run, err := ask(nb, "How many days until the withdrawal deadline?")
	nb.Show(run.Trace())
	return err
}

// # What a tool costs
//
// Adding a server takes one line, so it is tempting to add many. But each tool's
// name, description and schema go to the model with every request, used or not.
// This cell sends the same "Hello" again and again, with one more tool each time.
// Guess how much of the last request is the greeting.
//
// # You pay on every turn
//
// The stand-in estimates tokens from the length of the text, and a real model
// counts its own. Either way, a run of five model calls pays this five times. One
// server can bring dozens of tools, and each is also one more wrong choice that
// the model can make. `Tools` returns a plain slice: keep what the job needs.
func costOfTools(nb *notebook.Page) error {
	client, err := connect(nb)
	if err != nil {
		return err
	}
	request := openai.ChatCompletionRequest{
		Messages: []openai.ChatCompletionMessage{{Role: "user", Content: "Hello"}},
	}
	response, err := nb.Model().CreateChatCompletion(nb.Context(), request)
	if err != nil {
		return err
	}
	table := notebook.NewTable("request", "tokens", "added")
	table.Add("no tools", response.Usage.PromptTokens)
	for _, tool := range client.Tools(localTools()...) {
		before := response.Usage.PromptTokens
		request.Tools = append(request.Tools, tool.Definition())
		if response, err = nb.Model().CreateChatCompletion(nb.Context(), request); err != nil {
			return err
		}
		table.Add("+ "+tool.Name, response.Usage.PromptTokens, response.Usage.PromptTokens-before)
	}
	nb.ShowTable(table)
	return nil
}
