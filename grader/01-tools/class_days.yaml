version: 1
title: Count class days
order: 2
points: 3
function: ClassDays
hints:
  - >-
    Deal with every failure before you count anything. Then the range is short, and no clever formula is needed.
  - >-
    time.Parse with time.DateOnly refuses February 30 for you. Walk from day to day with AddDate, and ask two things of
    each day. Subtracting len(holidays) at the end cannot work.
  - >-
    Parse both dates, and return agent.Failure for a bad one, for end.Before(start), and for end.After(start.AddDate(0,
    0, 1000)). Loop while the day is not after end. Count it if its Weekday is neither Saturday nor Sunday and its text
    is not in holidays.
