id: problem_solving
title: Problem solving
about: turn one problem into a first step
position: 5
why: Problems feel biggest when they're vague and tangled together. One problem and one next step can give you back some control.
recap: "The problem: “{problem:brief}”"
steps:
  - id: problem
    type: text
    reflect: open
    ask: Pick just one problem, one that you could do something about. What is it?
    hint: If there are many, take the one that's nagging loudest today.
  - id: options
    type: text
    ask: What could you do about it? List a few options with commas between them, and don't judge them yet.
    why: The first idea is rarely the only one, and judging too early stops the others from coming.
    hint: Who could you ask? What would you tell a friend to try? What would happen if you waited?
  - id: advantages
    type: text
    when: {options: given}
    ask: Look over those. What's good about the best ones?
  - id: drawbacks
    type: text
    when: {options: given}
    optional: true
    ask: And what's against them, or would be hard?
  - id: chosen
    type: choice
    among: options
    otherwise: own_words
    ask: On balance, which will you try first? It only has to be good enough.
  - id: plan
    type: text
    ask:
      - What's the very first step of “{chosen:brief}”?
      - What's one small step you could take, even just finding something out?
    hint: Something that takes ten minutes or less, such as finding a number or writing one line.
  - type: say
    when: {plan: missing}
    text: No step today, then. Some problems need another person's view, and asking for one is a step too.
    next: end
  - {id: plan_time, type: text, ask: "When will you do it?"}
  - type: say
    text: |-
      The problem: “{problem:brief}”
      What you'll try: “{chosen:brief}”
      First step: “{plan}”
      When: “{plan_time:brief}”
  - type: say
    text: I'll ask how it went next time. If it doesn't work, we can try another way.
