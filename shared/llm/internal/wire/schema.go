package wire

import (
	"encoding/json"
	"slices"
)

// What lies deeper in a schema than this is sent as it is.
const maxSchemaDepth = 32

// mendParameters returns a tool's schema in the form that every provider
// takes. The tool still checks its arguments against the schema as written.
func mendParameters(schema object) json.RawMessage {
	if schema.get("type") == nil {
		schema.set("type", encode("object"))
	}
	return mendSchema(encode(schema), 0)
}

func mendSchema(data json.RawMessage, depth int) json.RawMessage {
	schema := decode[object](data)
	if schema == nil || depth > maxSchemaDepth {
		return data
	}
	schema.remove("$schema")
	if types := decode[[]string](schema.get("type")); len(types) > 0 {
		// Gemini takes one type, never a list.
		if len(types) > 1 {
			types = slices.DeleteFunc(types, func(t string) bool { return t == "null" })
		}
		if len(types) == 1 {
			schema.set("type", encode(types[0]))
		} else if schema.get("anyOf") == nil {
			choices := make([]object, len(types))
			for i, t := range types {
				choices[i] = append(object{{"type", encode(t)}}, partsFor(t, schema)...)
			}
			schema.remove("type", "items", "properties", "required")
			schema.set("anyOf", encode(choices))
		}
	}
	if schema.text("type") == "object" && schema.get("properties") == nil {
		schema.set("properties", encode(object{})) // OpenAI insists
	}
	for i, m := range schema {
		switch m.name {
		case "items", "additionalProperties":
			schema[i].value = mendSchema(m.value, depth+1)
		case "properties", "$defs", "definitions":
			named := decode[object](m.value)
			for j := range named {
				named[j].value = mendSchema(named[j].value, depth+1)
			}
			schema[i].value = encode(named)
		case "anyOf", "oneOf", "allOf":
			choices := decode[[]json.RawMessage](m.value)
			for j := range choices {
				choices[j] = mendSchema(choices[j], depth+1)
			}
			schema[i].value = encode(choices)
		}
	}
	return encode(schema)
}

// partsFor returns the members of a schema that belong to one of its types.
func partsFor(kind string, schema object) object {
	switch kind {
	case "array":
		return schema.pick("items")
	case "object":
		return schema.pick("properties", "required")
	}
	return nil
}
