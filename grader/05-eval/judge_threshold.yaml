version: 1
title: Choose a judge's threshold
order: 4
points: 3
function: JudgeThreshold
hints:
  - >-
    Work the example on paper. For each threshold, count the good answers that pass and the false passes. What happens
    to both counts as the threshold comes down?
  - >-
    Write a helper that counts the false passes at one threshold, over all the answers. That needs no sorting, and equal
    scores take care of themselves. The best threshold is always the score of a good answer, so try only those.
  - >-
    For each good answer, count the answers that are not good and score at least as much. If that is within the limit,
    its score is allowed. Return the lowest allowed score, or false if there is none.
