version: 1
title: Send each failure to whoever can mend it
order: 3
points: 3
function: LookUpBalance
hints:
  - >-
    An error may be wrapped, so == and a type assertion will miss it. And some errors fit two rows of the table: which
    row should you test first?
  - >-
    Use errors.Is for the three named errors, and errors.As or errors.AsType to get at a StatusError's Code. Test for
    an abort first, then for a transient failure, then for an expected one.
  - >-
    Set code to the StatusError's Code, or 0 if there is none. Then switch: a fraud hold, 401 or 403 gives
    agent.Abort(err); a timeout, 429 or 500 and up gives err; no account or 400 and up gives agent.Failure with err's
    text; the default is agent.Abort(err).
