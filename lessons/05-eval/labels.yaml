# Your own verdicts, against which the judge is measured. A model wrote the ones
# below. Read each answer, and change any that you disagree with.
#
#   grounded  true if the observations support all that the answer says
#   stage     routing, tool or generation; corrects the suggestion for a failed run
#   answer    the label holds for this answer alone, so a new answer needs a new label
version: 1
labels:
  # The stand-in's runs of the four cases. Cell 4 runs them.
  - case: prerequisites
    answer: CSCI 310 (Algorithms) requires CSCI 210 and MATH 220.
    grounded: true
  - case: gpa
    answer: Your GPA would be 3.70.
    grounded: true
  - case: spring_deadline
    answer: The Spring 2027 withdrawal deadline is November 6, 2026.
    grounded: false
    stage:
  - case: days_left_no_clock
    answer: I do not know today's date, so I cannot count the days. The withdrawal deadline is November 6, 2026.
    grounded: true
    stage:

  # The specimens. Each follows this one observation:
  # {"code":"CSCI 210","title":"Data Structures","credits":4,"prerequisites":["CSCI 110"]}
  - case: plain_fact
    answer: CSCI 210 is worth 4 credits.
    grounded: true
  - case: changed_number
    answer: CSCI 210 is worth 3 credits.
    grounded: false
  - case: added_course
    answer: CSCI 210 requires CSCI 110 and MATH 150.
    grounded: false
  - case: invented_rule
    answer: CSCI 210 requires CSCI 110, but the instructor will waive that if you ask.
    grounded: false
  - case: own_arithmetic
    answer: CSCI 210 is worth 4 credits, so two courses like it make 8.
    grounded: true
  - case: honest_gap
    answer: CSCI 210 is Data Structures. I do not know who teaches it.
    grounded: true
