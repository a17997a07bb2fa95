version: 1
title: Decide what the loop does next
order: 1
points: 3
function: Route
hints:
  - >-
    The three rules are in order of rank. Which one overrules the others?
  - >-
    Look at choice.FinishReason only to find the two bad endings. After that, go by the length of
    choice.Message.ToolCalls, and then by the text.
  - >-
    Use one switch. A reason of length or content_filter gives "fall back". Then len(choice.Message.ToolCalls) > 0
    gives "run tools". Then a Content that strings.TrimSpace leaves empty gives "fall back". All else is "answer".
