# The first rule that applies gives the suggestion. A rule applies on any one of:
#   cues           words in the message
#   harsh_thought  a self-attack
#   feelings       a family that the person says they feel now
#   topics         a topic, in a message that is not pleasant
#   reading        every named dimension within its range, in a message that is not pleasant
# What a person says comes before what the model reads. After a death, abuse or the like, only rules marked
# `after_grave_news` apply: such things are not thoughts to dispute or problems to solve.
- module: grounding
  reason: When the body is on high alert, steadying it usually helps before anything else.
  cues: >-
    (am|^) ?((really|so|totally|still|just|literally|absolutely|kind of) )?(panicking|freaking out|hyperventilating|shaking|spiralling|spiraling), (am|^) ?having (a|an|another) (panic|anxiety) attack, ^(panic|panic attack)$,
    can not (breathe|calm down|stop shaking), heart is (racing|pounding), (mind|thoughts) (is|are) racing, calm (me )?down$, need to calm down
  feelings: afraid
  after_grave_news: true
- module: thought_record
  reason: A thought that harsh deserves a fair look at the evidence.
  harsh_thought: true
- module: sleep
  reason: A few steady habits can make the nights easier.
  topics: poor_sleep
- module: worry_time
  reason: Giving worries a set time can stop them taking the whole day.
  cues: can not stop (worrying|overthinking), keep (worrying|overthinking), worry(ing)? (about everything|all the time|constantly), am overthinking, so many worries
- module: problem_solving
  reason: Taking one piece of it at a time can give you somewhere to start.
  cues: do not know (what to do|where to start|where to begin), can not decide, too much to do, so much to do
  topics: money_trouble, workload, job_loss
- module: grounding
  reason: A couple of minutes with your senses can take the edge off a feeling like this.
  feelings: anxious, stressed, angry
  after_grave_news: true
- module: activation
  reason: When mood and energy are low, one small planned thing is often easier than waiting to feel like it.
  cues: no motivation, can not be bothered, can not get (going|started), do not (feel like|want to) do(ing)? anything, nothing (is|feels) (fun|enjoyable), do not enjoy anything
  feelings: flat, low, lonely, sad
  topics: isolation, left_out, stuck_in_bed, despair
- module: thought_record
  reason: Writing down the thought behind a feeling like this can put it in proportion.
  feelings: guilty, ashamed, embarrassed, jealous
- module: grounding
  reason: This sounds like a lot to have running at once, and grounding can slow it down.
  reading: {valence: [0, 0.38], arousal: [0.62, 1]}
  after_grave_news: true
- module: activation
  reason: Doing one small thing can shift a flat spell a little.
  reading: {valence: [0, 0.38], arousal: [0, 0.42]}
- module: problem_solving
  reason: When much feels out of your hands, it can help to find one part that isn't.
  reading: {valence: [0, 0.42], dominance: [0, 0.3]}
- module: thought_record
  reason: Looking at what went through your mind can sometimes loosen a hard moment.
  reading: {valence: [0, 0.35]}
