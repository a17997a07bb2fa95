package strict

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
)

var toolName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

type message struct {
	Role             string          `json:"role"`
	Content          json.RawMessage `json:"content,omitempty"`
	Name             string          `json:"name,omitempty"`
	ToolCalls        []call          `json:"tool_calls,omitempty"`
	ToolCallID       string          `json:"tool_call_id,omitempty"`
	ReasoningDetails json.RawMessage `json:"reasoning_details,omitempty"`
	Reasoning        string          `json:"reasoning_content,omitempty"`
}

type call struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
	ExtraContent json.RawMessage `json:"extra_content,omitempty"`
}

// A list of types does not decode into Type, which is how Gemini refuses it.
type schema struct {
	Type       string            `json:"type"`
	Properties map[string]schema `json:"properties"`
	Items      *schema           `json:"items"`
}

func check(body []byte) error {
	var request struct {
		Model               string
		Temperature         *float64
		MaxTokens           int `json:"max_tokens"`
		MaxCompletionTokens int `json:"max_completion_tokens"`
		Messages            []message
		Tools               []struct {
			Function struct {
				Name       string
				Parameters schema
			}
		}
	}
	switch err := json.Unmarshal(body, &request); {
	case err != nil:
		return err
	case request.Model == "":
		return errors.New("the request names no model")
	case request.Temperature == nil:
		return errors.New("the request has no temperature, so it would be 1")
	case request.MaxTokens+request.MaxCompletionTokens == 0:
		return errors.New("the request has no cap on the reply")
	}
	var names []string
	for _, tool := range request.Tools {
		name, parameters := tool.Function.Name, tool.Function.Parameters
		if !toolName.MatchString(name) || slices.Contains(names, name) {
			return fmt.Errorf("the tool name %q is malformed or repeated", name)
		}
		if parameters.Type != "object" || parameters.Properties == nil {
			return fmt.Errorf("the parameters of %s are not an object with properties", name)
		}
		names = append(names, name)
	}
	return checkChat(request.Messages)
}

func checkChat(messages []message) error {
	if len(messages) == 0 {
		return errors.New("the request has no messages")
	}
	var open []string // the calls that wait for a result
	used := map[string]bool{}
	for i, m := range messages {
		var err error
		switch {
		case len(m.Content) == 0 || string(m.Content) == "null":
			err = errors.New("content is missing")
		case m.Role == "tool" && !slices.Contains(open, m.ToolCallID):
			err = fmt.Errorf("no call %q waits for a result", m.ToolCallID)
		case m.Role == "tool":
			open = slices.DeleteFunc(open, func(id string) bool { return id == m.ToolCallID })
		case len(open) > 0:
			err = fmt.Errorf("the call %s was never answered", open[0])
		case m.ToolCallID != "":
			err = errors.New("only a tool's result has a tool_call_id")
		case m.Role == "assistant":
			open, err = checkCalls(m, used)
		case m.Role != "user" && m.Role != "system":
			err = fmt.Errorf("there is no role %q", m.Role)
		}
		if err != nil {
			return fmt.Errorf("messages[%d]: %w", i, err)
		}
	}
	if len(open) > 0 {
		return fmt.Errorf("the call %s was never answered", open[0])
	}
	return nil
}

func checkCalls(m message, used map[string]bool) (ids []string, err error) {
	for _, c := range m.ToolCalls {
		var arguments map[string]json.RawMessage
		switch {
		case c.ID == "" || used[c.ID]:
			return nil, fmt.Errorf("the call id %q is empty or repeated", c.ID)
		case c.Type != "function" || !toolName.MatchString(c.Function.Name):
			return nil, fmt.Errorf("the call %s names no function", c.ID)
		case json.Unmarshal([]byte(c.Function.Arguments), &arguments) != nil || arguments == nil:
			return nil, fmt.Errorf("the arguments of %s are not a JSON object", c.ID)
		case !bytes.Equal(c.ExtraContent, callSignature(c.ID)):
			return nil, fmt.Errorf("the call %s has lost its signature", c.ID)
		}
		used[c.ID] = true
		ids = append(ids, c.ID)
	}
	if len(ids) > 0 && !bytes.Equal(m.ReasoningDetails, messageSignature(ids[0])) {
		return nil, errors.New("the message has lost its signature")
	}
	return ids, nil
}
