// Package standin is the model that answers when a lesson runs offline. It is
// not an LLM. It is a small set of rules behind the chat-completions wire
// format, and it knows only the request: the messages and the tools offered.
//
// # What it can answer
//
//   - a lookup that one tool answers, such as a course, an event or an account
//   - a GPA, a total of credits, a whole chain of prerequisites, plain arithmetic
//   - the days or weeks between dates, events and today; the minutes until a time
//   - a question about pages of text, which it answers with quotations
//   - the time in a zone, or in a city that a zone is named after; one zone's time in another
//   - several of these in one message, and follow-ups such as "what about MATH 220?"
//
// Every fact in an answer comes from the request. The one exception is a few
// capital cities, which stand for what a real model knows without tools. To a
// question of another kind it says that it cannot answer. But it matches words
// and understands none, so a question that only looks like one of these can get
// the answer to a simpler one.
//
// It picks the tool whose name, description and schema share the most words
// with the question, among those whose arguments the question can fill. A word
// counts for less the more tools use it, and a related word ("schedule" for
// "time") counts a little. A word counts against a tool that uses it only to say
// what it is not for, or what another tool is for. A tool that says it is for
// everything draws the other tools' questions.
//
// A tool whose one argument is an enum of pages or documents is a library. The
// stand-in reads the page whose line in the description fits the question best,
// then others, until a paragraph holds most of the question's words. It does not
// read again a page that is already in the chat.
//
// # What it obeys in a system prompt
//
//   - always call a tool before answering
//   - do not repeat a call
//   - write a Thought before each call
//   - plan first, and make independent calls in one turn
//   - try again if a tool fails
//   - a grade scale, such as "A 4.0, A- 3.7"
//   - today's date, such as "Today is 2026-10-14"
//   - summarise this conversation
//
// Ordinary rewordings work. A sentence that it ignores is named in a note on
// the trace.
//
// # Its faults
//
// It has these on purpose, because real models have them and the lessons study
// them.
//
//   - It trusts a date that names no term, whatever term was asked about.
//   - Without a clock, it looks up a deadline before it admits that it cannot count the days.
//   - It reads the clock a second time before it ends a countdown of minutes.
//   - Above temperature 0 it miscopies a number in some answers: see SlipRate.
package standin
