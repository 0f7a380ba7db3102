# When a guess at a feeling's cause may be said back. The <parts> are in parts.yml.

# Nothing is quoted from a message that has one of these: means, violence, sex, insults, crude words, the body, death.
never: >-
  pills?, tablets?, meds, medication, overdos\w*, rope, noose, guns?, rifle, pistol, knife, knives, blades?, razors?, bleach, poison\w*, bridge, roof, cliff, tracks, wrists?,
  suicid\w*, self harm\w*, cut myself, cutting, blood, bleed\w*, scars?, relaps\w*, kill\w*, die, died, dies, dying, dead, death, murder\w*, funeral, passed away, cancer, abortion,
  abus\w*, assault\w*, rap(e|ed|ist), molest\w*, grop\w+, harass\w*, stalk\w*, threat\w*, violen\w+, bruis\w+, forced?, touch(ed|es|ing) me,
  (hit|hits|hitting|beat|beats|slap\w*|punch\w*|kick\w*|shov\w+|push\w*|grab\w*|chok\w+|hurt|hurts|spat (at|on)) (me|us|him|her|my|the (kids?|baby)), threw <few>at me,
  sex\w*, porn\w*, naked, nudes?, (call|calls|called|calling) me (?!back|in|into|to|at|on|from|up|about|yesterday|today|last|this)\w+,
  (said|says|saying|say|told me|tells me|telling me|thinks?|thought|wrote|texted) (that )?(i am|i was|i will|i would|i look|i should|i do not|i can not|i never|you|nobody|no one|everyone),
  (told|tells) me to (go|shut|get), hates? me, <slur>, fat, weight, weigh\w*, calories, binge\w*, purg\w+, starv\w+, freak, lazy, jerk, crazy, psycho, moron, retard\w*, trash, pig, cow, slut, whore,
  fag\w*, dyke, tranny, nigg\w+, \w*fuck\w*, \w*shit\w*, bitch\w*, bastard, cunt, dick, prick, twat, wanker, ass, arse, asshole, arsehole, crap\w*, piss\w*, my fault

# How a statement that can stand alone begins.
opens: >-
  i, we, my, our, the, a, an, he, she, they, his, her, their, someone, somebody, nobody, no one, one of, some, there (was|were|is|are), work, school, people, <person>,
  <when>, <did>, \w+ed, went, left, woke, slept, spent, fell

# After this, "and I" begins no new statement: "my sister and I argued".
half_a_subject: (^|(when|after|since|that|<when>) )(<who>|\w+)$

# It was cut short.
dangles: (a|an|the|my|our|your|their|and|or|but|so|because|if|when|that|which|who|of|to|with|for|from|at|as|i|we|he|she|they|is|was|are|were|am|very|really|just|than)$

# A feeling, a belief, a wish or a reference to something else is not what happened.
no_event: >-
  feel, feels, felt, feeling, feelings, mood, myself, i (\w+ )?(think|guess|suppose|wonder|wish|hope|want|need|hate|miss|should|deserve), ^i (can|could)(?! not), can not wait, moved on, my mind, (do|did) not (really )?know, not sure, maybe, if,
  i (always|never), i (am|was|have been) (not |so |just |really |very |too |still |a |an |bit |pretty )*(\w+)$, (it|that|this) (\w+ )?happen\w*, the same( thing)?, (did|done|do|doing) (it|that)( again)?$,
  you, your, nothing, everything, life

# The feeling came in spite of what happened.
in_spite: anyway, even so, even though, even after, despite, in spite of, regardless, still (feel|felt), (did|does) not help
