package notebook

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/terminal"
)

// ShowMessages prints chat messages as they are, each beside its role.
func (p *Page) ShowMessages(messages ...openai.ChatCompletionMessage) {
	var rows [][]string
	for _, message := range messages {
		var lines []string
		if message.ToolCallID != "" {
			lines = append(lines, fmt.Sprintf("[%s] %s", message.ToolCallID, message.Content))
		} else if message.Content != "" {
			lines = append(lines, message.Content)
		}
		for _, call := range message.ToolCalls {
			lines = append(lines, fmt.Sprintf("[%s] %s %s", call.ID, call.Function.Name, call.Function.Arguments))
		}
		rows = append(rows, []string{fmt.Sprintf("%-9s", message.Role), strings.Join(lines, "\n")})
	}
	p.Draw(func(screen terminal.Screen) { printRows(screen, rows, false) })
}

// flatList matches an indented JSON list that holds no list or object.
var flatList = regexp.MustCompile(`\[\n[^\[\]{}]*\n *\]`)

// ShowJSON prints a value as indented JSON, with each plain list on one line.
func (p *Page) ShowJSON(value any) {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		p.Println("(not JSON)", err)
		return
	}
	p.Println(flatList.ReplaceAllStringFunc(string(text), func(list string) string {
		items := strings.Split(list, "\n")
		for i := range items {
			items[i] = strings.TrimSpace(items[i])
		}
		return "[" + strings.Join(items[1:len(items)-1], " ") + "]"
	}))
}

// A Table collects rows for Page.ShowTable.
type Table struct{ rows [][]string }

// NewTable returns a table with the given column headings.
func NewTable(headings ...string) *Table { return &Table{rows: [][]string{headings}} }

// Add appends a row. Each value is printed as by fmt.Sprint.
func (t *Table) Add(values ...any) {
	row := make([]string, len(t.rows[0]))
	for i, value := range values[:min(len(values), len(row))] {
		row[i] = fmt.Sprint(value)
	}
	t.rows = append(t.rows, row)
}

// ShowTable prints a table, and wraps its widest columns to fit the screen.
func (p *Page) ShowTable(t *Table) {
	p.Draw(func(screen terminal.Screen) { printRows(screen, t.rows, true) })
}

const columnGap = "  "

func printRows(screen terminal.Screen, rows [][]string, headed bool) {
	if len(rows) == 0 {
		return
	}
	widths := columnWidths(rows, screen.Width)
	for i, row := range rows {
		var lines []string
		for column, offset := 0, 0; column < len(row); column++ {
			for j, piece := range terminal.Wrap(terminal.Safe(row[column]), widths[column]) {
				if j == len(lines) {
					lines = append(lines, "")
				}
				lines[j] = fmt.Sprintf("%-*s%s", offset, lines[j], piece)
			}
			offset += widths[column] + len(columnGap)
		}
		for _, line := range lines {
			if line = strings.TrimRight(line, " "); headed && i == 0 {
				line = screen.Paint(line, color.Bold, color.Underline)
			}
			fmt.Fprintln(screen, line)
		}
	}
}

// columnWidths narrows the widest column until the table fits in total.
func columnWidths(rows [][]string, total int) []int {
	const narrowest = 10
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, text := range row {
			for line := range strings.SplitSeq(terminal.Safe(text), "\n") {
				widths[i] = min(max(widths[i], utf8.RuneCountInString(line)), total)
			}
		}
	}
	used := len(columnGap) * (len(widths) - 1)
	for _, width := range widths {
		used += width
	}
	for ; used > total && slices.Max(widths) > narrowest; used-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}
