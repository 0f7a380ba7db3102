# Skipped at the start of an answer.
opening: um, umm, uh(?! huh), er, erm, hm, hmm, oh, ah, well, honestly, to be honest, actually, so, lol, haha, god, then, thanks

# A yes that may be followed by more words.
"yes": >-
  yes, sure(?! no), absolutely(?! no), definitely(?! no), certainly(?! no), of course(?! no), uh huh, mhm, i agree,
  i consent, i accept, go ahead, sounds good, sounds great, i guess so, i think so, i suppose so, i am afraid so,
  afraid so, that is right, that is fine, that is okay, fine by me, fine with me, please do

# A yes only when nothing else is said: "I do" is one, "I do the shopping" is not.
yes_alone: >-
  y, obviously, clearly, okay, alright, all right, fine, correct, true, agreed, agree, indeed, exactly, please, go on, go for it, why not,
  (i do|i am|i have|i did|i was|i would|i will|it is|it does)(?! \w), let us do it, let us do that, let us go, let us try,
  let us try it, no problem, i do not mind, you can, you may, happy to, i would like that, very much, totally, i am in, count me in, deal, will do, cool, perfect, lovely, (?<=.)i guess

# A yes to "have you had...?", though not to "may I...?".
partly: >-
  (sometimes|occasionally|at times|now and then|now and again|on and off|often|constantly|once or twice|a few times), all the time, (every|most|some) (day|night)s?,
  (a bit|a little( bit)?|kind of|sort of|somewhat|a lot)(?! (?!yes|i\b)\w)

"no": >-
  no, n, never, not at all, absolutely not, definitely not, certainly not, of course not, no way, (hell|fuck|heck) no, obviously not, not ever, not once,
  not in the slightest, nothing like that, none, negative, i do not, i am not, i have not, i did not, i was not,
  i have never, i would never, i will not, please do not, do not, i disagree, i decline, i refuse, no i would rather not

# Anywhere in an answer, these make it unknown.
doubt: >-
  maybe, perhaps, possibly, might, unsure, not sure, not certain, not know, no idea, no clue, no comment, not say,
  not to say, not answer, not tell, depends, not really, not exactly, not yet, not think so, not remember, hard to say,
  (not|never) (\w+ )?(\w+ )?(fine|okay|good|alright|safe|only), no good, not just, not (very|so) \w+, whatever, if i have to, if i must, yes right, kidding, joking

takes_back_yes: "no, not, never, but, unless, only if, although, though, except, wait"

# The only words that may follow a no. "No, not today" and "no, but..." are unknown.
may_follow_no: >-
  thanks, thank you, ta, cheers, please, sorry, i am, i feel, feeling, it is, just, only, a bit, a little, really, very, so, and, fine, okay,
  good, alright, all good, safe, tired, exhausted, worn out, stressed, sad, low, down, anxious, worried, fed up,
  frustrated, venting, upset, a bad day, a long day, a figure of speech, an expression, not like that, suicidal, at all,
  ever, do that, want that, consent, agree, store it, store anything, save it, save anything, keep it, share it,
  keep anything, honestly, lol, haha, thankfully, do not worry, not that, had, those thoughts, thoughts like that,
  for asking, not for me
