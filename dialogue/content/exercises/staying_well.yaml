id: staying_well
title: Staying well
about: write down your early signs and what helps, for harder times
position: 11
living: true
why: Hard patches come back from time to time. They're easier to catch early with a plan that you made on a clearer day.
recap: |-
  Your plan for staying well:
  Early signs: {signs}
  Risky situations: {situations}
  What helps: {helps}
  Who helps: {people}
steps:
  - {id: known, type: recall, fact: what_helped}
  - {type: set, when: {signs: missing, situations: missing, helps: missing, people: missing}, values: {part: all}, next: from_signs}
  - type: say
    text: |-
      Your plan for staying well:
      Early signs: {signs}
      Risky situations: {situations}
      What helps: {helps}
      Who helps: {people}
  - id: part
    type: choice
    ask: Would you like to change any of it?
    options:
      - {key: none, label: Leave it as it is, synonyms: ["no", done, leave it], next: end}
      - {key: signs, label: Early signs}
      - {key: situations, label: Risky situations}
      - {key: helps, label: What helps}
      - {key: people, label: Who helps}
  - {type: jump, when: {part: missing}, next: end}
  - id: from_signs
    type: say
    when: {part: [all, signs]}
    text: |-
      From your own records:
      Warning signs in your safety plan: {known.signs}
      Thinking traps you've picked: {known.traps}
  - id: signs
    type: text
    when: {part: [all, signs]}
    ask: What are the first signs that you're slipping? Think of sleep, thoughts, and things you stop doing.
  - {type: say, when: {part: [all, situations]}, text: "One situation from your thought records: “{known.situation:brief}”."}
  - id: situations
    type: text
    when: {part: [all, situations]}
    ask: Which situations or times of year tend to be hard for you?
  - type: say
    when: {part: [all, helps]}
    text: |-
      From your own records:
      Things you planned and did: {known.activities}
      A thought that helped: “{known.balanced}”
  - {id: helps, type: text, when: {part: [all, helps]}, ask: "What helps, that you'd want to be reminded of?"}
  - {type: say, when: {part: [all, people]}, text: "In your safety plan you named: {known.people}"}
  - {id: people, type: text, when: {part: [all, people]}, ask: "Who helps, and what could you ask of them?"}
  - type: say
    text: |-
      Here it is. Say “staying well” to read or change it.
      Early signs: {signs}
      Risky situations: {situations}
      What helps: {helps}
      Who helps: {people}
