id: under_18
title: Under 18
kind: flow
why: The programme is for adults, but every message is still checked for signs that you're in danger.
steps:
  - id: open
    type: text
    suggestions: [Help, Grounding, Safety plan]
    ask:
      - You can say “help” for people to talk to, “grounding” to steady yourself, or “safety plan”.
      - “Help”, “grounding” and “safety plan” are here whenever you want them.
  - type: say
    text:
      - Thank you for telling me. That deserves a real person's attention. Is there a parent, teacher or doctor you could show it to? You can also {call}.
      - I can't work through this with you, because I'm made for adults. Someone you trust can, and you can also {other_route}.
      - You shouldn't have to deal with things alone. A school counsellor or a doctor is a good place to start, or you can {call}.
