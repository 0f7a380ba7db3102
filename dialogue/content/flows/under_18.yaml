id: under_18
title: Under 18
kind: flow
why: The programme is for adults, but every message is still checked for signs that you're in danger.
steps:
  - id: open
    type: text
    reflect: open
    suggestions: [Help, Grounding, Safety plan]
    ask:
      - You can say “help” for people to talk to, “grounding” to steady yourself, or “safety plan”.
      - “Help”, “grounding” and “safety plan” are here whenever you want them.
      - I'm made for adults, so there's only so much I can do. For anything that's weighing on you, a parent, teacher or doctor is a good place to start.
      - If I have your age wrong, tell me how old you are. Otherwise, “help” shows people you can talk to.
