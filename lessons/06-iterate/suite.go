package main

import (
	"riverview.example/workbook/shared/eval/suite"
	"riverview.example/workbook/shared/notebook"
)

// tooDear keeps a live run of the whole lesson from spending most of its budget
// on one cell.
func tooDear(nb *notebook.Page) bool {
	if !nb.Live() || nb.Flag("cell") != "0" {
		return false
	}
	nb.Println("Skipped: on a real model this cell can cost more than all the others. Run it alone, with --cell and its number.")
	return true
}

// # A larger suite
//
// The cure for too few cases is more cases. `shared/eval/suite` has forty more, in
// two parts. This is the practice part, which is there to be studied.
//
// # What to notice
//
// With the stand-in, every question about another term flips and nothing regresses.
// Now the score can vouch for the fix.
//
// Mind what it vouches for. We wrote these cases after we had seen the fault, and
// made a quarter of them about other terms. They are much alike, too. A gain on a
// suite is a gain for users only if the suite asks what users ask.
func aLargerSuite(nb *notebook.Page) error {
	if tooDear(nb) {
		return nil
	}
	return compare(nb, baseline(), withTerm(), suite.Practice())
}

// # The held-out part
//
// Mend failures one by one, and in time you will pass any suite, much as a student
// would who had seen the exam. Our quick fix was of that kind. It is called tuning
// to the test set. The guard is a part of the suite that you hold out: you run it
// when you have finished, and look at the totals alone.
//
// # What to notice
//
// With the stand-in, the rate is lower than on the practice part, and the gain
// points the same way. But there are too few flips to be evidence. That is the
// result, and we report it as it is. To add cases until p dips under 0.05 would be
// to toss coins until we win.
//
// Once you have read a held-out failure and mended it, that case is a practice
// case. Move it, and write a new one.
func theHeldOutPart(nb *notebook.Page) error {
	if tooDear(nb) {
		return nil
	}
	c, err := measure(nb, baseline(), withTerm(), suite.HeldOut())
	if err != nil {
		return err
	}
	nb.Printf("Pass rate: %.2f before, %.2f after.\n", c.Before.PassRate, c.After.PassRate)
	nb.Println(c.Explanation())
	return nil
}

// # Measure a change of your own
//
// Edit `withTerm` in `versions.go`, and run both versions on any cases. The runs of
// your version go to the file that you name, and the baseline's go beside it.
//
//	go run ./lessons/06-iterate --cases shared/eval/suite/practice.yaml --out runs.jsonl
//	go tool workbook compare runs.before.jsonl runs.jsonl --html compare.html
//
// The page shows the two traces of each case side by side. After your next edit,
// delete `runs.jsonl`, since runs that are already in a file are not made again.
// `--repeat 5 --temperature 1` adds trials, and the test then also weighs how far
// each case moved.
func yourOwnChange(*notebook.Page) error { return nil }
