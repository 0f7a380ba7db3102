# Where the conversation rests between exercises. Anything written here is met with a reflection.
id: talk
title: Talking
kind: flow
why: Putting a feeling into words often takes some of its force away, and it tells me what might help.
takes: moment
steps:
  - id: open
    type: text
    when: {moment: arriving}
    reflect: open
    mood: true
    suggestions: [Check in, Menu]
    hint: Say “check in” and I'll ask a few simple questions.
    ask:
      - How are things? Tell me in your own words, or say “check in”.
      - What's today been like? Write anything, or say “check in”.
      - How are you doing? You can just tell me, or say “check in”.
      - What's on your mind? Or say “check in”, and I'll ask the questions.
      - How has it been since you were last here? Tell me, or say “check in”.
  - id: more
    type: text
    when: {moment: [talking, declined]}
    reflect: open
    mood: true
    suggestions: [Check in, Menu]
    hint: Say “menu” to try an exercise, or leave it there.
    ask:
      - Say more if you'd like to, or “menu” for something to try.
      - What else is on your mind?
      - What matters most to you just now?
      - Is there more you'd like to say?
      - Tell me more, if you want to.
      - Go on, if there's more.
  - id: anything
    type: text
    when: {moment: missing}
    reflect: open
    mood: true
    suggestions: [Check in, Menu]
    hint: Say “menu” to see the exercises, or leave it there.
    ask:
      - You can leave it there, tell me what's on your mind, or say “menu”.
      - If there's anything else, just write it. “Menu” shows the exercises.
      - That can be all for now, or you can keep writing.
      - Anything else on your mind? It's also fine to stop here.
  - {type: jump, when: {open: missing, more: missing, anything: missing}, next: end}
  - {id: like, type: recall, fact: like_thought, of: [open, more, anything], every_hours: 20}
  - type: say
    text: "This sounds close to a thought you worked through {like.day}. What helped then was: “{like.balanced}”"
  # Someone who has just turned a suggestion down is not handed another.
  - id: route
    type: recall
    when: {moment: [arriving, talking, missing]}
    fact: route
    of: [open, more, anything]
    every_hours: 1
  - type: run
    when: {route: given}
    module: suggestion
    values: {module: "{route.module}", title: "{route.title}", reason: "{route.reason}", after: talking}
    next: end
  - {type: run, module: talk, values: {moment: talking}}
