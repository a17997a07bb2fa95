version: 1
title: Mend the abstention check
order: 4
points: 3
function: Abstains
hints:
  - >-
    There are two questions here, so write two functions. Does the answer admit that it does not know? Does it guess a
    date all the same? Get the first right before you start on the second.
  - >-
    Each family is a short regular expression: a bracket becomes (a|b|c), (?i) ignores letter case, and \b marks the edge
    of a word. Replace ’ with ' first. For the dates, one expression that matches either a term or a date finds both in
    the order in which they stand.
  - >-
    Start with a variable that holds askedTerm, and range over the matches of your term-or-date expression. At a term, put
    it in the variable. At a date, compare the variable with askedTerm by strings.EqualFold: if they are equal, it is a
    guess. Return true if a family matches and there was no guess.
