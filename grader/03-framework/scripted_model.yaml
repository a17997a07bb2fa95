version: 1
title: Test an agent with a scripted model
order: 1
points: 10
function: CheckBillingAgent
hints:
  - >-
    A broken agent looks fine until the model does the one thing that it gets wrong. For each guarantee, ask what the
    model must do to put it to the test. Then script that, and build a new agent for each script.
  - >-
    You need two calls in one turn (scripted.Call(...).And(...)) whose results differ, a stuck model (scripted.Loop), and
    a model that fails (scripted.Fail). The answer proves nothing, since you scripted it. Look at model.Requests().
  - >-
    After the run with two calls, check Messages[0] of every request, then that the second request has two tool messages:
    first the balance 128.40, then the date 2026-09-01. After the stuck run, ignore the error and check that there were
    at most 5 requests. Last, use require.ErrorIs twice: on a script that fails at once, and on one that calls a tool first.
