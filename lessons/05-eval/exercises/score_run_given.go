// This file is given. The grader uses its own copy, so edits here do not count.

package exercises

// A Score says how one run went. The route and the answer are judged apart,
// because a run can be right for the wrong reason.
type Score struct {
	ToolsOK  bool // it took the expected route
	AnswerOK bool // it ended on the expected answer
	Steps    int  // how long it took
}
