version: 1
title: Trim a chat to a budget
order: 4
points: 3
function: TrimHistory
hints:
  - >-
    Before you change anything, you need three things: a copy, the chat's size, and the place where the unread results
    begin.
  - >-
    slices.Clone gives a copy whose messages you can change by index. The marker has a size too, so shortening a result
    saves its length less the marker's.
  - >-
    Add up len(Content), and note the index of the last message that is not a tool's. Go through the messages before
    that index. If the size is over budget, the Role is "tool" and the Content is longer than the marker, replace it in
    the copy and take the saving off the size.
