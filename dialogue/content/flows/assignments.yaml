# What a clinician has asked for. It is an offer, and saying no costs nothing.
id: assignments
title: From your clinician
kind: flow
why: A clinician whom you share with asked me to bring this up. Whether you do it is up to you.
steps:
  - {id: asked, type: recall, fact: assigned}
  - {type: jump, when: {asked: missing}, next: end}
  - type: say
    when: {asked.every_days: missing}
    text: "{asked.by} has suggested “{asked.title}” for you."
  - {type: say, text: "{asked.by} would like you to answer the {asked.title} every {asked.every_days} days."}
  - {type: say, text: "They added: “{asked.message}”"}
  - {type: say, when: {asked.due: "no"}, text: "It isn't due yet, so I'll ask when it is.", next: more}
  - id: offer
    type: yes_no
    when: {asked: given}
    ask: Would you like to do it now?
    otherwise: talk
    options:
      - {key: "yes", label: "Yes", synonyms: [now, let's go, go on]}
      - key: "no"
        label: Not now
        synonyms: ["no", later, maybe later, tomorrow, another time]
        say: That's fine. I'll ask another day, and it's always in the menu.
  - {type: run, when: {offer: "yes"}, module: "{asked.module}", next: more}
  - {type: say, text: "Also suggested, for whenever it suits you: {asked.others}."}
  - {type: jump, next: end}
  - {id: more, type: run, module: assignments}
