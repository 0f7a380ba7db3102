# The words that the intent classifier ignores, merges or takes as signs.

# Dropped before comparing.
padding: >-
  please, um, umm, uh, er, erm, hmm, hm, oh, ah, ugh, well, actually, just, okay, sorry, hey, so, really, maybe, lol, now,
  right now, then, hang on, hold on, wait, honestly, to be honest, even, exactly, anyway, i think, i guess, literally,
  can we, could we, shall we, may i, can i, could i, let us, let me, i would like to, i want to, can you, could you,
  would you, will you, is it okay if we, is it okay if i, do you mind if we, do you mind if i, the, a, an, alright

# Words that mean the same here. Each is read as the first of its line.
alike:
  - bot, robot, chatbot, chat bot, ai, machine, computer, program, programme, algorithm, automated, chatgpt, software, script, artificial
  - human, human being, person
  - real, actual, live, genuine
  - therapist, counsellor, counselor, doctor, psychologist, clinician, gp, psychiatrist
  - boss, employer, parents, family, insurance, insurer, school, police, company, government, partner, wife, husband
  - anyone, anybody, someone, somebody, other people, others, anyone else, someone else
  - see, read, view, access, look at, sees, reads
  - stored, saved, recorded, kept, logged, tracked
  - store, save, record, track
  - private, confidential, anonymous, secure, secret, encrypted
  - data, information, info, answers, messages, entries, responses, details, replies, notes
  - chat, conversation, session, chats, conversations
  - talking, speaking, chatting, texting
  - talk, speak
  - previous, prior, earlier, preceding
  - question, step, prompt
  - exercises, activities, tools, modules
  - options, choices
  - resume, unpause
  - carry on, keep going
  - change, edit, fix, redo, amend, update, revise, alter, modify, retype, rewrite
  - bye, goodbye, bye bye, byebye, good bye, cheerio
  - hello, hi, hiya, heya, howdy, hullo, greetings, yo, helo
  - thanks, thank you, cheers, many thanks
  - helpline, helplines, hotline, hotlines, help line, crisis line, crisis lines, lifeline
  - safety plan, crisis plan, safetyplan, emergency plan, saftey plan
  - misunderstood, misread, misheard, misunderstand, misunderstanding, misinterpreted
  - understand, get what i mean, get what i am saying
  - point, purpose
  - clue, foggiest, faintest
  - answer, reply, response
  - blank, empty, unanswered
  - call, ring, phone, dial
  - show, display, bring up, pull up
  - quit, abandon, ditch, terminate
  - undo, revert, scratch, erase
  - thing, stuff, things
  - supposed to, meant to
  - wrong, incorrect, inaccurate

# A message with one of these, and none of the next list, is about this conversation. It may be worded more freely.
about_this_chat: >-
  (are|do|will) you(?= (\w+ )?(real|human|store|save|keep|share|sell|record|asking|recording|storing|saving|sharing)), why (do|are) you (ask|want|need), you (already|just|keep|said|asked|misunderstood), (this|that|the|these|next|last|previous|another|different|other|same|earlier) (exercises?|questions?|steps?|chat|conversation|app|session|section), exercises, this one, that one,
  (my|last|previous|that) (answers?|reply|response|messages?|data|entries), (can|could|shall) we, let us, menu, safety plan, crisis (plan|line|numbers?), helplines?, hotlines?, bot, robot, chatbot, ai, real person, a human,
  typo, i (type|typed|write|enter|entered|clicked|pressed), answer(ing|ed)? (this|that), (what|how) i (said|meant|mean|wrote|am saying), in here, on here,
  ^(is|will|does|can|would) (any of )?this(?! (ever|mean|all|my|never)), (see|sees|read|reads|reading|monitoring|access to) (any of |all of )?(this|these), where (i|we) (was|were|left|stopped|got), (we|have we) (already|have|did|done|covered)
about_life: >-
  he, she, him, her, his, they, them, their, said (good)?bye, (say|saying) (good)?bye, (mum|mom|mother|dad|father|sister|brother|son|daughter|kids?|friends?|coworkers?|colleagues?|girlfriend|boyfriend|teacher|dog|cat), job, (at|to|from|my) work,
  life, living, alive(?<!you alive), die, dead, crying, drinking, smoking, eating, love, hate, forever, everything(?! i), myself(?<!to myself), i would(?! (like|rather|prefer|love|better|not)),
  (stupid|idiot|useless|failure|loser|worthless|fault), you (should|need|must|feel like|have to|will never|can not do|can do (it|this)), (ask|tell|told|say|said) (my|to)

# Words that any intent may hold.
common: >-
  i, me, my, you, your, we, us, it, this, that, these, is, are, am, was, be, do, does, did, have, has, will, would, can,
  sec, second, moment, minute, too, also, still, about, from, up, if, some, any, to, of, for, with, on, in, at, and, or, here, there, one, all, bit, again, yes, thanks, like, very, much, quite, get, got

# Real words that are one slip from a listed word, and must not be mended into it.
not_slips: mourning, precious, continued, alight, cheer, messed, broke, spot, tops, pots, quiet, tired, tried, form, lost, slept, stopped, skipped, helped, lonely, thinks, angry, scared, sacred
