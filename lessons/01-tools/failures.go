package main

import (
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/notebook"
	"riverview.example/workbook/shared/riverview"
)

// # An expected failure is an observation
//
// Each of these calls is wrong. Before you read the output: as a Go programmer,
// would you have the tool return an `error`?
//
// # What happened
//
// None of them is a Go error. The same call would fail in the same way every
// time, so there is nothing that the harness could do. But the model can do
// something: fix the date, pick another event, or tell the student that there
// is no such course. So the failure goes to the model, as an observation.
//
// Write such a message for that reader. Say what was wrong, and what would
// work. In this workbook it starts with "error:", and `agent.Failure` makes one.
func expectedFailures(nb *notebook.Page) error {
	tools := riverview.Tools()
	call(nb, tools, "get_course_info", `{"code": "CSCI 999"}`)
	call(nb, tools, "get_academic_date", `{"event": "graduation"}`)
	call(nb, tools, "days_between", `{"start": "next Monday", "end": "2026-11-06"}`)
	return nil
}

// # A transient failure is a Go error
//
// Real services time out now and then. So that you can study this, Riverview's
// catalog always drops its first lookup of STAT 205. We make one call twice.
//
// # What happened
//
// Nothing was wrong with the call, and the second try worked. The model has
// nothing to add here, and asking it would cost time and money. So this failure
// is a Go error, addressed to the harness. The harness tries again, and makes
// an observation of the error only when its retries run out. Lesson 3 adds that.
func transientFailures(nb *notebook.Page) error {
	tools := riverview.Tools()
	call(nb, tools, "get_course_info", `{"code": "STAT 205"}`)
	call(nb, tools, "get_course_info", `{"code": "STAT 205"}`)
	return nil
}

// # What must never happen ends the run
//
// Our second scenario is billing support at CloudWave, a fictional company.
// Its refund tool moves money. A negative refund would take money from the
// customer, and a model that asks for one has gone badly wrong.
//
// # What happened
//
// The tool returned an error made with `agent.Abort`. On such an error the
// harness stops the whole run. To retry would be pointless, and an observation
// would invite the model to look for another way to do the same thing.
//
// So of each failure, ask who can mend it:
//
//   - the model can: return an observation
//   - waiting can: return a Go error
//   - nobody should try: abort
func forbiddenActions(nb *notebook.Page) error {
	tools := cloudwave.Tools()
	call(nb, tools, "issue_refund", `{"user_id": "user_0001", "amount": -500}`)
	call(nb, tools, "get_account_balance", `{"user_id": "user_0001"}`)
	return nil
}
