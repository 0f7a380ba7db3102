# Opens on top of an exercise, for someone who has taken up the offer of a pause.
id: pause
title: A pause
kind: flow
anytime: true
why: Looking closely at something painful can stir it up, and a short break makes it easier to go on.
steps:
  - id: resting
    type: choice
    ask:
      - Take as long as you like. Your place is kept. Would something steadying help? You can also say “stop” and leave the rest for another day.
      - There's no hurry, and your place is kept. Pick one of these when you're ready, or say “stop” to leave it for another day.
    options:
      - {key: breathing, label: Breathing, detail: a minute of long breaths out, synonyms: ["yes", breathe]}
      - {key: grounding, label: Grounding, detail: steady yourself with what's around you}
      - key: go_on
        label: Carry on
        detail: back to the same question
        synonyms: ["no", ready, i'm ready, resume, continue, go on, keep going, back, go back, i'm back, i'm okay now, better now]
        next: end
  - {type: run, module: "{resting.key}"}
