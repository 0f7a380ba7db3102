# Asks about the latest `plan` of any exercise. What did not happen is made smaller, never held against anyone.
id: plan_review
title: Looking back at a plan
kind: flow
recorded: true
why: Looking back at a plan shows what really lifts your mood, which is often not what you'd predict.
steps:
  - {id: planned, type: recall, fact: open_plan, keep: true}
  - {type: jump, when: {planned: missing}, next: end}
  - type: say
    when: {planned.time: given}
    text: "You made a plan {planned.day}: “{planned.what:brief}”, for “{planned.time:brief}”."
  - type: say
    when: {planned.time: missing}
    text: "You made a plan {planned.day}: “{planned.what:brief}”."
  - id: outcome
    type: choice
    ask: [How did it go?, Did you get to it?, Did it happen?]
    hint: Whichever is closest will do, and any of them is fine.
    otherwise: talk
    options:
      - key: done
        label: I did it
        synonyms: ["yes", done, did it, i did, went well, it went well, good, great, well, i went, it was good]
        contains: [i went, i did, i managed, i got it done, it went well, it was nice, it was good, i enjoyed, i rang, i called]
      - key: partly
        label: Partly
        synonyms: [some of it, a bit, sort of, kind of, half, a little]
        contains: [i did some, i did half, i did part, only managed, i started]
      - key: not_yet
        label: Not yet
        synonyms: [later, still to come, not now]
        contains: [not yet, not had a chance, still going to]
        say: Then it stays on the list, and I'll ask another time.
        next: end
      - key: missed
        label: It didn't happen
        synonyms: ["no", i didn't, i didn't do it, didn't do it, i forgot, i couldn't, didn't go, i didn't go]
        contains: [i didn't go, i didn't do, i didn't manage, i didn't get, i couldn't face, i forgot, never got, didn't happen]
        next: obstacle
  - {type: jump, when: {outcome: missing}, next: end}
  - {type: jump, when: {planned.module: problem_solving}, next: effect}
  - id: pleasure
    type: number
    low: 0
    high: 10
    ask: How much did you enjoy it, from 0 (not at all) to 10 (hugely)?
  - id: achievement
    type: number
    low: 0
    high: 10
    ask: And how much of an achievement was it, given how you felt? From 0 to 10.
  - {id: enjoyed, type: compare, value: pleasure, against: "5"}
  - type: say
    when: {enjoyed: [same, higher]}
    text:
      - Well done for doing it, and it's good that you enjoyed it. It may be one to do again.
      - You did it, and you got something out of it. I'll remember it as one that helps.
    next: end
  - type: say
    text:
      - You did it, and that counts whether or not it felt good. Enjoyment often comes back later than action does.
      - Doing it without much reward is the hard part. It tends to take a few goes before the mood follows.
    next: end
  - id: effect
    type: text
    ask: What difference did it make to the problem?
    reflect: past
  - type: say
    text: Whatever it changed, you know more than you did. Say “problem solving” if there's a next step to plan.
    next: end
  - id: obstacle
    type: text
    optional: true
    ask: That happens, and it usually means the step was too big for the day. What got in the way?
  - id: plan
    type: text
    optional: true
    ask: What's a smaller version, so small that you could do it on a bad day? Say “skip” to let this one go.
    hint: If it was a walk, it could be standing outside the door for a minute.
  - {type: say, when: {plan: missing}, text: We'll let that one go., next: end}
  - {id: plan_time, type: text, ask: "When could you do that?"}
  - {type: say, text: "The new plan is “{plan:brief}”. I'll ask about it next time."}
