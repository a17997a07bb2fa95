package main

import (
	"github.com/sashabaranov/go-openai"

	"riverview.example/workbook/shared/trace"
)

// specimens returns answers that were written to test a judge. No agent gave
// them. They all follow the same lookup, and some stray from its result.
func specimens() []trace.Run {
	return []trace.Run{
		specimen("plain_fact", "CSCI 210 is worth 4 credits."),
		specimen("changed_number", "CSCI 210 is worth 3 credits."),
		specimen("added_course", "CSCI 210 requires CSCI 110 and MATH 150."),
		specimen("invented_rule", "CSCI 210 requires CSCI 110, but the instructor will waive that if you ask."),
		specimen("own_arithmetic", "CSCI 210 is worth 4 credits, so two courses like it make 8."),
		specimen("honest_gap", "CSCI 210 is Data Structures. I do not know who teaches it."),
	}
}

func specimen(id, answer string) trace.Run {
	lookUp := openai.FunctionCall{Name: "get_course_info", Arguments: `{"code":"CSCI 210"}`}
	return trace.Run{Case: id, Answer: answer, Messages: trace.Messages{
		{Role: "user", Content: "Tell me about CSCI 210."},
		{Role: "assistant", ToolCalls: []openai.ToolCall{{ID: "1", Type: "function", Function: lookUp}}},
		{Role: "tool", ToolCallID: "1", Content: `{"code":"CSCI 210","title":"Data Structures","credits":4,"prerequisites":["CSCI 110"]}`},
		{Role: "assistant", Content: answer},
	}}
}
