version: 1
title: Answer, or admit that you cannot
order: 2
points: 10
function: AnswerOrFallback
hints:
  - Only one step of the run matters. Which one, and is it always there?
  - >-
    There are two ways to have no right answer: the run is empty, or its last observation is not the expected one. Do not
    look at the step's Tool, and do not trim or lower-case anything.
  - >-
    If len(run) is 0, or the Observation at index len(run)-1 differs from expectedAnswer, return "unable to answer".
    Otherwise return that observation.
