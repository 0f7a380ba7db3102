id: menu
title: Menu
kind: flow
why: These are the exercises. None is required, and any can be left half-way.
steps:
  - id: choose
    type: choice
    ask: [What would you like to do?, Which would you like?]
    options_from: exercises
    options:
      - {key: privacy, label: Settings, detail: change your country or what is stored and shared}
      - {key: talk, label: Just talk, synonyms: ["no", nothing, none], detail: write whatever is on your mind}
    otherwise: talk
  - {type: run, when: {choose: talk}, module: talk, values: {moment: arriving}, next: end}
  - {type: run, module: "{choose.key}"}
