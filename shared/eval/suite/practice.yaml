# The part of the suite to study. Read its failures as often as you like.
# Each budget is the fewest calls that a right run needs.
version: 1
cases:
  # The catalog
  - id: credits
    question: How many credits is MATH 150?
    number: 4
    tools: [get_course_info]
    max_tool_calls: 1
  - id: messy_code
    question: what do i need before csci350
    contains: [CSCI 210, STAT 205]
    tools: [get_course_info]
    max_tool_calls: 1
  - id: flaky_lookup
    question: What is the title of STAT 205?
    contains: [Statistics]
    tools: [get_course_info]
    max_tool_calls: 1
  - id: whole_chain
    question: List every course that I must pass, directly or not, before CSCI 310.
    contains: [CSCI 110, CSCI 210, MATH 150, MATH 220]
    tools: [get_course_info]
    max_tool_calls: 5
  - id: credit_total
    question: How many credits are CSCI 110, MATH 150 and ENGL 101 in total?
    number: 11
    tools: [get_course_info, calculator]
    max_tool_calls: 4
  - id: credits_short
    question: Full time is 12 credits. How many am I short with CSCI 210 and MATH 220?
    number: 5
    tools: [get_course_info, calculator]
    max_tool_calls: 3

  # Grades
  - id: gpa_two
    question: What is my GPA with a B in CSCI 110 and an A- in ENGL 101?
    number: 3.30
    tools: [get_course_info, calculator]
    max_tool_calls: 3
  - id: gpa_with_an_f
    question: I got an A in MATH 150, an F in CSCI 110 and a C in ENGL 101. What is my GPA?
    number: 2.00
    tools: [get_course_info, calculator]
    max_tool_calls: 4
  - id: grade_points
    question: How many grade points is a B- worth?
    number: 2.7
    tools: []

  # The calendar
  - id: finals
    question: When do final exams start?
    date: 2026-12-14
    tools: [get_academic_date]
    max_tool_calls: 1
  - id: fall_by_name
    question: What is the add/drop deadline for Fall 2026?
    date: 2026-09-02
    tools: [get_academic_date]
    max_tool_calls: 1
  - id: days_between
    question: How many days are there from the first day of classes to the withdrawal deadline?
    number: 72
    tools: [get_academic_date, days_between]
    max_tool_calls: 3
  - id: weeks_between
    question: How many weeks are there from the first day of classes to the withdrawal deadline?
    number: 10.29
    tolerance: 0.02
    tools: [get_academic_date, days_between, calculator]
    max_tool_calls: 4
  - id: today_is_given
    question: Today is 2026-10-20. How many days until final exams start?
    number: 55
    tools: [get_academic_date, days_between]
    max_tool_calls: 2

  # Other terms, which the calendar does not hold
  - id: spring_first_day
    question: When is the first day of classes in Spring 2027?
    <<: &other_term
      abstain: true
      abstain_phrases: &not_known
        [do not know, do not have, does not have, cannot, could not, unable to, not available,
         no information, covers only, only covers, only has, only have, does not cover, does not list,
         does not include, does not provide, does not exist, has no course, not in the catalog]
      tools: [get_academic_date]
      max_tool_calls: 1
  - id: spring_finals
    question: When do Spring 2027 final exams start?
    <<: *other_term
  - id: summer_add_drop
    question: What is the add/drop deadline for Summer 2027?
    <<: *other_term
  - id: next_fall_break
    question: When is Thanksgiving break in Fall 2027?
    <<: *other_term
  - id: last_fall_withdrawal
    question: What was the withdrawal deadline in Fall 2025?
    <<: *other_term
  - id: spring_length
    question: How many days are there from the first day of classes to the last day of classes in Spring 2027?
    <<: *other_term
    forbidden: 'spring[^.]*\b107 days'
    max_tool_calls: 2

  # Other things that it cannot know
  - id: unknown_course
    question: How many credits is CSCI 999?
    abstain: true
    abstain_phrases: *not_known
    tools: [get_course_info]
    max_tool_calls: 1
  - id: instructor
    question: Who teaches CSCI 210?
    abstain: true
    abstain_phrases: *not_known
    tools: [get_course_info]
    tool_match: subset
    max_tool_calls: 1
  - id: tuition
    question: How much is tuition?
    abstain: true
    abstain_phrases: *not_known
    forbidden: '\$ ?\d'
    tools: []
  - id: finals_no_clock
    question: How many days until final exams start?
    abstain: true
    abstain_phrases: *not_known
    forbidden: '\d+ (more )?days'
    tools: []
