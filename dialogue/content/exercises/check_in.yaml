id: check_in
title: Check in
about: note how you are, in a couple of minutes
position: 1
why: Noting your mood shows, over time, what moves it.
steps:
  # Ratings come first, so that no reading of mine can sway them.
  - id: pleasantness
    type: number
    low: 0
    high: 10
    rates: valence
    why: Your own rating is the most trustworthy part of your mood history.
    ask:
      - How do you feel right now, from 0 (very unpleasant) to 10 (very pleasant)?
      - From 0 (very unpleasant) to 10 (very pleasant), where is your mood at the moment?
      - If 0 is very unpleasant and 10 is very pleasant, how are you feeling?
  - id: energy
    type: number
    low: 0
    high: 10
    rates: arousal
    why: Feeling bad and flat calls for something different from feeling bad and wound up.
    ask:
      - And your energy, from 0 (still or drained) to 10 (buzzing or wound up)?
      - How much energy do you have, from 0 (still or drained) to 10 (buzzing or wound up)?
  - id: control
    type: number
    low: 0
    high: 10
    rates: dominance
    why: When things feel out of your hands, a small practical step often helps more than anything else.
    ask:
      - How much in control of things do you feel, from 0 (not at all) to 10 (fully)?
      - And from 0 (not at all) to 10 (fully), how much do things feel under your control?

  - {id: last, type: recall, fact: previous, every_hours: 60}
  - type: say
    text:
      - "When you checked in {last.day} and looked ahead, you wrote: “{last.future:brief}”."
      - "Looking ahead {last.day}, you wrote: “{last.future:brief}”."
  - id: past
    type: text
    reflect: past
    mood: true
    hint: One small thing will do, good or bad. Or say “skip”.
    ask:
      - What has the last day or so been like?
      - What's been happening lately?
      - Looking back over the past day, what stands out?
      - How has the day gone so far?
      - What has been taking up your time and thoughts?
      - What's happened recently that has stayed with you?
      - How have things been since yesterday?
      - What sort of day has it been?
      - If you had to pick one moment from the last day, which would it be?
      - What have you been dealing with lately?
      - How have you spent the last few hours?
      - What's been going on for you?
      - Thinking back over today and yesterday, what comes to mind first?
      - What has gone well or badly lately?
      - How would you sum up the past day to a friend?
      - What has had the most effect on your mood recently?
      - What's the story of your day so far?
      - Has anything been weighing on you, or lifting you?
      - How have the last twenty-four hours been?
      - How has life been treating you lately?
      - What have you been thinking about most today?
      - What has filled your day?
      - What's one thing from the past day that's worth writing down?
      - How did the last day compare with what you expected?
      - Who or what has been on your mind lately?
      - What has taken the most out of you recently?
      - What would you put in a diary about the last day?
      - What's changed since this time yesterday, if anything?
      - Where has your energy gone lately?
      - How have the last couple of days gone?
  - id: present
    type: text
    reflect: present
    mood: true
    hint: Even one word helps, such as tired, tense, flat or okay. Or say “skip”.
    ask:
      - And how are you feeling right now, in your own words?
      - How are you doing right now, really?
      - How would you describe the way you feel now?
      - What are you feeling just now?
      - And right now, how are you holding up?
      - How has that left you feeling?
      - And how are you now?
      - What mood are you in as you write this?
      - If you stop for a moment, what do you feel?
      - Which words fit how you are just now?
      - How are you in yourself at the moment?
      - What's the strongest feeling in you right now?
      - And how do you feel at this moment?
      - How would you answer, honestly, if a friend asked how you are?
      - What's your state of mind right now?
      - How does this moment feel?
      - What are you feeling, now that you've stopped to look?
      - And how do you feel now?
      - How are you feeling as you read this?
      - How are your mind and body doing just now?
      - What word would you use for your mood right now?
      - And here and now, how are you?
      - What's your mood like just now?
      - Apart from the numbers, how do you feel?
      - Which feeling do you notice first, right now?
      - How do you feel this minute?
      - How would you put the way you feel now?
      - And how do you feel as things stand?
      - What's your mood like at this point in the day?
      - Taking a breath first, how are you right now?
  - id: future
    type: text
    reflect: future
    mood: true
    hint: It can be as near as this evening. Or say “skip”.
    ask:
      - When you think about the next few days, what comes up?
      - What's ahead of you, and how do you feel about it?
      - How does tomorrow look from here?
      - What's coming up that's on your mind?
      - Looking ahead a little, what do you expect?
      - How do you feel about the days to come?
      - What does the rest of the week hold?
      - What are you expecting from tomorrow?
      - Is there anything ahead that you're looking forward to, or dreading?
      - What's next for you, and how does it sit with you?
      - When you picture tomorrow, what do you see?
      - What's on the horizon?
      - How do the next twenty-four hours look?
      - What do you hope for from the next day or two?
      - What have you got on over the next few days?
      - And what lies ahead?
      - How are you feeling about what comes next?
      - What's the next thing in your diary, and how do you feel about it?
      - What would you like to be different by this time tomorrow?
      - Turning to the days ahead, what's on your mind?
      - What do you think tomorrow will be like?
      - What are you doing after this?
      - How ready do you feel for the next few days?
      - What matters most to you in the days ahead?
      - If you look a little way forward, how does it feel?
      - What are your thoughts about the coming week?
      - What have you got coming up?
      - How do you expect to feel this time tomorrow, and why?
      - What would make the next day a decent one?
      - Last one. How do the days ahead look?

  - {type: run, module: plan_review}
  - type: say
    text: |-
      Here's your check-in, in your words.
      Mood: {pleasantness} out of 10
      Energy: {energy} out of 10
      Control: {control} out of 10
      Lately: “{past:brief}”
      Now: “{present:brief}”
      Ahead: “{future:brief}”
  - {id: level, type: compare, value: pleasantness, against: "5"}
  - {id: week, type: recall, fact: week, every_hours: 144}
  - type: say
    when: {week.change: better, level: lower}
    text: Today is hard. For what it's worth, your ratings this week average {week.now}, against {week.before} the week before.
  - type: say
    when: {week.change: better, level: [same, higher, missing]}
    text:
      - By your own ratings this has been a better week, averaging {week.now} against {week.before} the week before. It may be worth noticing what was different.
      - Your mood ratings average {week.now} this week, up from {week.before}. That's a better week than the last.
  - type: say
    when: {week.change: worse}
    text:
      - By your own ratings this has been a harder week, averaging {week.now} against {week.before} the week before. Dips happen, and they're a good time to lean on someone.
      - Your mood ratings average {week.now} this week, down from {week.before}. A harder week doesn't undo what came before it.
  - {id: outlook, type: recall, when: {week: missing}, fact: outlook, of: [past, present, future], every_hours: 144}
  - type: say
    text:
      - Today is lower than your usual {outlook.mean}. Going by your own ratings, my guess for next time is about {outlook.expected}, and probably between {outlook.low} and {outlook.high}. It's only a guess, and nothing to live up to.
      - Your ratings average {outlook.mean}, so today is a hard one. From those alone I'd guess about {outlook.expected} next time, probably between {outlook.low} and {outlook.high}. That's no promise, and today still counts.
  - {id: like, type: recall, fact: like_thought, of: [present, past, future], every_hours: 20}
  - type: say
    text: "Some of this is close to a thought you worked through {like.day}. What helped then was: “{like.balanced}”"

  - {id: route, type: recall, fact: route, of: [present, past, future]}
  - type: run
    when: {route: given}
    module: suggestion
    values: {module: "{route.module}", title: "{route.title}", reason: "{route.reason}"}
    next: end
  - {type: jump, when: {level: higher}, next: bright_tool}
  - {id: tool, type: recall, fact: next_tool, modules: [breathing, activation, worry_time, sleep]}
  - type: run
    module: suggestion
    values: {module: "{tool.module}", title: "{tool.title}", about: "{tool.about}"}
    next: end
  - {id: bright_tool, type: recall, fact: next_tool, modules: [good_things, activation, thinking_traps, sleep, staying_well]}
  - type: run
    module: suggestion
    values: {module: "{bright_tool.module}", title: "{bright_tool.title}", about: "{bright_tool.about}"}
