id: thought_record
title: Thought record
about: weigh up a painful thought against the facts
position: 2
why: A painful thought can feel like a fact. Writing it down and weighing it up often loosens its grip.
recap: |-
  The situation: “{situation:brief}”
  The thought: “{hottest:brief}”
steps:
  - id: situation
    type: text
    offers_situation: true
    ask:
      - Think of one moment that upset you. It may be what you wrote earlier, “{person.situation}”, but that's only my guess. Say “use that”, or tell me what was happening.
      - Think of one moment that upset you. What was happening?
      - Pick one recent moment when your mood dropped. What was going on?
    why: One specific moment is much easier to look at than everything at once.
    hint: Try the last time your mood dipped. Where were you, and who was there?
  - id: feeling
    type: text
    ask: What did you feel? A word or two is enough.
    why: Naming the feeling lets us see later whether it has shifted.
    hint: Some people would say sad, anxious, angry, ashamed, hurt or numb. Is one of those close?
  - id: thought
    type: text
    reflect: thought
    ask: What went through your mind? Write it as it came, and if there were several thoughts, put them all down.
    why: It's often what we make of an event, as much as the event, that sets off the feeling.
    hint: What did the moment seem to say about you, or about what would happen next?
  - id: strength
    type: number
    low: 0
    high: 100
    ask:
      - You said “{feeling:brief}”. How strong is that feeling, from 0 to 100?
      - How strong is the feeling, from 0 to 100?
    why: We'll rate it again at the end, to see whether this helped.
  - id: hottest
    type: choice
    among: thought
    split: sentences
    otherwise: own_words
    ask: Which of those stings most? Pick one, or put it your own way.
    why: The thought with the most feeling behind it is the one worth the effort.
  - {id: like, type: recall, fact: like_thought, of: [hottest, thought]}
  - type: say
    text: "You had a thought like this {like.day}. What helped then was: “{like.balanced}”"
  - id: form
    type: choice
    ask: We can look at it fully, in about six more questions, or go straight to another way of seeing it. Which suits you?
    options:
      - {key: full, label: Look at it fully, synonyms: [full, fully, long, "yes", the long one, in full]}
      - {key: short, label: Keep it short, synonyms: [short, quick, straight, the short one, short form], next: balanced}
  - id: deeper_thought
    type: text
    optional: true
    reflect: thought
    ask: If that thought were true, what would it mean about you, or what would be the worst of it?
    why: Under a quick thought there's often an older belief, and it helps to see it.
  - id: behaviour
    type: text
    ask: What did you do next, or feel like doing?
    why: What we do in answer to a thought can keep it going.
  - {id: likely, type: recall, fact: likely_traps, of: [thought]}
  - type: say
    text: "There may be some {likely.names} in that thought. That's only a guess, and you'd know best."
  - id: facts_for
    type: text
    ask:
      - You wrote “{hottest:brief}”. What facts back that up? Stick to things that happened or were said. “None” is an answer too.
      - What facts back the thought up? Stick to things that happened or were said. “None” is an answer too.
    why: A balanced view has to be honest about whatever is true in the thought.
  - id: facts_against
    type: text
    ask: And what doesn't fit that thought? Is there anything it leaves out?
    why: A low or anxious mood hides this side, so it has to be looked for on purpose.
    hint: This is the hard one. Has there been an exception, even once? What would a friend point out?
  - id: balanced
    type: text
    ask: What's a fairer way to put it, one that you can really believe? If the thought is simply true, write what you'd say to a friend facing it.
    why: The aim isn't to be positive. It's to be accurate, and no harsher than the facts.
    hint: You could start with “Even though…”, or “It's true that…, and it's also true that…”.
  - id: strength_after
    type: number
    low: 0
    high: 100
    ask: And how strong is the feeling now, from 0 to 100?
  - {id: change, type: compare, value: strength_after, against: strength, margin: 5, keep: true}
  - type: say
    when: {balanced: missing}
    text:
      - A fairer view doesn't always come the first time, least of all while it still hurts. It took something to look at this at all, so go easy on yourself now.
      - It's all right that no kinder version came today. You faced a painful thought and put it into words, and that's the hard part.
  - type: jump
    when: {balanced: missing}
    next: after_effect
  - type: say
    text: |-
      Here's your record.
      Situation: “{situation:brief}”
      Feeling: “{feeling:brief}”
      The thought: “{hottest:brief}”
      A fairer view: “{balanced}”
  - type: say
    when: {change: lower}
    text:
      - The feeling went from {strength} to {strength_after}. It doesn't have to reach zero to have been worth doing.
      - From {strength} down to {strength_after}, and it was your own reasoning that moved it.
      - That's {strength} before and {strength_after} now. The fairer view gets easier to reach with practice.
  - type: say
    when: {change: same}
    text:
      - The feeling hasn't moved much, and that's common. Sometimes it follows later, and sometimes the situation is what needs to change. “Problem solving” can help with that.
      - No real change this time, which doesn't mean you did it wrong. Some feelings fit the facts, and need comfort more than argument.
  - {type: say, when: {change: missing}, text: That was hard work. Come back to the fairer view whenever the old thought turns up.}
  - id: after_effect
    type: say
    when: {change: higher}
    text:
      - It feels worse than when we began. Looking closely at something painful can do that, and it's not a failure. “Grounding” may help it settle, and this could be one to talk over with a person.
      - The feeling has grown stronger, so let's not push. Be easy on yourself for a while. “Breathing” is there if you want it, and so is “help”.
