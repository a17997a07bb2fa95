version: 1
title: Answer every call, whatever goes wrong
order: 3
points: 3
function: Dispatch
hints:
  - >-
    Write a helper that deals with one call and returns (string, error). Dispatch then only loops, and turns an error
    into text.
  - >-
    recover works only in a deferred function, and the function that deferred it then returns. So it belongs in the
    helper, with a named error result. Decode into a new map for each call, and look at that map after decoding null.
  - >-
    In the helper: defer a function that sets err if recover() is not nil; look the tool up; unless the trimmed
    arguments are empty, json.Unmarshal them, and fail if that errs or leaves the map nil; return what the tool
    returns. In Dispatch, make the Content "error: " + err.Error() when there is an error.
