version: 1
title: Score a run's route and answer
order: 1
points: 10
function: ScoreRun
hints:
  - The three fields do not depend on each other. Work out one at a time, and ask of each what an empty run gives.
  - >-
    For ToolsOK, first collect the Tool of every step in a slice of strings. Package slices can compare two slices, and
    takes nil and empty to be equal, which reflect.DeepEqual does not.
  - >-
    ToolsOK is slices.Equal of your list and expectedTools. AnswerOK is true if the run has a step and the Observation at
    index len(run)-1 == expectedAnswer; test the length first. Steps is len(run).
