version: 1
title: Write a prompt with optional arguments
order: 3
points: 3
function: StudyPrompt
hints:
  - Start from addAdvisingEmail in the lesson's server.go. Get the full example right first, and then take one argument away at a time.
  - >-
    request.Params.Arguments is a map of strings, and gives "" for one that is left out. Trim each value first, and
    blank and missing become the same case. strconv.Atoi reads a whole number, and fails on anything else.
  - >-
    In the handler, find the course or return an error such as: there is no course "X". Use "4" if weeks is empty, convert it,
    and return an error with the word weeks and the typed text if that fails or is outside 1 to 15. Build the first two
    sentences, and add the third only if focus is not empty.
