version: 1
title: Decide which calls wait for a person
order: 4
points: 3
function: NeedsApproval
hints:
  - >-
    Go gives a zero value for whatever is missing. Find the two places where that would let a call through.
  - >-
    Read the map with two results, to tell an unknown tool from one that only reads. Decode the amount into a *float64,
    to tell a missing one from 0.
  - >-
    Return true if the name is not in the map, and false if its entry is false. Unmarshal the arguments into a struct
    with an Amount *float64. Return true on an error or a nil pointer, and otherwise whether the amount is below 0 or
    above limit.
