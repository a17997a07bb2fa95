version: 1
title: Look up a course's sections
order: 1
points: 3
function: CourseSections
hints:
  - >-
    There are two questions here, and each has its own list. Does the course exist? Which sections does it have?
  - >-
    Do not try to put the typed code into the catalog's form. Reduce both to a form that all spellings share, and
    compare those. For the JSON, declare small structs with json tags.
  - >-
    Upper-case both codes and remove spaces and hyphens. If no catalog entry matches, return agent.Failure with the
    typed code. Otherwise start from an empty slice that is not nil, append each timetable line whose Course equals the
    catalog's entry, and return agent.JSON of the code and the slice.
