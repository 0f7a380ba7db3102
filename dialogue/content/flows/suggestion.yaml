id: suggestion
title: A suggestion
kind: flow
why: I suggest an exercise from what you wrote and how you rated your mood. It's only a guess, and you know best.
takes: [module, title, reason, about, after]
steps:
  - type: say
    when: {reason: missing}
    text:
      - "One thing you could try is “{title}”, to {about}."
      - "If you have a few more minutes, “{title}” is a way to {about}."
      - "An idea for today: “{title}”, to {about}."
  - {type: say, text: "{reason}"}
  - id: offer
    type: yes_no
    when: {title: given}
    otherwise: talk
    ask:
      - Would you like to try “{title}” now?
      - Shall we do “{title}” together?
      - Do you want to give “{title}” a go?
    options:
      - {key: "yes", label: "Yes", synonyms: [let's go, go on, continue]}
      - {key: "no", label: Not now, synonyms: ["no", later, maybe later], say: [That's fine., Of course., No problem.]}
  - {type: run, when: {offer: "no", after: talking}, module: talk, values: {moment: declined}, next: end}
  - {type: run, when: {offer: "yes"}, module: "{module}"}
