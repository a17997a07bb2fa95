version: 1
title: Build a finer fence
order: 4
points: 3
function: FetchFence
hints:
  - >-
    Never search the address as text. Give it to url.Parse and judge the parts. Refuse the four bad kinds first, and only then
    look at the rules.
  - >-
    The parts that you need are Scheme, User, Port(), Hostname() and Path, which is already decoded. Cut each rule at
    its first slash into a host and a path. Ask what else ends in "riverview.example", and what else starts with "/go".
  - >-
    For a wildcard, drop the * but keep the dot, and use strings.HasSuffix on the lower-case host; otherwise use ==. A
    path fits if the rule has none, or it equals the rule's, or it starts with the rule's and then a slash. To find "..",
    split Path at its slashes and look for that segment.
