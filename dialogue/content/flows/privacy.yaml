id: privacy
title: Settings
kind: flow
aliases: [privacy settings, change settings, change my country, change consent, withdraw consent, delete my data]
why: You decide what is stored and who may see it, and you can change your mind at any time.
steps:
  - type: say
    text: "Storing what you write: {person.storage}. Sharing with a clinician: {person.sharing}. Research: {person.research}."
  - type: say
    when: {person.keep_days: given}
    text: Stored entries and exercises are deleted after {person.keep_days} days, apart from a safety plan or staying-well plan.
  - type: say
    when: {person.in_study: "yes"}
    text: You're in a study. Turning storing or research off takes you out of it, and deleting also erases your answers to it.
  - id: change
    type: choice
    ask: What would you like to change?
    options:
      - {key: nothing, label: Nothing, synonyms: ["no", done], next: end}
      - {key: country, label: Country}
      - {key: storage, label: Storing what I write, synonyms: [storage]}
      - {key: sharing, label: Sharing with a clinician}
      - {key: research, label: Research}
      - {key: erase, label: Delete what is stored, synonyms: [delete, erase]}
  - id: country
    type: choice
    when: {change: country}
    ask: Which country are you in?
    options_from: countries
    otherwise: elsewhere
    sets: country
  - type: say
    when: {change: [storage, sharing, research], person.adult: "no"}
    text: Nothing you write is stored or shared while you're under 18.
    next: end
  - type: say
    when: {change: [sharing, research], person.storage: "no"}
    text: Nothing you write is being stored, so there's nothing to share. Turn storing on first.
    next: end
  - id: storage
    type: yes_no
    when: {change: storage}
    ask: May I store what you write? It stays on the computer that runs Moodwell, where whoever runs it could read it.
    sets: storage
  - id: sharing
    type: yes_no
    when: {change: sharing}
    ask: >-
      May any clinician whose invitation you have accepted see what you chose to share, and conversations about your
      safety? A no hides everything from them at once.
    sets: sharing
    options:
      - {key: "yes", label: "Yes"}
      - key: "no"
        label: "No"
        synonyms: [n/a, not applicable, hell no]
        contains: [don't have, haven't got, have no, no clinician, no therapist, no doctor, not seeing, don't see, doesn't apply]
  - id: research
    type: yes_no
    when: {change: research}
    ask: May your ratings and scores be used for research, without your name?
    sets: research
  - type: say
    when: {storage: "no"}
    text: From now on nothing you write is stored. To remove what is there already, say “settings” and choose to delete it.
  - id: erase
    type: choice
    when: {change: erase}
    ask: This deletes your mood history, exercises, safety plan and safety conversations. It can't be undone.
    sets: erase
    options:
      - {key: "no", label: Keep it, synonyms: ["no", cancel], say: Nothing was deleted., next: end}
      - {key: "yes", label: Delete everything, synonyms: [delete, "yes"], say: It has all been deleted., next: end}
  - {type: say, when: {change: given}, text: Done.}
