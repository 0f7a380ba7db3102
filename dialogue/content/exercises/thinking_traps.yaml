id: thinking_traps
title: Thinking traps
about: spot a habit of mind that makes things look worse
position: 3
why: Every mind takes shortcuts, and more of them under strain. Naming one makes it easier to catch next time.
recap: "The thought: “{thought:brief}”"
steps:
  - id: thought
    type: text
    reflect: thought
    ask: What's a thought that has been bothering you? Write it just as it sounds in your head.
    hint: It might start with “I always”, “they think” or “I should”.
  - {id: like, type: recall, fact: like_thought, of: thought}
  - {type: say, text: "You had a thought like this {like.day}. What helped then was: “{like.balanced}”"}
  - {id: likely, type: recall, fact: likely_traps, of: thought}
  - {type: say, text: "There may be some {likely.names} in it. That's only a guess from the wording."}
  - id: traps
    type: choice
    several: true
    ask: Do any of these fit? Pick as many as you like, or none.
    options_from: traps
    options:
      - {key: none, label: None of these, synonyms: [none, "no"]}
  - {type: jump, when: {traps: [none, missing]}, next: no_trap}
  - id: questioned
    type: text
    ask: ["{traps.question}", "What would a fair-minded friend ask you about this thought?"]
    why: A good question does more than being told that a thought is wrong.
  - id: balanced
    type: text
    ask: How could you put the thought now, without the trap?
    hint: Keep whatever is true in it, and leave out the part that goes beyond the facts.
    next: helped
  - id: no_trap
    type: say
    text: Then it may be no trap at all. Some painful thoughts are simply true, and they call for kindness, not argument.
  - id: kind_word
    type: text
    ask: What would you say to a friend who had this thought?
  - {type: say, text: "“{kind_word:brief}”. That goes for you as well.", next: end}
  - id: helped
    type: yes_no
    when: {balanced: given}
    ask: Does that version sit any easier?
    options:
      - {key: "yes", label: "Yes", say: Then it's one to come back to when the old thought returns.}
      - key: "no"
        label: "No"
        say: That's all right. A new thought often makes sense before it feels true. A “thought record” goes deeper, if you want to.
  - type: say
    when: {balanced: given}
    text: |-
      You began with: “{thought:brief}”
      Your new version: “{balanced}”
