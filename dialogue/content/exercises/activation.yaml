id: activation
title: Plan an activity
about: pick one small thing to do, and a time to do it
aliases: [behavioural activation, behavioral activation]
position: 4
why: Low mood says to wait until you feel like it. It usually works the other way round. You do one small thing first, and the wanting comes later.
steps:
  - {type: run, module: plan_review}
  - {id: helped, type: recall, fact: what_helped}
  - {type: say, text: "Things you've planned and done before: {helped.activities}."}
  - id: routine
    type: text
    optional: true
    ask: Let's list a few things, with commas between them. First, what everyday things have slipped lately? Washing, cooking or getting outside, say.
    why: A mix of routine, necessary and enjoyable things keeps a week in balance.
    hint: You don't have to want to do it. It could be as small as opening the curtains, brushing your teeth or making a drink.
  - id: necessary
    type: text
    optional: true
    ask: What needs doing that you've been putting off?
    hint: One message to answer, one letter to open or one plate to wash is plenty.
  - id: enjoyable
    type: text
    optional: true
    ask: And what do you enjoy, or used to?
    hint: Low mood takes the pleasure out of things, so think of what you used to like. A song, a bath, a programme, five minutes outside.
  - id: hardest
    type: choice
    among: [routine, necessary, enjoyable]
    otherwise: own_words
    ask: Which of those feels hardest? That one can wait.
  - id: easiest
    type: choice
    among: [routine, necessary, enjoyable]
    otherwise: own_words
    without: hardest
    ask: And which feels easiest?
    why: Starting with an easy one makes it likely to happen, and that makes the next one easier too.
  - id: plan
    type: text
    ask:
      - Let's start with “{easiest:brief}”. What exactly will you do? Make it small enough for a bad day.
      - What's one small thing you could do? Make it small enough for a bad day.
    hint: Five minutes is plenty. One song, one plate, or to the end of the street and back.
  - type: say
    when: {plan: missing}
    text: No plan today, then. Having thought about it is a start.
    next: end
  - id: plan_time
    type: text
    ask: When will you do it? A day and a rough time is enough.
    why: A plan with a time is far more likely to happen than one without.
  - type: say
    text: |-
      Your plan: “{plan}”
      When: “{plan_time:brief}”
  - type: say
    text:
      - You don't have to feel like it, or enjoy it. Next time I'll ask how it went, and any answer will be fine.
      - Just see what happens. I'll ask next time, and it's fine if it didn't work out.
