package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"riverview.example/workbook/shared/textfile"
	"riverview.example/workbook/shared/trace"
)

const (
	conversationVersion = 1
	maxConversationSize = 64 << 20
)

// A Conversation is all the memory that an agent has. Pass it to Resume to go
// on, in this program or, through Save and LoadConversation, in a later one.
type Conversation struct {
	Messages trace.Messages `json:"messages"`
	Summary  Summary        `json:"summary,omitzero"` // see Summarize
}

type conversationFile struct {
	Version int `json:"version"`
	Conversation
}

// Save writes the conversation as JSON. It replaces an existing file only once
// the new one is whole.
func (c Conversation) Save(path string) error {
	data, err := json.MarshalIndent(conversationFile{conversationVersion, c}, "", "  ")
	if err != nil {
		return err
	}
	if len(data) > maxConversationSize {
		return fmt.Errorf("the conversation is over the limit of %d MB: start a new one", maxConversationSize>>20)
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return fmt.Errorf("saving the conversation: %w", err)
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return fmt.Errorf("saving the conversation: %w", err)
	}
	return os.Rename(file.Name(), path)
}

// LoadConversation reads a file that Save wrote.
func LoadConversation(path string) (Conversation, error) {
	data, err := textfile.Read(path, maxConversationSize)
	if err != nil {
		return Conversation{}, fmt.Errorf("loading the conversation: %w", err)
	}
	var file conversationFile
	switch err := json.Unmarshal(data, &file); {
	case err != nil:
		return Conversation{}, fmt.Errorf("%s is not a saved conversation: %w", path, err)
	case file.Version > conversationVersion:
		return Conversation{}, fmt.Errorf("%s is in format version %d, and this workbook reads version %d: update the workbook", path, file.Version, conversationVersion)
	case file.Version < 1:
		return Conversation{}, fmt.Errorf(`%s is not a saved conversation: it has no "version"`, path)
	case file.Summary.Covers < 0 || file.Summary.Covers > len(file.Messages):
		return Conversation{}, fmt.Errorf(`the summary in %s covers messages that are not there: delete its "summary"`, path)
	}
	return file.Conversation, nil
}
