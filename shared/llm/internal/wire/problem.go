package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
)

var (
	htmlTitle = regexp.MustCompile(`(?is)<title[^>]*>(.+?)</title>`)
	htmlTags  = regexp.MustCompile(`(?is)<(?:script|style).*?</(?:script|style)>|<[^>]*>`)
)

// A Problem is a provider's account of why it gave no reply.
type Problem struct {
	Status int    // from inside the body, if HTTP said 200
	Code   string // such as "insufficient_quota"; often empty
	Cause  string
}

// FindProblem returns nil if a response holds a reply. HTTP's status cannot
// tell: a provider that has sent 200 can still fail while the model writes.
func FindProblem(status int, body []byte) *Problem {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	if status/100 != 2 {
		problem := describe(body, 0)
		problem.Status, problem.Cause = status, cmp.Or(problem.Cause, http.StatusText(status))
		return &problem
	}
	top := decode[object](body)
	choices := top.objects("choices")
	var problem Problem
	switch {
	case len(body) == 0:
		problem.Cause = "the reply was only white space"
	case len(choices) == 0 || top.object("error") != nil || top.text("error") != "":
		problem = describe(body, 0)
		if top != nil && top.pick("error", "message", "detail") == nil {
			problem.Cause = "the reply has no choices"
		} else if body[0] == '<' {
			problem.Status = http.StatusNotFound // a web page, so the address is wrong
		}
	case choices[0].get("error") != nil:
		problem = describe(choices[0].get("error"), 0)
	case choices[0].text("finish_reason") == "error":
		problem.Cause = "the model failed while it was writing"
	case choices[0].get("message") == nil && choices[0].text("finish_reason") != "content_filter":
		problem.Cause = "the reply has no message"
	default:
		return nil
	}
	problem.Status = cmp.Or(problem.Status, http.StatusBadGateway)
	return &problem
}

// describe digs the cause out of an error in any of the shapes in use.
func describe(body []byte, depth int) Problem {
	const maxDepth = 8
	body = bytes.TrimSpace(body)
	if len(body) == 0 || depth > maxDepth {
		return Problem{}
	}
	if !json.Valid(body) {
		return Problem{Cause: plainText(string(body))}
	}
	if text := decode[string](body); text != "" {
		return describe([]byte(text), depth+1)
	}
	if list := decode[[]json.RawMessage](body); len(list) > 0 {
		return describe(list[0], depth+1)
	}
	fields := decode[object](body)
	inner := fields.pick("error", "message", "detail", "msg")
	if inner == nil {
		return Problem{Cause: string(body)}
	}
	problem := describe(inner[0].value, depth+1)
	for _, more := range []json.RawMessage{fields.get("message"), fields.object("metadata").get("raw")} {
		if cause := describe(more, depth+1).Cause; !strings.Contains(problem.Cause, cause) {
			problem.Cause += ": " + cause
		}
	}
	code := strings.Trim(string(fields.get("code")), `"`)
	if status, _ := strconv.Atoi(code); status >= 400 && status < 600 {
		problem.Status, code = status, ""
	}
	problem.Code = cmp.Or(problem.Code, code, fields.text("type"))
	return problem
}

func plainText(text string) string {
	if text[0] != '<' {
		return text
	}
	if title := htmlTitle.FindStringSubmatch(text); title != nil {
		text = title[1]
	}
	return strings.TrimSpace(html.UnescapeString(htmlTags.ReplaceAllString(text, " ")))
}
