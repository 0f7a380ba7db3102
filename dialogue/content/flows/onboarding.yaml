id: onboarding
title: Setting up
kind: flow
why: These few questions set things up, so that I give you the right help lines and keep only what you want kept.
takes: again
steps:
  - type: say
    when: {again: missing}
    text: A few quick questions first. You only answer them once.
  - id: adult
    type: yes_no
    ask: Are you 18 or over?
    why: Moodwell is made for adults. Someone younger deserves help that is made for them.
    required: true
    sets: adult
    options:
      - {key: "yes", label: "Yes", synonyms: [obviously, yes obviously, clearly, very much so, well over, unfortunately, sadly, i'm an adult]}
      - {key: "no", label: "No", synonyms: [hell no, god no, not yet]}
  - {type: say, when: {again: given, adult: "yes"}, text: "Thank you, and sorry for the interruption. “Resume” goes back to any exercise that was open.", next: end}
  - id: country
    type: choice
    ask: Which country are you in? It's only so that I can give you the right help lines.
    options_from: countries
    otherwise: elsewhere
    sets: country
  - type: say
    when: {country: elsewhere}
    text: I don't have a number for where you are, so if you need one I'll point you to findahelpline.com.
    next: placed
  - {type: say, when: {country: given}, text: "Help lines set to: {country}. Say “back” if that's wrong."}
  - {id: placed, type: jump, when: {adult: "no"}, next: done}
  - type: say
    when: {person.keep_days: given}
    text: Next, about storing. Here, anything you let me store is deleted after {person.keep_days} days, apart from a safety plan or staying-well plan.
  - id: storage
    type: yes_no
    ask: >-
      May I store what you write? It lets me remember what helped, and gives you a mood history. It stays on the
      computer that runs Moodwell, where whoever runs it could read it. If you say no, the chat still works and
      none of your words are kept.
    why: What you write here is health information, so it's stored only if you agree.
    hint: I need a clear yes or no for this one. Until you say yes, nothing you write is stored.
    sets: storage
  - type: say
    when: {person.storage: "no"}
    text: >-
      Then I'll keep only your name, these answers, when you were last here and, if we ever talk about your safety,
      a reminder to ask how you are. Say “settings” to change that.
    next: done
  - id: sharing
    type: yes_no
    ask: >-
      If you have a clinician who uses this Moodwell, would you like to share with them? They see nothing until you
      accept their invitation and choose what to share. From then on they'd also see any conversation we have about
      your safety. They would read it later, never live.
    why: A clinician may see your entries only if you agree to it separately.
    sets: sharing
    options:
      - {key: "yes", label: "Yes"}
      - key: "no"
        label: "No"
        synonyms: [n/a, not applicable, hell no]
        contains: [don't have, haven't got, have no, no clinician, no therapist, no doctor, not seeing, don't see, doesn't apply]
  - id: research
    type: yes_no
    ask: May your ratings and scores be used for research, without your name? Saying no changes nothing here.
    why: Research needs its own consent.
    sets: research
  - type: say
    text: Thank you. Say “settings” whenever you want to change any of that.
  - {id: done, type: run, module: first_visit}
