version: 1
title: Give the agent a clock
order: 2
points: 3
function: ClockTool
hints:
  - >-
    A moment is not a date until you say where. Both halves need the date on campus, and both need it afresh at each
    call, so write one small function for it inside ClockTool.
  - >-
    now().In(campus) is the same moment on the campus's clocks. To count days, subtract two midnights. Some days on campus
    have 23 or 25 hours, but every day in UTC has 24. A tool with no arguments takes a struct{}.
  - >-
    Take the year, month and day of now().In(campus), and make midnight in UTC of them with time.Date. The tool formats
    that with time.DateOnly. daysUntil reads its date with time.Parse, which also gives midnight in UTC, subtracts today,
    and divides by 24 hours.
