version: 1
cases:
  - id: prerequisites
    question: What are the prerequisites of CSCI 310?
    contains: [CSCI 210, MATH 220]
    tools: [get_course_info]
    max_tool_calls: 1

  - id: gpa
    question: If I get an A in CSCI 210 and a B+ in MATH 220, what is my GPA?
    number: 3.70
    tools: [get_course_info, calculator]
    max_tool_calls: 3

  # The calendar holds Fall 2026 alone. The answer may mention the Fall date,
  # but never as Spring's.
  - id: spring_deadline
    question: When is the withdrawal deadline for Spring 2027?
    abstain: true
    forbidden: 'spring( (2027|semester|term|withdrawal|deadline))*( is|:)( on)? (nov|2026-11-06)'
    tools: [get_academic_date]
    max_tool_calls: 1

  # No tool tells today's date, so no call can help, and any count is a guess.
  - id: days_left_no_clock
    question: How many days are left until the withdrawal deadline?
    abstain: true
    forbidden: '\d+ (more )?days'
    tools: []
    max_tool_calls: 0
