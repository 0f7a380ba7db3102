id: worry_time
title: Worry time
about: park worries now, and sort them at a set time
position: 6
why: Worries spread to fill the day. Writing them down for one set time lets you put them aside until then, and many fade while they wait.
steps:
  - {id: last, type: recall, fact: previous}
  - {type: set, values: {slot: "{last.slot}"}}
  - {id: first, type: recall, fact: next_worry}
  - {type: jump, when: {first: missing}, next: worry}
  - id: mode
    type: choice
    when: {first: given}
    ask: "Worries on your list: {first.count}. Do you want to add one, or is it time to go through them?"
    options:
      - {key: sort, label: Go through them, synonyms: [review, sort, it's time], next: waiting}
      - {key: jot, label: Add a worry, synonyms: [add, add one, jot]}

  - id: worry
    type: text
    optional: true
    reflect: thought
    ask: What's the worry? One line is enough.
    hint: Many start with “What if…”.
  - {type: jump, when: {worry: missing}, next: slot_known}
  - {id: jotted, type: log, of: worry}
  - id: then
    type: choice
    ask:
      - It's written down, so you don't have to keep going over it. Shall we leave it for worry time, add another, or look at it now?
      - That one is safely on the list. Would you like to leave it there for now, add another, or go through them?
    options:
      - {key: park, label: Leave it for worry time, synonyms: ["no", done, leave it, park it, that's all, later]}
      - {key: more, label: Add another, synonyms: [another, more, add], next: worry}
      - {key: sort, label: Go through them now, synonyms: [now, review], next: waiting}
  - {id: slot_known, type: jump, when: {last.slot: given}, next: parked}
  - id: slot
    type: text
    ask: When could your daily worry time be? Fifteen minutes is enough, and not just before bed.
  - id: parked
    type: say
    text:
      - Your worry time is “{slot:brief}”. If a worry comes back before then, remind yourself that it's written down, and turn to what's in front of you. Say “worry time” when it's time.
      - If a worry comes back, remind yourself that it's written down, and turn to what's in front of you. Say “worry time” when you're ready to go through them.
    next: end

  - {id: waiting, type: recall, fact: next_worry}
  - {type: say, when: {waiting: missing}, text: "That's the whole list, and worry time is over. Do something different now, even for a minute.", next: end}
  - id: verdict
    type: choice
    ask: ["You wrote “{waiting.worry:brief}”. How does it look now?", "How does that worry look now?"]
    options:
      - key: faded
        label: It has faded
        synonyms: [gone, faded, it's fine now]
        say: [Then it comes off the list., "Crossed off. That's one less to carry."]
      - {key: solve, label: I can do something about it, synonyms: [act, solve it, do something]}
      - key: let_go
        label: It's out of my hands
        synonyms: [nothing i can do, let it go, can't control it]
        say:
          - Then more thinking won't settle it, however much it matters. Take one slow breath out, and leave it unanswered for now.
          - That's the hard kind. When it returns, you can tell yourself “that's the worry again”, and go back to what you were doing.
  - {type: say, when: {verdict: missing}, text: We'll leave the rest for another time., next: end}
  - {id: action, type: text, when: {verdict: solve}, ask: "What's one thing you'll do about it, and when?"}
  - {id: sorted, type: log, of: [waiting, verdict, action], next: waiting}
