package agent_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
)

type order struct {
	Size  string `json:"size" jsonschema:"how large"`
	Count int    `json:"count,omitempty"`
}

func place(_ context.Context, o order) (string, error) { return fmt.Sprint(o), nil }

func TestSchemaIsGenerated(t *testing.T) {
	assert.JSONEq(t, `{"type":"object","required":["size"],"additionalProperties":false,"properties":{
		"size":{"type":"string","description":"how large","enum":["S","L"]},"count":{"type":"integer"}}}`,
		string(agent.NewTool("order", "", place, agent.Enum("size", "S", "L")).Schema))
}

func TestArgumentsAreValidated(t *testing.T) {
	tool := agent.NewTool("order", "", place, agent.Enum("size", "S", "L"))
	for arguments, want := range map[string]string{
		`{"size":"S","count":2}`:    "{S 2}",
		`{"size":"L","count":null}`: "{L 0}",
		`{"size":"XL"}`:             "size: enum",
		`{"size":null}`:             `missing properties: ["size"]`,
		``:                          `missing properties: ["size"]`,
		`null`:                      `missing properties: ["size"]`,
		`{"size":"S","count":"2"}`:  "count: type",
		`{"size":"S","Size":"XL"}`:  "additional properties",
		`{"size":"S"}{"size":"L"}`:  "not one JSON object",
		`["S"]`:                     "not one JSON object",
	} {
		observation, err := tool.Run(t.Context(), json.RawMessage(arguments))
		require.NoError(t, err, "bad arguments are an expected failure")
		assert.Contains(t, observation, want, arguments)
	}
}

func TestNewToolNamesAMistakeInTheProgram(t *testing.T) {
	assert.PanicsWithValue(t, `agent.NewTool("order"): there is no argument "Size" for the enum: use the name in the field's json tag`,
		func() { agent.NewTool("order", "", place, agent.Enum("Size", "S")) })
	assert.PanicsWithValue(t, `agent.NewTool("echo"): the arguments are a string: put them in a struct`,
		func() { agent.NewTool("echo", "", func(_ context.Context, s string) (string, error) { return s, nil }) })
}
