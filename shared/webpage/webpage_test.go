package webpage_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"riverview.example/workbook/shared/terminal"
	"riverview.example/workbook/shared/trace"
	"riverview.example/workbook/shared/webpage"
)

func TestMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"**bold** and `a<b`":                 "<strong>bold</strong> and <code>a&lt;b</code>",
		"<script>alert(1)</script>":          "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"a <b onclick=x>tag</b>":             "a &lt;b onclick=x&gt;tag&lt;/b&gt;",
		"[go](https://a.example/?b=1&c=2)":   `<a href="https://a.example/?b=1&amp;c=2" target="_blank" rel="noreferrer">go</a>`,
		"[go](javascript:alert(1))":          "<p>go</p>",
		"[go](03-framework)":                 "<p>go</p>",
		"<javascript:alert(1)>":              "<p>javascript:alert(1)</p>",
		"![a cat](https://a.example/secret)": "<p>a cat</p>",
		"| a |\n|--:|\n| 1 |":                `<td align="right">1</td>`,
		"```go\nreturn f(\"<\") // 1\n```":   `<span class="keyword">return</span> <span class="function">f</span>(<span class="string">&#34;&lt;&#34;</span>) <span class="comment">// 1</span>`,
		"```text\n 1 Action      <i>\n```":   "<span>&lt;i&gt;</span>",
	} {
		assert.Contains(t, webpage.Markdown(text), want)
	}
	assert.EqualValues(t, "1. Use <code>calc</code>", webpage.Line("1. Use `calc`"))
	assert.Regexp(t, `^<pre>&lt;`, webpage.Markdown(strings.Repeat("<", 1<<18)), "past the limit of size")
	assert.Regexp(t, `^<pre>\[a`, webpage.Markdown(strings.Repeat("[a](", 5000)), "past the limit of marks")
}

func TestAPrintedTraceFoldsLikeTheTraceItself(t *testing.T) {
	steps := trace.Trace{
		{Thought: "Look it up.", Tool: "search", Args: trace.Args{"query": "kilns"}, Observation: "error: down", Note: "tried twice"},
		{Tool: trace.Finish, Observation: "One.\n\n  Two."},
	}
	var printed strings.Builder
	steps.Print(terminal.Open(&printed))
	folded := string(webpage.Trace(steps))
	assert.Contains(t, folded, "search → answer")
	assert.Contains(t, folded, `class="row observation failed"`)
	assert.EqualValues(t, `<div class="output"><pre>Before</pre>`+folded+folded+"<pre>After</pre></div>\n",
		webpage.Markdown("```text\nBefore\n"+printed.String()+printed.String()+"\nAfter\n```"))
}

var (
	anyTag  = regexp.MustCompile(`<[^>]*>`)
	safeTag = regexp.MustCompile(`^</?(p|h[1-6]|em|strong|del|code|pre|blockquote|[ou]l|li|[bh]r|t(able|head|body|[rhd])|div|details|summary|span|[abi])` +
		`( (class|align|start)="[a-z0-9 ]*"| open| href="(?i:https?)://[^"]*" target="_blank" rel="noreferrer")*>$`)
)

func FuzzMarkdown(f *testing.F) {
	f.Add("<img src=x onerror=alert(1)> [a](<http://a\"b> 'c') <http://a.example>\n\n<!-- x -->")
	f.Add(" 1 Action      a <b>\n               c\n\n   Note")
	f.Add("x := `a\r\n<b>` /* \xff */ + f('<', 1.5) // c")
	f.Fuzz(func(t *testing.T, text string) {
		for _, fence := range []string{"", "```text\n", "```go\n"} {
			for _, tag := range anyTag.FindAllString(string(webpage.Markdown(fence+text)), -1) {
				assert.Regexp(t, safeTag, tag)
			}
		}
		if !strings.ContainsAny(text, "`\r\t\x00") {
			shown := html.UnescapeString(anyTag.ReplaceAllString(string(webpage.Markdown("```go\n"+text)), ""))
			assert.Equal(t, strings.TrimSpace(text), strings.TrimSpace(shown), "highlighting changes no code")
		}
	})
}
