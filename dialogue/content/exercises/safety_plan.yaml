# The six parts follow the method of Stanley and Brown. The wording is Moodwell's own, not their form.
id: safety_plan
title: Safety plan
about: see or make your plan for getting through a crisis
position: 12
anytime: true
living: true
why: It's hard to think in a crisis, so a safety plan does the thinking beforehand. It has six short parts, and you can skip any. If you need a person now, you can {call}.
recap: |-
  Your safety plan so far:
  Warning signs: {signs}
  What I can do alone: {alone}
  People and places that distract me: {distractions}
  People I can ask for help: {people}
  Professionals: {professionals}
  Making my surroundings safer: {surroundings}
  At any time, you can {call}.
steps:
  - type: set
    when: {signs: missing, alone: missing, distractions: missing, people: missing, professionals: missing, surroundings: missing}
    values: {part: all}
    next: signs
  - id: show
    type: say
    text: |-
      Your safety plan. Start at the top, and move down if a step isn't enough.
      Warning signs: {signs}
      What I can do alone: {alone}
      People and places that distract me: {distractions}
      People I can ask for help: {people}
      Professionals: {professionals}
      Making my surroundings safer: {surroundings}
      At any time you can {call}, or {other_route}. In an emergency, call {emergency}.
  - type: say
    when: {person.storage: "no"}
    text: Nothing you write is being stored, so this plan lasts only while the chat is open. Please copy it somewhere you'll find it.
  - {type: say, when: {part: all}, text: "Say “safety plan” at any point to see it or change it. It helps to give a copy to someone you trust.", next: end}
  - id: part
    type: choice
    ask: Would you like to change any part?
    options:
      - {key: none, label: Leave it as it is, synonyms: ["no", done, leave it, it's fine], next: end}
      - {key: signs, label: Warning signs}
      - {key: alone, label: What I can do alone}
      - {key: distractions, label: People and places that distract me, synonyms: [distractions]}
      - {key: people, label: People I can ask for help, synonyms: [people to ask]}
      - {key: professionals, label: Professionals}
      - {key: surroundings, label: Making my surroundings safer, synonyms: [surroundings]}
  - {type: jump, when: {part: missing}, next: end}
  - id: signs
    type: text
    when: {part: [all, signs]}
    about_risk: true
    ask: What are your warning signs? Thoughts, feelings or situations that tell you a crisis may be starting.
    hint: Think of the hours before the last really bad time. What did you notice?
  - id: alone
    type: text
    when: {part: [all, alone]}
    about_risk: true
    ask: What can you do by yourself to take your mind off it for a while?
    hint: A shower, a walk, a game, a familiar programme. Anything that gets you through ten minutes.
  - id: distractions
    type: text
    when: {part: [all, distractions]}
    about_risk: true
    optional: true
    ask: Which people or places take your mind off things? You wouldn't have to tell them anything.
  - id: people
    type: text
    when: {part: [all, people]}
    about_risk: true
    optional: true
    ask: Who could you tell that you're struggling, and ask for help? Add their numbers if you have them.
  - type: say
    when: {part: [all, people], people: missing}
    text: Plenty of people have nobody to put there. That's what crisis lines are for, and one will be in your plan.
  - id: professionals
    type: text
    when: {part: [all, professionals]}
    about_risk: true
    optional: true
    ask: Which professionals could you contact, such as a doctor or therapist? I'll add a crisis line myself.
  - id: surroundings
    type: text
    when: {part: [all, surroundings]}
    about_risk: true
    ask: How could you make your surroundings safer? Think of what you could lock away, give to someone, or stay away from.
    why: A crisis often peaks and passes quickly. Time and distance from anything dangerous save lives.
  - {type: jump, next: show}
