package isolate

import (
	"encoding/json"
	"io"
	"os"

	"riverview.example/workbook/grader/check"
)

// readReport builds the verdict from what the child wrote. Printed has the
// output of each check's last task. Unless the child finished, end is the
// outcome of the check that it was in.
func readReport(path string, printed []string, end check.Outcome, finished bool) (check.Verdict, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var (
		verdict check.Verdict
		next    int // the check that has yet to report
		task    string
	)
	settle := func(outcome check.Outcome) {
		outcome.Check = verdict[next].Check
		if outcome.Status != check.Pass {
			outcome.Task = task
			if next < len(printed) {
				outcome.Printed = printed[next]
			}
		}
		verdict[next], task = outcome, ""
		next++
	}
	for events := json.NewDecoder(io.LimitReader(file, maxReport)); ; {
		var e event
		if events.Decode(&e) != nil {
			break // at the end, or at a line that the child's death cut short
		}
		switch {
		case verdict == nil:
			for _, name := range e.Checks {
				verdict = append(verdict, check.Outcome{Check: name})
			}
		case e.Trying != nil:
			task = *e.Trying
		case e.Checked != nil && next < len(verdict):
			settle(*e.Checked)
		}
	}
	if verdict == nil {
		return check.Verdict{end}, nil
	}
	if !finished && next < len(verdict) {
		settle(end)
	}
	return verdict, nil
}
