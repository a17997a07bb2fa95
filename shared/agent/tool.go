package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/sashabaranov/go-openai"
)

// A Tool is a function with a contract that a model can read.
type Tool struct {
	Name        string          // what to call: up to 64 letters, digits, _ and -
	Description string          // when to call it
	Schema      json.RawMessage // how to call it: a JSON Schema of the arguments

	// Run takes the arguments as the model wrote them and returns the
	// observation. It may be called from many goroutines at once, and should
	// return soon after ctx is cancelled.
	Run func(ctx context.Context, arguments json.RawMessage) (string, error)
}

// NewTool makes a tool of a typed function. In must be a struct. Its fields
// are the arguments, and the schema is generated from their tags:
//
//	type args struct {
//		Code string `json:"code" jsonschema:"a course code, such as CSCI 310"`
//		Term string `json:"term,omitempty"` // omitempty makes it optional
//	}
//
// Arguments that do not fit the schema never reach run. The model gets an
// observation that says what was wrong. Like regexp.MustCompile, NewTool panics
// on a mistake in the program itself, such as an In that has no schema.
func NewTool[In any](name, description string, run func(context.Context, In) (string, error), options ...SchemaOption) Tool {
	schema, validator, err := schemaFor[In](options)
	if err != nil {
		panic(fmt.Sprintf("agent.NewTool(%q): %v", name, err))
	}
	return Tool{
		Name:        name,
		Description: description,
		Schema:      schema,
		Run: func(ctx context.Context, arguments json.RawMessage) (string, error) {
			in, err := decode[In](arguments, validator)
			if err != nil {
				return Failure("bad arguments for %s: %v", name, err)
			}
			return run(ctx, in)
		},
	}
}

func decode[In any](arguments []byte, validator *jsonschema.Resolved) (in In, err error) {
	if len(bytes.TrimSpace(arguments)) == 0 {
		arguments = []byte("{}")
	}
	var object map[string]any
	if json.Unmarshal(arguments, &object) != nil {
		return in, errors.New("they are not one JSON object")
	}
	// Many models write null for an optional argument that they leave out.
	for name, value := range object {
		if value == nil && validator.Schema().Properties[name] != nil {
			delete(object, name)
		}
	}
	if err := validator.Validate(object); err != nil {
		return in, plainly(err)
	}
	err = json.Unmarshal(arguments, &in)
	return in, err
}

// Definition returns the tool as it goes into a request.
func (t Tool) Definition() openai.Tool {
	if t.Schema == nil {
		t.Schema = json.RawMessage(`{"type":"object","properties":{}}`)
	}
	return openai.Tool{
		Type:     openai.ToolTypeFunction,
		Function: &openai.FunctionDefinition{Name: t.Name, Description: t.Description, Parameters: t.Schema},
	}
}

var toolName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

func (t Tool) check() error {
	if !toolName.MatchString(t.Name) {
		return fmt.Errorf("providers refuse the tool name %q: use 1 to 64 letters, digits, _ and -", t.Name)
	}
	if t.Run == nil {
		return fmt.Errorf("the tool %s has no Run function: make it with agent.NewTool", t.Name)
	}
	return nil
}
