package mcptools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxObservation keeps one result from filling the model's context.
const maxObservation = 64 << 10

// observation turns a result, which may hold several parts of several kinds,
// into the one text that a model gets.
func observation(result *mcp.CallToolResult) string {
	var parts []string
	hasText := false
	for _, content := range result.Content {
		if text := textOf(content); strings.TrimSpace(text) != "" {
			_, isText := content.(*mcp.TextContent)
			parts, hasText = append(parts, text), hasText || isText
		}
	}
	// A server that sends both is meant to say the same in each.
	if !hasText && result.StructuredContent != nil {
		if data, err := json.Marshal(result.StructuredContent); err == nil {
			parts = append(parts, string(data))
		}
	}
	text := strings.Join(parts, "\n")
	if len(text) > maxObservation {
		text = fmt.Sprintf("%s\n[cut here: the whole result has %d bytes]", strings.ToValidUTF8(text[:maxObservation], ""), len(text))
	}
	if result.IsError {
		return "error: " + cmp.Or(strings.TrimPrefix(text, "error: "), "the tool failed and gave no reason")
	}
	return cmp.Or(text, "[the tool succeeded and returned nothing]")
}

// textOf returns a part's text, or says what the part is.
func textOf(content mcp.Content) string {
	switch part := content.(type) {
	case *mcp.TextContent:
		return part.Text
	case *mcp.ImageContent:
		return notShown("an image", part.MIMEType, part.Data)
	case *mcp.AudioContent:
		return notShown("audio", part.MIMEType, part.Data)
	case *mcp.ResourceLink:
		return fmt.Sprintf("[a link to the resource %s]", part.URI)
	case *mcp.EmbeddedResource:
		return resourceText(part.Resource)
	default:
		return "[content of a kind that cannot be shown as text]"
	}
}

func resourceText(resource *mcp.ResourceContents) string {
	switch {
	case resource == nil:
		return ""
	case len(resource.Blob) > 0:
		return notShown("the file "+resource.URI, resource.MIMEType, resource.Blob)
	default:
		return resource.Text
	}
}

func notShown(what, mimeType string, data []byte) string {
	return fmt.Sprintf("[%s, not shown: %s, %d bytes]", what, cmp.Or(mimeType, "unknown type"), len(data))
}
