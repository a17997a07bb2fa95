version: 1
title: Write the ReAct loop
order: 2
points: 10
function: RunAgent
hints:
  - >-
    Split the work in two, as the lesson does. A policy looks at what has happened and picks the next step. A loop
    carries that step out, writes it down, and knows when to stop.
  - >-
    The trace so far is all the memory you need. The searches come first and in order, so the length of the trace says
    which rule applies, and step i holds the value of fact i. If you keep a map instead, ask whether the key is there,
    not whether the value is empty.
  - >-
    Replace a maxSteps of zero or less with 8. While the trace is shorter than maxSteps, pick a step. If it is the finish
    step, give it the last observation, append it and return. Otherwise set its Observation to
    tools[step.Tool](step.Args) and append it. After the loop, return the trace as it is.
