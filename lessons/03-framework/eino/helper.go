package main

import (
	"context"

	"github.com/cloudwego/eino/adk"
	"github.com/cloudwego/eino/compose"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/eval/runner"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
	"riverview.example/workbook/shared/trace"
)

// courseHelper describes the Course Helper to Eino.
func courseHelper(model llm.Model) adk.ChatModelAgentConfig {
	return adk.ChatModelAgentConfig{
		Model:         einoModel{model},
		Instruction:   riverview.SystemPrompt,
		MaxIterations: 10,
		ToolsConfig: adk.ToolsConfig{ToolsNodeConfig: compose.ToolsNodeConfig{
			Tools:               einoTools(riverview.Tools()),
			ToolCallMiddlewares: []compose.ToolMiddleware{{Invokable: retryTwice}},
			UnknownToolsHandler: noSuchTool,
		}},
	}
}

// onEino returns the Course Helper on Eino. Each question meets a fresh college.
func onEino(model llm.Model) runner.Agent {
	return func(ctx context.Context, question string) (trace.Run, error) {
		return askEino(ctx, courseHelper(model), question)
	}
}

// onOurs returns the Course Helper as lesson 3 left it.
func onOurs(model llm.Model) runner.Agent {
	return func(ctx context.Context, question string) (trace.Run, error) {
		run, err := agent.New(model, riverview.Tools(),
			agent.SystemPrompt(riverview.SystemPrompt),
			agent.LimitModelCalls(10),
			agent.RetryTools(2),
		).Ask(ctx, question)
		return run.Record(), err
	}
}

// ask serves --ask.
func ask(nb *notebook.Page, question string) (trace.Run, error) {
	return onEino(nb.Model())(nb.Context(), question)
}
