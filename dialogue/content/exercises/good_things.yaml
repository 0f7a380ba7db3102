id: good_things
title: Three good things
about: notice what went right today, however small
position: 10
calm_only: true
why: The mind holds on to what went wrong and lets the rest slide. This doesn't cancel the hard things. It makes sure that the good ones get counted too.
steps:
  - {id: last, type: recall, fact: previous}
  - {type: say, text: "One that you noted {last.day}: “{last.first:brief}”."}
  - id: first
    type: text
    optional: true
    ask: What's one thing that went well today, or was just a little bit good?
    hint: A hot drink counts. So does getting through something.
  - type: say
    when: {first: missing}
    text: Some days nothing comes to mind, and there's no need to force it. If today was hard, you can tell me about that instead.
    next: end
  - {id: first_felt, type: text, ask: "How did it feel at the time?"}
  - id: first_why
    type: text
    ask: Why did it happen? Include any part that you played.
    why: Seeing what led to a good moment makes it easier to have another.
  - {id: second, type: text, optional: true, ask: "What's a second good thing? Say “skip” if one is enough today."}
  - {type: jump, when: {second: missing}, next: summary}
  - {id: second_felt, type: text, ask: "And how did that one feel?"}
  - {id: second_why, type: text, ask: "What made it possible?"}
  - {id: third, type: text, optional: true, ask: "And a third?"}
  - {type: jump, when: {third: missing}, next: summary}
  - {id: third_felt, type: text, ask: "What was that like?"}
  - {id: third_why, type: text, ask: "Why do you think it came about?"}
  - id: summary
    type: say
    text: |-
      Today also held this:
      “{first:brief}”
      “{second:brief}”
      “{third:brief}”
