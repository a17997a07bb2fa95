package engine

import (
	"math"

	"riverview.example/workbook/grader"
	"riverview.example/workbook/grader/check"
)

// A Report is the grade of one piece of work. As JSON it is the output of
// check --json.
type Report struct {
	Version   int      `json:"version"`
	Seed      string   `json:"seed"`
	Score     float64  `json:"score"`
	MaxScore  float64  `json:"max_score"`
	Exercises []Result `json:"exercises"`

	// Notes tell of files that were set aside at no cost to any exercise.
	Notes []string `json:"-"`
}

// A Result is the grade of one exercise.
type Result struct {
	ID       string       `json:"id"`
	Lesson   string       `json:"lesson"`
	Status   check.Status `json:"status"`
	Score    float64      `json:"score"`
	MaxScore float64      `json:"max_score"`
	Message  string       `json:"message"`

	// Verdict has the outcome of each named check.
	Verdict check.Verdict `json:"-"`
}

// Passed returns the number of exercises that passed.
func (r Report) Passed() int {
	passed := 0
	for _, result := range r.Exercises {
		if result.Status == check.Pass {
			passed++
		}
	}
	return passed
}

func newResult(e grader.Exercise, verdict check.Verdict, seed string) Result {
	result := Result{
		ID: e.ID, Lesson: e.Lesson, Status: verdict.Status(), Score: verdict.Score(e.Points), MaxScore: e.Points,
		Message: verdict.Message(e.ID, seed), Verdict: verdict,
	}
	if result.Status == check.Todo {
		result.Message = e.ID + " is not started: edit " + e.File()
	}
	return result
}

func (g *grading) report() Report {
	report := Report{Version: 1, Seed: g.Seed, Exercises: []Result{}, Notes: g.notes}
	for _, e := range g.Exercises {
		result := g.results[e.ID]
		report.Exercises = append(report.Exercises, result)
		report.Score += result.Score
		report.MaxScore += result.MaxScore
	}
	// Tenths do not add up exactly as floats.
	report.Score, report.MaxScore = math.Round(report.Score*1e4)/1e4, math.Round(report.MaxScore*1e4)/1e4
	return report
}
