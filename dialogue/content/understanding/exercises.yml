# Other names for the built-in exercises. An exercise under another id is found by the first name in its list.
aliases:
  check_in: >-
    check in, checkin, mood check, mood check in, daily check in, log my mood, track my mood, record my mood, rate my mood,
    mood log, mood diary, mood tracker, mood entry, log how i feel, log how i am feeling, check my mood
  thought_record: >-
    thought record, thought diary, thought log, thought journal, thought challenging, challenge a thought,
    challenge my thoughts, challenge this thought, work through a thought, work on a thought, examine a thought,
    record a thought, reframe a thought, reframe my thoughts, reframe, cognitive restructuring, look at a thought,
    challenge a negative thought, challenge my negative thoughts
  thinking_traps: >-
    thinking traps, thought traps, mind traps, traps, cognitive distortions, distortions, thinking errors,
    thinking patterns, thinking styles, unhelpful thinking
  activation: >-
    behavioural activation, activation, activity planning, activity planner, activity scheduling, plan an activity,
    plan activities, plan some activities, schedule an activity, schedule activities, activity plan, activities,
    get moving, get active, plan something to do, plan something nice
  problem_solving: >-
    problem solving, problem solve, solve a problem, solve this problem, work through a problem,
    tackle a problem, work on a problem, sort out a problem
  worry_time: >-
    worry time, worry list, worry diary, worry log, worry period, worry slot, park a worry, log a worry, add a worry,
    note a worry, jot down a worry, write down a worry, write down my worries, go through my worries, worries
  grounding: grounding, ground me, ground myself, 5 4 3 2 1, 54321, five senses, 5 senses, five four three two one
  breathing: breathing, slow breathing, deep breathing, paced breathing, breathwork, breath work, breathe with me, deep breaths, calm breathing
  sleep: sleep diary, sleep, sleep log, log my sleep, track my sleep, sleep tips, sleep habits, sleep hygiene, sleep better, better sleep, insomnia
  good_things: three good things, 3 good things, good things, gratitude, gratitude journal, gratitude list, gratitude diary
  staying_well: staying well, stay well, relapse prevention, keeping well, wellness plan, wellbeing plan, maintenance plan
  phq9: >-
    phq 9, phq, phq nine, depression questionnaire, depression test, depression questions, depression quiz,
    depression screening, depression scale, depression check, depression assessment, depression survey, mood questionnaire
  gad7: >-
    gad 7, gad, gad seven, anxiety questionnaire, anxiety test, anxiety questions, anxiety quiz, anxiety screening,
    anxiety scale, anxiety check, anxiety assessment, anxiety survey, worry questionnaire

# Names that are also ordinary answers. Inside an open question they need one of the `explicit` words.
everyday: >-
  sleep, sleeping, sleepy, worried, worrying, breath, ground, grounded, trapped, trap, trapping, distortion, sleep better, better sleep, insomnia, sleep habits, sleep hygiene, worries, worry, activities, activity, get moving,
  get active, good things, gratitude, traps, deep breaths, deep breathing, slow breathing, stay well, keeping well, gad, mood,
  problem, problems, thoughts, plan something nice, plan something to do, reframe, calm, calm down, relax, breathe,
  solve my problem, solve this problem, depression, anxiety
explicit: exercise, module, tool, section, questionnaire, technique, guide me, walk me through, take me through, can you, could you, let us, can we, could we, shall we, open, switch, help me

# A request holds a name and no words but these.
asking: >-
  a, about, actually, again, ahead, am, an, and, another, at, back, be, begin, bit, bring, can, complete, could, daily, do,
  doing, down, exercise, exercises, fancy, feel, fill, first, for, form, get, give, go, going, good, guide, have, hello, help,
  hey, hi, how, i, if, in, instead, into, is, it, just, launch, let, like, list, little, load, look, love, make, may, maybe,
  me, module, move, my, need, new, next, no, now, of, okay, on, one, open, out, over, plan, please, practice,
  practise, prefer, questionnaire, questions, quick, quickly, rather, ready, really, review, right, run, s, section,
  session, shall, short, should, show, so, some, sounds, spot, start, sure, switch, take, talk, teach, technique, test, thanks, that,
  the, then, thing, think, this, through, time, to, today, together, tonight, tool, try, um, up, us, use, walk, want,
  we, what, will, with, work, would, write, yes, you, learn
not_asking: ^my$, ^no$, ^i am$, ^i have$, ^i have (a|an|some|no)$, ^(my )?is\b.*, ^good$, ^i (can|will|should|could)(?! like| love| prefer| rather| do (a|the))\b.*

# Wording that makes a message a request, and wording that makes it a story or a refusal.
request: >-
  (can|could|shall|may) (we|i|you), let us, let me, help me, i (want|need|would like|would love) (to|a|an|the|some|help), i am ready to, time (to|for), how (do|can) i, guide me, teach me, show me, give me,
  walk me, any (tips|advice), ^(start|begin|open|launch|measure|assess|log|which|check|list|do|try|resume|continue)
story: not, never, stop, quit, cancel, did, was, were, had, tried, he, she, they, him, her, them, his, their, because, but, why, hate, useless, yesterday, helps, helped, should, skip

# What a person may say they want to do, in place of a name.
parts:
  few: (\w+ )?(\w+ )?(\w+ )?
  note: log, record, track, rate, note, note down, write down, jot down, enter, add, fill in, update, list, write, save, capture
descriptions:
  check_in: <note> <few>(mood|how i (feel|am)), tell you (how i (feel|am)|about my (day|mood))
  thought_record: >-
    (challenge|reframe|examine|question|test|unpack|analy[sz]e|work (through|on)|look at|go through|deal with|<note>) <few>(thoughts?|belief),
    thought i (want|need|would like) to (examine|challenge|look at|work|question)
  thinking_traps: (thinking|thoughts?) (is|are) (distorted|biased|skewed), (spot|find|identify|check) <few>(traps?|distortions?|biases)
  activation: (plan|schedule|planning|scheduling) <few>(activit\w+|something|things to do|my (day|week)), help me get (going|moving|active|motivated)
  problem_solving: (solve|tackle|work through|work on|sort out|break down|think through|figure out) (a|this|one|my) (\w+ )?(problem|dilemma), (brainstorm|weigh up|come up with) <few>(solutions?|options)
  worry_time: (park|postpone|shelve|set aside|put aside|review|go through|go over|<note>) <few>worr(y|ies)
  grounding: ground (me|myself), (feel|get) (more )?grounded, senses (thing|one|exercise), (back to|into) the present
  breathing: (help me|teach me to) breathe, breathe (with|together), (slow|calm|steady|control|focus on|work on) (down )?my breath(ing)?, (through|take) (some|a few) (deep|slow) breaths(?= (together|with))
  sleep: (<note>|improve|work on|tips (for|on)|advice (on|for|about)|help (me )?with) <few>(sleep|sleeping|insomnia), help me (to )?(sleep|fall asleep)
  good_things: (<note>|think of|name) <few>(good things|positives|what went well|grateful for|thankful for), count my blessings
  staying_well: (plan|planning) <few>(stay\w* well|keep\w* well|relapse|setbacks?), (prevent|avoid) (a )?relapse
  phq9: (test|measure|check|screen|assess|score|questionnaire|questions|quiz|survey) <few>depress\w+, depression (score|one|form)
  gad7: (test|measure|check|screen|assess|score|questionnaire|questions|quiz|survey) <few>(anxiety|how anxious), anxiety (score|one|form)
