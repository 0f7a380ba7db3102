id: good_things
title: Three good things
about: notice what went right today, however small
position: 10
calm_only: true
why: The mind holds on to what went wrong and lets the rest slide. This doesn't cancel the hard things. It makes sure that the good ones get counted too.
steps:
  - {id: last, type: recall, fact: previous}
  - {type: say, text: "Here's one you wrote down {last.day}: “{last.first:brief}”."}
  - id: first
    type: text
    optional: true
    ask: What's one thing that went well today, or was just a little bit good?
    hint: A hot drink counts. So does getting through something.
  - type: say
    when: {first: missing}
    text: We'll leave this exercise for another day. If you'd like to tell me what's been hard instead, you can.
    next: end
  - {id: first_felt, type: text, ask: "How did it feel at the time?"}
  - id: first_why
    type: text
    ask: What helped it happen? Give yourself credit for any part you played.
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
      Here's what was good today:
      “{first:brief}”
      “{second:brief}”
      “{third:brief}”
