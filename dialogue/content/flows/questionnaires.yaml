id: questionnaires
title: Questionnaires that are due
kind: flow
why: The same few questions, two weeks apart, show change that is hard to see from one day to the next.
steps:
  - {id: due, type: recall, fact: due_questionnaire, every_hours: 68}
  - {type: jump, when: {due: missing}, next: end}
  - type: say
    when: {due.day: missing}
    text: A short questionnaire gives you a starting point, so that you can see later what has changed. It can wait if this isn't the moment.
  - {type: say, text: "You last answered the {due.title} {due.day}, so it's due again."}
  - id: offer
    type: yes_no
    when: {due: given}
    ask: Would you like to do the {due.title} now, to {due.about}? It takes about two minutes.
    otherwise: talk
    options:
      - {key: "yes", label: "Yes", synonyms: [now]}
      - key: "no"
        label: Not now
        synonyms: ["no", later, maybe later, tomorrow, another time]
        say: That's fine. I'll ask another day, and it's always in the menu.
  - {type: jump, when: {offer: ["no", missing]}, next: end}
  - {type: run, module: "{due.module}"}
  - {id: also_due, type: recall, fact: due_questionnaire}
  - id: offer_next
    type: yes_no
    when: {also_due: given}
    ask: There's also the {also_due.title}, to {also_due.about}. Would you like to do it now?
    otherwise: talk
    options:
      - {key: "yes", label: "Yes", synonyms: [now]}
      - {key: "no", label: Not now, synonyms: ["no", later, maybe later, tomorrow], say: I'll ask another day.}
  - {type: run, when: {offer_next: "yes"}, module: "{also_due.module}"}
