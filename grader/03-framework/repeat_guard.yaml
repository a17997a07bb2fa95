version: 1
title: Stop a call that is made again and again
order: 3
points: 3
function: RepeatGuard
hints:
  - >-
    You write three functions, one inside the next. The first runs once, the second once a run, and the third once a
    call. In which does the map of counts belong?
  - >-
    The map's key needs the tool's name and one spelling of the arguments. json.Marshal writes an object's keys in
    order and without spaces, so decode and encode again.
  - >-
    Inside func(next agent.ToolFunc), declare a mutex and a map. For each call, json.Unmarshal the arguments into an
    any and json.Marshal that, or keep the text if it does not decode. Add one to the count of name and arguments,
    under the mutex. Over the limit, return agent.Failure with the name; otherwise return next(ctx, call).
