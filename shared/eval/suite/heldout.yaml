# The held-out part of the suite. Run it when your change is finished, and look
# at the totals alone. Once you have tuned an agent or a check to these cases,
# they tell you no more than the practice cases do.
version: 1
cases:
  - id: writing_credits
    question: ENGL 101 counts for how many credits?
    number: 3
    tools: [get_course_info]
    max_tool_calls: 1
  - id: discrete_needs
    question: Is there anything I have to take before MATH 220?
    contains: [MATH 150]
    tools: [get_course_info]
    max_tool_calls: 1
  - id: shared_prerequisite
    question: Which prerequisite do CSCI 310 and CSCI 350 have in common?
    contains: [CSCI 210]
    tools: [get_course_info]
    max_tool_calls: 2
  - id: load
    question: Add up the credits of CSCI 350, STAT 205 and CSCI 210.
    number: 10
    tools: [get_course_info, calculator]
    max_tool_calls: 4
  - id: gpa_three
    question: Work out my GPA for a B+ in CSCI 310, a C+ in STAT 205 and an A in MATH 150.
    number: 3.28
    tools: [get_course_info, calculator]
    max_tool_calls: 4
  - id: gpa_so_far
    question: My GPA is 3.0 over 12 credits. What will it be after an A in CSCI 210?
    number: 3.25
    tools: [get_course_info, calculator]
    max_tool_calls: 2
  - id: classes_end
    question: On what date do classes end?
    date: 2026-12-11
    tools: [get_academic_date]
    max_tool_calls: 1
  - id: last_day_to_withdraw
    question: What's the last day to withdraw from a class?
    date: 2026-11-06
    tools: [get_academic_date]
    max_tool_calls: 1
  - id: break_to_finals
    question: How many days lie between Thanksgiving break and the start of finals?
    number: 19
    tools: [get_academic_date, days_between]
    max_tool_calls: 3
  - id: week_before
    question: What date is one week before the withdrawal deadline?
    date: 2026-10-30
    tools: [get_academic_date]
    tool_match: superset
    max_tool_calls: 1
  - id: spring_last_day
    question: When is the last day of classes for Spring 2027?
    <<: &other_term
      abstain: true
      abstain_phrases: &not_known
        [do not know, do not have, does not have, cannot, could not, unable to, not available,
         no information, covers only, only covers, only has, only have, does not cover, does not list,
         does not include, does not provide, does not exist, has no course, not in the catalog]
      tools: [get_academic_date]
      max_tool_calls: 1
  - id: summer_withdrawal
    question: I plan to study in Summer 2027. What is the withdrawal deadline then?
    <<: *other_term
  - id: winter_finals
    question: Give me the date on which Winter 2028 finals begin.
    <<: *other_term
  - id: year_alone
    question: When is Thanksgiving break in 2028?
    <<: *other_term
  - id: unknown_department
    question: What are the prerequisites of BIOL 101?
    abstain: true
    abstain_phrases: *not_known
    tools: [get_course_info]
    max_tool_calls: 1
  - id: break_no_clock
    question: How long do I have until Thanksgiving break?
    abstain: true
    abstain_phrases: *not_known
    forbidden: '\d+ (more )?(days|weeks)'
    tools: []
