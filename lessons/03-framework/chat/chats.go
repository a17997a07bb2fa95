package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"

	"riverview.example/workbook/shared/agent"
)

const (
	maxChats = 200
	maxTurns = 50 // in one chat
)

// A chat is one conversation. Its memory is all that the agent knows of it.
type chat struct {
	ID, Title string
	Turns     []turn
	Pins      []string
	memory    agent.Conversation
	busy      bool
}

// chats are kept until the program ends. The methods hand out copies.
type chats struct {
	mu   sync.Mutex
	list []chat // the newest first
}

func (c *chats) all() []chat {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.list)
}

func withID(id string) func(chat) bool { return func(c chat) bool { return c.ID == id } }

// begin takes a chat for one question, until end gives it back. With no id, it
// starts a new chat.
func (c *chats) begin(id, question string) (chat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if id == "" {
		if len(c.list) == maxChats {
			return chat{}, fmt.Errorf("there are %d chats, which is the limit: go on in one of them, or restart the program", maxChats)
		}
		id = rand.Text()
		c.list = slices.Insert(c.list, 0, chat{ID: id, Title: question})
	}
	i := slices.IndexFunc(c.list, withID(id))
	switch {
	case i < 0:
		return chat{}, errors.New("this chat was forgotten when the program stopped: start a new one")
	case c.list[i].busy:
		return chat{}, errors.New("this chat is still answering another question: wait, then ask again")
	case len(c.list[i].Turns) == maxTurns:
		return chat{}, fmt.Errorf("this chat has had %d questions, which is the limit: start a new one", maxTurns)
	}
	c.list[i].busy = true
	return c.list[i], nil
}

func (c *chats) end(changed chat) {
	c.mu.Lock()
	defer c.mu.Unlock()
	changed.busy = false
	c.list[slices.IndexFunc(c.list, withID(changed.ID))] = changed
}
