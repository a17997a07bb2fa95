package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/schema"
	"github.com/eino-contrib/jsonschema"

	"riverview.example/workbook/shared/agent"
)

// einoTool is one of our tools, as Eino wants it.
type einoTool struct{ agent.Tool }

// Info returns the contract that the model reads.
func (t einoTool) Info(context.Context) (*schema.ToolInfo, error) {
	var parameters jsonschema.Schema
	if err := json.Unmarshal(t.Schema, &parameters); err != nil {
		return nil, fmt.Errorf("the schema of %s: %w", t.Name, err)
	}
	return &schema.ToolInfo{
		Name:        t.Name,
		Desc:        t.Description,
		ParamsOneOf: schema.NewParamsOneOfByJSONSchema(&parameters),
	}, nil
}

// InvokableRun runs the tool on the arguments as the model wrote them.
func (t einoTool) InvokableRun(ctx context.Context, arguments string, _ ...tool.Option) (string, error) {
	return t.Run(ctx, json.RawMessage(arguments))
}

func einoTools(tools []agent.Tool) []tool.BaseTool {
	adapted := make([]tool.BaseTool, len(tools))
	for i, ours := range tools {
		adapted[i] = einoTool{ours}
	}
	return adapted
}

// retryTwice tries a failed call two more times, with backoff.
// If those fail too, it hands the error to the model as an observation.
func retryTwice(next compose.InvokableToolEndpoint) compose.InvokableToolEndpoint {
	return func(ctx context.Context, call *compose.ToolInput) (*compose.ToolOutput, error) {
		output, err := next(ctx, call)
		for retry := 0; err != nil && retry < 2; retry++ {
			select {
			case <-time.After(agent.DefaultBackoff << retry):
				output, err = next(ctx, call)
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
		if err != nil {
			output = &compose.ToolOutput{Result: "error: " + err.Error()}
		}
		return output, nil
	}
}

func noSuchTool(_ context.Context, name, _ string) (string, error) {
	return agent.Failure("there is no tool named %q", name)
}
