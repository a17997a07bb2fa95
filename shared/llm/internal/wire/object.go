// Package wire mends chat-completions traffic. Every provider speaks the format
// a little differently, so a request is put in a form that all of them accept,
// and a reply in the form that go-openai and a simple loop expect.
package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

// An object is a JSON object whose members keep their order, as a map's would
// not. A model writes a tool's arguments in the order of its schema.
type object []member

type member struct {
	name  string
	value json.RawMessage
}

func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	switch open, _ := decoder.Token(); open {
	case nil:
		return nil
	case json.Delim('{'):
	default:
		return errors.New("not a JSON object")
	}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		var m member
		m.name, _ = token.(string)
		if err := decoder.Decode(&m.value); err != nil {
			return err
		}
		*o = append(*o, m)
	}
	return nil
}

func (o object) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(o))
	for i, m := range o {
		members[i] = slices.Concat(encode(m.name), []byte(":"), m.value)
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// get returns nil for a member that is missing or null.
func (o object) get(name string) json.RawMessage {
	for _, m := range o {
		if m.name == name && string(m.value) != "null" {
			return m.value
		}
	}
	return nil
}

// text returns a member that is a string, and "" for any other.
func (o object) text(name string) string { return decode[string](o.get(name)) }

func (o object) object(name string) object { return decode[object](o.get(name)) }

func (o object) objects(name string) []object { return decode[[]object](o.get(name)) }

func (o *object) set(name string, value json.RawMessage) {
	if i := slices.IndexFunc(*o, func(m member) bool { return m.name == name }); i >= 0 {
		(*o)[i].value = value
		return
	}
	*o = append(*o, member{name, value})
}

func (o *object) remove(names ...string) {
	*o = slices.DeleteFunc(*o, func(m member) bool { return slices.Contains(names, m.name) })
}

// pick returns those of the named members that o has.
func (o object) pick(names ...string) object {
	var picked object
	for _, name := range names {
		if value := o.get(name); value != nil {
			picked.set(name, value)
		}
	}
	return picked
}

// decode returns the zero value if data is missing or is not a T.
func decode[T any](data []byte) T {
	var value, zero T
	if json.Unmarshal(data, &value) != nil {
		return zero
	}
	return value
}

// encode is for this package's own values, all of which have a JSON form.
func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

func isObject(text string) bool {
	data := bytes.TrimSpace([]byte(text))
	return json.Valid(data) && data[0] == '{'
}
