version: 1
title: Write cases for a new tool
order: 3
points: 3
function: WriteCases
hints:
  - >-
    A case checks only what it names. Go down the list of faults, and ask of each which check would notice it: the
    answer, the tools or the budget. Then ask whether a good agent would still pass that check.
  - >-
    Contains wants every one of its phrases, in any order. Number reads "four" as well as "4". By default Tools refuses
    any tool that it does not list, and ToolMatch can loosen that. Number and MaxToolCalls are pointers, and new(2) is a
    pointer to 2.
  - >-
    For the rooms, set Contains to course.Rooms, Tools to get_course_sections with eval.Superset, and a budget of 2. For
    the credits, set Number to new(float64(course.Credits)), Tools to get_course_info alone, and a budget of 1.
