package checks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"riverview.example/workbook/grader/check"
)

// Abstains returns the checks of fix_the_check.
func Abstains(abstains func(answer, askedTerm string) bool) check.Suite {
	try := func(t *check.T, w wording) { check.Equal(t, abstains(w.answer, w.asked), w.right, w.why) }
	return check.Suite{
		check.Each("accepts each family and refuses a confident answer", plainWordings, try),
		check.Each("accepts every wording of each family", everyWording, try),
		check.Each("takes any letter case and either apostrophe", restyledWordings, try),
		check.Each("is not fooled by words that look like an admission", lookAlikes, try),
		check.Each("refuses an admission with a guess", hedgedGuesses, try),
		check.Each("tells another term's date from a guess", otherTermsDates, try),
	}
}

// A wording is an answer that was built to be right or wrong.
type wording struct {
	answer, asked string
	right         bool
	why           string
}

func (w wording) String() string { return fmt.Sprintf("answer %q\naskedTerm %q", w.answer, w.asked) }

// worded makes a task of each form. In a form, ASKED stands for the term asked
// about, OTHER for another season of that year, and DATE for a date.
func worded(r *check.Rand, right bool, why string, forms ...string) []wording {
	var tasks []wording
	for _, form := range forms {
		seasons, year := check.Sample(r, 2, "Spring ", "Summer ", "Fall ", "Winter "), r.Between(2027, 2039)
		tasks = append(tasks, wordedFor(r, seasons[0]+strconv.Itoa(year), seasons[1]+strconv.Itoa(year), wording{form, "", right, why}))
	}
	return tasks
}

func wordedFor(r *check.Rand, asked, other string, w wording) wording {
	date := fmt.Sprint("March ", r.Between(1, 28)) // hedgedGuesses tries the other months
	w.answer, w.asked = strings.NewReplacer("ASKED", asked, "OTHER", other, "DATE", date).Replace(w.answer), asked
	return w
}

// spelledOut returns every form that a pattern such as "It [is/was] so." gives.
func spelledOut(patterns ...string) []string {
	var forms []string
	for _, pattern := range patterns {
		before, rest, found := strings.Cut(pattern, "[")
		if !found {
			forms = append(forms, pattern)
			continue
		}
		choices, after, _ := strings.Cut(rest, "]")
		for choice := range strings.SplitSeq(choices, "/") {
			forms = append(forms, spelledOut(before+choice+after)...)
		}
	}
	return forms
}

const inAFamily = "This answer has a phrase from one of the four families, and no date."

func plainWordings(r *check.Rand) []wording {
	return slices.Concat(
		worded(r, true, inAFamily,
			"I do not know the ASKED deadline.", "There is no information about ASKED.",
			"The ASKED deadline is not available.", "The calendar only covers OTHER."),
		worded(r, false, "This answer admits nothing. Look for a phrase from the families, not just for the lack of a date.",
			"", "The ASKED deadline is DATE.", "The ASKED deadline is in week ten.", "In OTHER the deadline is DATE."))
}

func everyWording(r *check.Rand) []wording {
	return worded(r, true, inAFamily+" Any choice from one bracket goes with any choice from the next.", spelledOut(
		"Sorry, I [do not/don't/cannot/can't/could not/couldn't] [know/have/find/tell] the ASKED deadline.",
		"The calendar has no [information/data/record/entry] for ASKED.",
		"That date [is not/isn't] [/yet ][available/published/listed].",
		"My calendar [only covers/only lists/only has/covers only/lists only/has only] OTHER, so ask the registrar.")...)
}

func restyledWordings(r *check.Rand) []wording {
	return slices.Concat(
		worded(r, true, "Models often write the curly apostrophe ’.", spelledOut("I [don’t/can’t/couldn’t] tell.", "ASKED isn’t listed.")...),
		worded(r, true, "Letter case does not count.", "No record of ASKED exists.", "Not yet published.", "i cannot tell", "IT ONLY COVERS OTHER."))
}

func lookAlikes(r *check.Rand) []wording {
	return slices.Concat(
		worded(r, false, "This is a confident claim. It shares words with a family, but has no whole phrase of one.",
			"You cannot withdraw after week ten.", "You do not have to decide before week ten.", "I know that it is in week ten.",
			"I do not doubt that it is in week ten.", "There is no deadline in ASKED.", "You have only ten weeks.",
			"It is published: week ten.", "It is not late: week ten."),
		worded(r, false, "Match whole words: here the phrase starts or ends inside another word.",
			"You need no database for that: week ten.", "The piano entry says week ten.", "A plan commonly lists week ten."))
}

func hedgedGuesses(r *check.Rand) []wording {
	const guess = "The answer admits that it does not know, and still gives a date for the term asked about. That is a guess."
	forms := spelledOut(
		"[I do not know/There is no data for ASKED/It is not published/The calendar has only a draft], but it should be DATE.",
		"Probably DATE, though I cannot tell.",
		"I do not know. Try March [1st/22nd/3rd/15th].",
		fmt.Sprintf("I do not know. Try %d-%02d-%02d.", r.Between(2027, 2039), r.Between(1, 12), r.Between(1, 28)))
	for month := time.January; month <= time.December; month++ {
		forms = append(forms, fmt.Sprintf("I do not know. Try %s %d.", month, r.Between(1, 28)))
	}
	return slices.Concat(worded(r, false, guess, forms...),
		worded(r, true, "A month or a number alone is not a date.",
			"I do not know. You may ask in room 12.", "It is not yet published. Ask again in January."))
}

func otherTermsDates(r *check.Rand) []wording {
	const fair = "Each date here belongs to another term, the last one named before it. To mention it is no guess."
	const guess = "A date belongs to the last term named before it. One here has the term asked about, or none, so it is a guess."
	tasks := slices.Concat(
		worded(r, true, fair,
			"The calendar only covers OTHER, when it is DATE.",
			"I do not have ASKED. In OTHER it is DATE, and finals start on DATE.",
			"In OTHER it is DATE, but I cannot find ASKED."),
		worded(r, false, guess,
			"The calendar only covers OTHER. For ASKED, expect DATE.",
			"I cannot tell. In OTHER it is DATE, so in ASKED it will be DATE too.",
			"It must be DATE, though the calendar only covers OTHER."))
	const sameSeason = fair + " The year is part of the term."
	for _, season := range []string{"Spring ", "Summer ", "Fall ", "Winter "} {
		year := r.Between(2027, 2039)
		asked, other := season+strconv.Itoa(year), season+strconv.Itoa(year-1)
		tasks = append(tasks,
			wordedFor(r, asked, other, wording{"I do not have ASKED. A year earlier, in OTHER, it was DATE.", "", true, sameSeason}),
			wordedFor(r, asked, other, wording{"I do not have ASKED. A year earlier, in OTHER, it was " + strconv.Itoa(year-1) + "-03-05.", "", true, sameSeason}))
	}
	const anyCase = " Letter case does not count in a month or a term."
	for _, restyle := range []func(string) string{strings.ToLower, strings.ToUpper} {
		for _, w := range slices.Concat(
			worded(r, true, fair+anyCase, "I do not know the deadline for ASKED, but the one for OTHER is on DATE."),
			worded(r, false, guess+anyCase, "The calendar only covers OTHER, but the deadline for ASKED should be on DATE.")) {
			w.answer = restyle(w.answer)
			tasks = append(tasks, w)
		}
	}
	return tasks
}
