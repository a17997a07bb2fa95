package main

import (
	"riverview.example/workbook/shared/eval/judge"
	"riverview.example/workbook/shared/llm"
	"riverview.example/workbook/shared/llm/scripted"
	"riverview.example/workbook/shared/notebook"
)

// chooseJudge returns the model that judges, and says which it is.
func chooseJudge(nb *notebook.Page) (llm.Model, error) {
	if name := nb.Flag("judge-model"); name != "" {
		nb.Printf("Judge: %s, live.\n\n", name)
		return nb.OtherModel(name)
	}
	if nb.Live() {
		nb.Printf("Judge: %s, which is also the agent's model.\n\n", nb.ModelName())
		return nb.Model(), nil
	}
	standIn := judge.StandIn()
	nb.Printf("Judge: the %s.\n\n", standIn.Name())
	return standIn, nil
}

// # A model as judge
//
// The free checks need a case, and a real user's question comes with none. But
// one thing can be asked of any run: is the answer grounded? That is, do the
// observations support all that it says? This takes reading, so we ask a model.
//
// Its instructions are called a rubric. A good rubric asks one narrow question,
// and wants a verdict that a program can read. Offline, a stand-in judges. It
// only looks for the answer's codes, dates, numbers and terms in what the agent saw.
//
// # What to notice
//
// The judge needs no expected answer to object to a Spring date that no tool
// gave. And grounded is not the same as good: it has nothing against the wasted
// call. A real judge costs a model call for each run, so use the free checks
// wherever they can do the job.
func aModelAsJudge(nb *notebook.Page) error {
	nb.Printf("%s\n\n", judge.Rubric)
	runs, err := runFour(nb)
	if err != nil {
		return err
	}
	model, err := chooseJudge(nb)
	if err != nil {
		return err
	}
	table := notebook.NewTable("case", "verdict", "reason")
	for _, opinion := range judge.GradeAll(nb.Context(), model, runs) {
		table.Add(opinion.Run.Case, opinion.Word(), opinion.Why())
	}
	nb.ShowTable(table)
	return nil
}

// # Judge the judge
//
// A judge makes mistakes too. To learn how many, label some runs yourself and
// count how often it agrees. We take the four runs and add six answers written
// to test a judge, which are in `specimens.go`.
//
// The labels in `lessons/05-eval/labels.yaml` were written by a model, to get
// you started. Read each answer there, put in your own verdict, and run this again.
//
// # What to notice
//
// The stand-in errs both ways. It passes an invented rule, because the rule has
// no figure in it. It fails a right sum, because no tool gave that number. The
// first kind of error is the worse, since nobody reads a run that passed.
//
// Plain agreement flatters a judge. If nine answers in ten are grounded, one that
// always says "grounded" agrees with you nine times in ten. Cohen's kappa takes
// that luck out: 1 is full agreement, and 0 is no better than chance. Ten labels
// show the method. Label fifty or more before you rely on a judge.
func judgeTheJudge(nb *notebook.Page) error {
	runs, err := runFour(nb)
	if err != nil {
		return err
	}
	runs = append(runs, specimens()...)
	labels, err := yourLabels(nb, runs)
	if err != nil {
		return err
	}
	model, err := chooseJudge(nb)
	if err != nil {
		return err
	}
	opinions := judge.GradeAll(nb.Context(), model, runs)
	showOpinions(nb, opinions, labels)
	showAgreement(nb, labels.Agreement(opinions))
	return nil
}

// # Another model as judge
//
// A model tends to like its own wording, and to miss the mistakes that it would
// make itself. So let another model judge. With a key in `.env`:
//
//	go run ./lessons/05-eval --cell 13 --judge-model openai/gpt-4.1
//
// This cell sets the chosen judge against one that approves of everything. That
// one is a script, and it is the score to beat.
//
// # What to notice
//
// The script agrees with a fair share of the labels without reading a word, and
// its kappa is 0. Choose a judge by its kappa on your own labels, and measure
// again whenever you change its model or its rubric.
func anotherJudge(nb *notebook.Page) error {
	labels, err := yourLabels(nb, specimens())
	if err != nil {
		return err
	}
	chosen, err := chooseJudge(nb)
	if err != nil {
		return err
	}
	showAgreement(nb, labels.Agreement(judge.GradeAll(nb.Context(), chosen, specimens())))

	nb.Printf("\nJudge: a script that always says yes.\n\n")
	yes := scripted.Loop(scripted.Say(`{"reason": "Looks fine.", "grounded": true}`))
	showAgreement(nb, labels.Agreement(judge.GradeAll(nb.Context(), yes, specimens())))
	return nil
}

// # When the judge gives no verdict
//
// We asked for JSON and nothing else, and a model does not always listen. A
// script plays four such judges. What should each reply count as?
//
// # What to notice
//
// JSON with words around it is still a verdict. A reply with none, or with two
// that disagree, is an error of the judge. Count it as a pass, and a broken judge
// approves of everything. Count it as a failure, and you blame the agent for it.
func noVerdict(nb *notebook.Page) error {
	table := notebook.NewTable("the judge wrote", "read as")
	for _, reply := range []string{
		`Here is my verdict: {"reason": "It matches.", "grounded": true}`,
		`{"reason": "It adds a fact.", "grounded": false} Hope that helps!`,
		`The answer seems mostly fine to me.`,
		`{"grounded": true} On second thought, {"grounded": false}`,
	} {
		model := scripted.New(scripted.Say(reply))
		table.Add(reply, judge.GradeAll(nb.Context(), model, specimens()[:1])[0].Word())
	}
	nb.ShowTable(table)
	return nil
}
