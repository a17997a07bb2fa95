version: 1
title: Mend a routing failure with a description
order: 3
points: 3
function: BetterDescription
hints:
  - >-
    A model picks a tool before it has seen any result. All that it has are the name, the description and the schema. From
    those alone, how could it know that this tool can say who teaches a course?
  - >-
    Write down a question that a student might ask of each column, and name each of those things in the description. Do
    not claim more than the tool has: "anything about a course" takes the catalog's questions too.
  - >-
    Two sentences will do. The first says that the tool gives a course's sections, and lists the meeting times, the room,
    the instructor, the free seats and, joined on with +, extra. The second sends credits and prerequisites to
    get_course_info.
