package main

import (
	"strings"

	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/trace"
)

// # Is it the same cap?
//
// We set `MaxIterations` to 10, but ten of what? A framework may count model
// calls, tool calls or both. A stuck model will tell us. `onOurs` is the Course
// Helper of lesson 3, and `onEino` is the one from the last cell.
//
// # What happened
//
// Both count model calls. Eino ends with an error, as our `FailAfterModelCalls`
// does. If a person is waiting, test for `adk.ErrExceedMaxIterations` with
// `errors.Is`, and give them a sentence.
func theSameCap(nb *notebook.Page) error {
	stuck := scripted.Loop(scripted.Call("get_course_info", `{"code": "CSCI 310"}`))
	table := notebook.NewTable("harness", "model calls", "answer", "error")
	try := func(name string, helper runner.Agent) {
		run, err := helper(nb.Context(), "What does CSCI 310 require?")
		table.Add(name, run.Usage.ModelCalls, run.Answer, firstLine(err))
	}
	try("ours", onOurs(stuck))
	try("Eino", onEino(stuck))
	nb.ShowTable(table)
	return nil
}

// # The same verdicts
//
// One good answer does not show that a port is right. So we put a suite
// of cases to both harnesses. A case is a question, with checks on the answer
// and on the tools used. Lesson 5 shows how to write one.
//
// # What to notice
//
// Look at the last line, not at the pass counts. Two agents can pass as many
// cases and fail different ones. The cases that both fail are faults of the
// model, the prompt or the tools, and no framework mends those. With `--live` a
// few verdicts may differ, since a real model does not always repeat itself.
func theSameVerdicts(nb *notebook.Page) error {
	cases := suite.Practice()
	ours, err := runner.Run(nb.Context(), onOurs(nb.Model()), cases, runner.Options{})
	if err != nil {
		return err
	}
	eino, err := runner.Run(nb.Context(), onEino(nb.Model()), cases, runner.Options{})
	if err != nil {
		return err
	}
	var differ []string
	for i, c := range cases {
		if passed(ours[i]) != passed(eino[i]) {
			differ = append(differ, c.ID)
		}
	}
	nb.Printf("Cases: %d\n", len(cases))
	nb.Printf("Passed: %d on ours, %d on Eino\n", passed(ours...), passed(eino...))
	nb.Printf("Verdicts that differ: %d %s\n", len(differ), strings.Join(differ, ", "))
	return nil
}

// passed counts the runs that passed.
func passed(runs ...trace.Run) (n int) {
	for _, run := range runs {
		if run.Passed != nil && *run.Passed {
			n++
		}
	}
	return n
}

// # The same pieces under other names
//
// Keep this table for the day when you open someone else's agent. The last
// column is LangChain 1, for Python, in which many examples are written.
//
// # What to notice
//
// No row is a new idea. What a large framework adds is breadth: streaming,
// adapters for many providers, and runs that pause and go on days later. What
// it costs is code that you have not read, with defaults that you did not choose.
func otherNames(nb *notebook.Page) error {
	table := notebook.NewTable("shared/agent", "Eino", "LangChain")
	table.Add("New", "adk.NewChatModelAgent", "create_agent")
	table.Add("Ask", "Runner.Query", "invoke")
	table.Add("llm.Model", "model.BaseChatModel", "BaseChatModel")
	table.Add("NewTool", "utils.InferTool", "@tool")
	table.Add("SystemPrompt", "Instruction", "system_prompt")
	table.Add("Conversation, Resume", "Runner.Run, with the messages", "checkpointer, thread_id")
	table.Add("WrapModel", "WrapModel, in Handlers", "@wrap_model_call")
	table.Add("WrapTools", "ToolCallMiddlewares", "@wrap_tool_call")
	table.Add("LimitModelCalls", "MaxIterations", "ModelCallLimitMiddleware")
	table.Add("LimitToolCalls", "(your own middleware)", "ToolCallLimitMiddleware")
	table.Add("RetryTools", "(your own middleware)", "ToolRetryMiddleware")
	table.Add("RetryModel", "ModelRetryConfig", "ModelRetryMiddleware")
	table.Add("FallBackTo", "ModelFailoverConfig", "ModelFallbackMiddleware")
	table.Add("RequireApproval", "tool.Interrupt, Runner.Resume", "HumanInTheLoopMiddleware")
	table.Add("Summarize", "summarization.New", "SummarizationMiddleware")
	table.Add("AsTool", "adk.NewAgentTool", "an agent inside a @tool")
	nb.ShowTable(table)
	return nil
}

// # Recap
//
//   - A framework meets your code at two interfaces: the model and the tool.
//   - Defaults differ where things fail. A scripted model finds them in minutes.
//   - The tools, the prompt and the cases moved over unchanged. They are the agent.
//
// # Reflect
//
//  1. The suite's verdicts agree, yet the two harnesses end a stuck run differently. Why did the suite miss that, and which test would not?
//  2. A reply is cut off at the token limit. Script it with `scripted.Reply`, and try both harnesses. Which ending would you ship?
func recap(*notebook.Page) error { return nil }
