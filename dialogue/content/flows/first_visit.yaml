id: first_visit
title: First visit
kind: flow
why: These are the things that I go through once with everyone.
steps:
  - type: say
    when: {person.adult: "no"}
    text: >-
      Thank you for being honest. Moodwell's programme is made for adults, so I can't offer it to you, but how you feel
      matters just as much. Please talk to an adult you trust, such as a parent, a teacher or a doctor. You can also
      {young_line}, or {call}.
  - {type: run, when: {person.distress: "no"}, module: safety, values: {cause: routine}}
  - {type: jump, when: {person.adult: "no"}, next: end}
  - {type: run, when: {person.wish: given}, module: "{person.wish}", next: end}
  - {type: jump, when: {person.distress: "yes"}, next: end}
  - {type: run, module: questionnaires}
  - type: say
    text: Let's start with a check-in. At any point you can say “skip”, “back”, “stop” or “menu”.
  - {type: run, module: check_in}
