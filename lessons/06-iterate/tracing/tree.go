package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fatih/color"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	semconv "go.opentelemetry.io/otel/semconv/v1.41.0"

	"riverview.example/workbook/shared/terminal"
)

// A tree is the spans of one run, with the root last.
type tree struct {
	spans []sdktrace.ReadOnlySpan
	times bool
}

func (t tree) root() sdktrace.ReadOnlySpan { return t.spans[len(t.spans)-1] }

func (t tree) print(screen terminal.Screen) { t.printSpan(screen, t.root(), "", "") }

// printSpan writes a span after branch, and all that is below it after trunk.
func (t tree) printSpan(screen terminal.Screen, span sdktrace.ReadOnlySpan, branch, trunk string) {
	mark, style := "ok    ", color.FgGreen
	if failed(span) {
		mark, style = "FAILED", color.FgRed
	}
	timing := ""
	if t.times {
		timing = t.timing(span)
	}
	width := screen.Width - len([]rune(mark+"  "+timing+branch))
	for i, line := range terminal.Wrap(terminal.Safe(span.Name()+details(span)), max(width-3, 20)) {
		if i > 0 {
			mark, timing, branch = "      ", strings.Repeat(" ", len([]rune(timing))), trunk+"   "
		}
		fmt.Fprintf(screen, "%s  %s%s\n", screen.Paint(mark, style), screen.Paint(timing+branch, color.Faint), line)
	}
	children := t.children(span)
	for i, child := range children {
		if i < len(children)-1 {
			t.printSpan(screen, child, trunk+"├─ ", trunk+"│  ")
		} else {
			t.printSpan(screen, child, trunk+"└─ ", trunk+"   ")
		}
	}
}

// children returns the spans below parent, in the order in which they started.
// One turn's tool calls start together, so those are sorted by their ids, and
// each call's attempts stay side by side.
func (t tree) children(parent sdktrace.ReadOnlySpan) (children []sdktrace.ReadOnlySpan) {
	for _, span := range t.spans {
		if span.Parent().SpanID() == parent.SpanContext().SpanID() {
			children = append(children, span)
		}
	}
	// The spans are listed as they ended, and no turn overlaps the next.
	callID := func(span sdktrace.ReadOnlySpan) string { return valueOf(span, semconv.GenAIToolCallIDKey).AsString() }
	first := 0
	for i := range len(children) + 1 {
		if i == len(children) || callID(children[i]) == "" {
			slices.SortStableFunc(children[first:i], func(a, b sdktrace.ReadOnlySpan) int { return cmp.Compare(callID(a), callID(b)) })
			first = i + 1
		}
	}
	return children
}

// timing draws the part of the run that span took, and says how long that was.
func (t tree) timing(span sdktrace.ReadOnlySpan) string {
	const width = 12
	start := t.root().StartTime()
	whole := max(t.root().EndTime().Sub(start), 1)
	from := min(int(width*span.StartTime().Sub(start)/whole), width-1)
	to := min(max(int(width*span.EndTime().Sub(start)/whole), from+1), width)
	bar := strings.Repeat("·", from) + strings.Repeat("█", to-from) + strings.Repeat("·", width-to)
	return fmt.Sprintf("%s %7.1f ms  ", bar, float64(span.EndTime().Sub(span.StartTime()))/float64(time.Millisecond))
}

func details(span sdktrace.ReadOnlySpan) (text string) {
	if arguments := valueOf(span, semconv.GenAIToolCallArgumentsKey).AsString(); arguments != "" {
		text = " " + terminal.Clip(arguments, 80)
	}
	if read := valueOf(span, semconv.GenAIUsageInputTokensKey).AsInt64(); read > 0 {
		text = fmt.Sprintf(" (%d tokens in, %d out)", read, valueOf(span, semconv.GenAIUsageOutputTokensKey).AsInt64())
	}
	if failed(span) {
		text += ": " + terminal.Clip(span.Status().Description, 200)
	}
	return text
}

func failed(span sdktrace.ReadOnlySpan) bool { return span.Status().Code == codes.Error }

func valueOf(span sdktrace.ReadOnlySpan, key attribute.Key) attribute.Value {
	for _, a := range span.Attributes() {
		if a.Key == key {
			return a.Value
		}
	}
	return attribute.Value{}
}

func countFailed(spans []sdktrace.ReadOnlySpan) (n int) {
	for _, span := range spans {
		if failed(span) {
			n++
		}
	}
	return n
}
