version: 1
title: Write a typed tool
order: 2
points: 3
function: SectionsTool
hints:
  - >-
    Start from the lesson's days_between. Most of the work is one struct with the right tags.
  - >-
    omitempty in a json tag makes an argument optional, and agent.Enum takes the argument's JSON name. An int field
    reads 0 both when the model wrote 0 and when it wrote nothing. Which type can tell the two apart?
  - >-
    Give the struct two strings and a *int, each with a json and a jsonschema tag. In the function, start from 1 and
    take the pointer's value if it is not nil. Return agent.Failure if that is negative, and otherwise search's
    results. End the call of agent.NewTool with agent.Enum("term", terms...).
