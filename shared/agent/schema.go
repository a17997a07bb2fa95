package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// A SchemaOption says something about a tool's arguments that their Go type
// cannot.
type SchemaOption func(*jsonschema.Schema) error

// Enum limits the text argument with the given JSON name to a list of values.
func Enum(argument string, values ...string) SchemaOption {
	return func(schema *jsonschema.Schema) error {
		property, ok := schema.Properties[argument]
		if !ok {
			return fmt.Errorf("there is no argument %q for the enum: use the name in the field's json tag", argument)
		}
		for _, value := range values {
			property.Enum = append(property.Enum, value)
		}
		return nil
	}
}

// schemaFor returns the schema of In twice: as text for the model, and ready
// to check what the model writes.
func schemaFor[In any](options []SchemaOption) (json.RawMessage, *jsonschema.Resolved, error) {
	if t := reflect.TypeFor[In](); t.Kind() != reflect.Struct {
		return nil, nil, fmt.Errorf("the arguments are a %s: put them in a struct", t)
	}
	schema, err := jsonschema.For[In](nil)
	if err != nil {
		return nil, nil, err
	}
	for _, option := range options {
		if err := option(schema); err != nil {
			return nil, nil, err
		}
	}
	text, err := json.Marshal(schema)
	if err != nil {
		return nil, nil, err
	}
	validator, err := schema.Resolve(nil)
	return text, validator, err
}

// plainly drops the validator's account of its own path through the schema.
func plainly(err error) error {
	return errors.New(strings.NewReplacer("validating root: ", "", "validating /properties/", "").Replace(err.Error()))
}
