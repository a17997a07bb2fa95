version: 1
title: Return a result that cannot be misread
order: 1
points: 3
function: TuitionTool
hints:
  - >-
    Read your result as the model will, with nothing else in view. How much, in what money, for each what, when, and for
    whom? Whatever you know only from the comments on Rate has to go into the result.
  - >-
    Make the tool with agent.NewTool and a struct with one field, tagged json:"plan". Division and remainder by 100 split
    both the cents and the term's code. Mind that 45005 cents is 450.05, not 450.5.
  - >-
    Find the row, then build one sentence with fmt.Sprintf. Use "$%d.%02d" for the amount, a map from "C" and "T" to the
    unit, and a map from Term%100 to the season, followed by Term/100. If no row matches, return agent.Failure with all
    the plans joined, or let agent.Enum do that for you.
