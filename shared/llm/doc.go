// Package llm connects the workbook to a model.
//
// [Load] reads the settings, and [Connect] returns go-openai's client with a
// layer beneath it that real providers turn out to need: it mends requests and
// replies, tries again after a passing fault, keeps to a budget, and records or
// replays a run. docs/models.md lists what it does. [InProcess] returns the same
// client with a handler in place of the network, which is how the offline
// stand-in answers.
package llm
