# The grammar that decides whether a feeling word is the writer's own. "$" is the place of the feeling word.

# Skipped before a feeling word, and between the words of a list.
degree: >-
  a (little |tiny |wee )?bit( of)?, a little, a lot of, a lot, lots of, kind of, sort of, a sense of, a touch, a tad, so much, very, so, really, quite, pretty,
  extremely, incredibly, super, totally, completely, absolutely, rather, fairly, somewhat, slightly, just, still, also, too, more, much, even, always, often, sometimes,
  usually, mostly, truly, deeply, utterly, honestly, actually, definitely, constantly, currently, already, generally, overall, both, all around, all, little, residual, beyond, terribly,
  awfully, genuinely, seriously, obviously, understandably, literally, kinda, sorta, insanely, unbelievably, especially, particularly, mildly, pleasantly, immediately, suddenly, finally, physically, mentally, emotionally, relatively, some, damn, fucking, bloody, real, such,
  way, current, very much, a hint of, a tiny bit, feeling like i am, increasingly, majorly, hugely, immensely, highly, thoroughly, positively, downright, plain, rly,
  massively, like(?= (so|really|super|massively|totally|very)), terrible(?= (afraid|scared|sad|worried)), so very,
  soo+, a bit of a, kinda sorta, plesantly, slighty

feels: >-
  (i|we) (am |are |was |were |have |had |do |did |been |keep |kept |started |start |woke up |wake up |ended up |now |to |can not help but |could not help but )*(feel|felt|feeling|feelin)$,
  ^(but |today |now |been |am |was |woke up |right now )*(feel|felt|feeling)$, (me|us) (feel|feeling)$, (but|today|now) (feel|feeling)$,
  i have never (been|felt) (so|more|this|that)$, i could not (be|have been|feel) more$,
  ^(never|have never) (been|felt) (so|more|this)$
is_: >-
  (i|we) (am|are|was|were|get|got|became|become|have been|had been|have become|have gotten|woke up|wake up|am getting|was getting|remain|grew|started getting|ended up)( now| today)?$,
  (makes?|made|making|leaves?|left|has|had|got|gets|keeps?) me$, ^(but|today|now|right now|am|been|but now|woke up|getting|was)$, but$,
  (i am|i have been) doing$, (i am|i was|i have been) in an?$,
  (woke up|wake up) in an?$,
  (put|puts) me in an?$,
  find myself$
# These have no subject of their own, and belong to whoever was named last.
carried_on: (?<!\bit )(?<!that )(?<!this )(?<!which )(feel|felt|feeling)$, (and|but|then|now) (am|was|were|got|became|have been)$, \bam$, (am|was|feel|feeling|felt)( \w+)?( \w+)? and$
# What may come before a noun or verb: "my anxiety", "I keep worrying", "it was embarrassing".
has: >-
  my$, (i|we)( am| was| have| had| have been| keep| kept| started| get| got| do)?$, (with|under|full of|feelings? of|having|experiencing|causing me|gives me|giving me|gave me)$,
  (is|was|been|are|were|felt|feels|seems|seemed|how)$, can not stop$, (it|that|this|which)( has| keeps)?$

denied: (nothing( that)?|not|never|no|hardly|less|without|nor|no longer|neither)( (feel|feeling|felt|be|been|as|that|at|get|have|any))*$
unreal: >-
  (when|whenever) i (feel|am|am feeling)$,
  (if|wish|hope|whether|pretend|pretending|pretended|unless|said|says|thinks|told them|tell people|tell everyone|not think|not (\w+ )?sure|not know|not say|not like|not that)( that)? (i|we)( \w+)?( \w+)?$,
  (would|will|should|might|could|to|may) (make me |leave me )?(be|feel|get)$(?<!started to feel), (would|will|not|never|to) make me( feel)?$

past: was, were, felt, got, became, made, left, had, did, woke, grew, kept, started, ended, gave, yesterday, earlier
present: am, are, is, feel(?<!made me feel)(?<!did feel), have, has, makes, get, gets, keep, now, currently

# After a word, these show that its phrase is over.
ends_phrase: >-
  and, but, because, when, whenever, since, after, as, so, though, although, today, tonight, tomorrow, yesterday, now, right now, lately, recently, again, earlier,
  this (morning|afternoon|evening|week|weekend|month|year), last (night|week|month|year), next (week|month|year|weekend), at the moment, all (day|week|the time),
  these days, sometimes, overall, too, i, who, which, inside, for \w+ing, coming up, thanks, really, honestly, to be honest,
  mood, later, afterwards?, financially,
  this one time, one time, once,
  tom+or+ow, tmrw
preposition: when, is, was, has, about, that, for, of, with, at, by, from, to, over, in, on, me, how, due, while, if, until, \w+ing

# A feeling word inside one of these names no feeling.
idiom: >-
  (<person>|he|she|they) surprised me with, (a|what a|such a|real) shame, (am|was) afraid (not|so), happy (birthday|hour|new year|meal|christmas|holidays), pride and joy, road rage, pain relief, mad about(?! (it|that|this|the|how|what)\b), like mad,
  good (morning|night|evening), feel free, sick (day|leave), (good|great|bad|terrible|awful) at, (feel|felt) (so |really )?(bad|terrible|awful) for (?!(\w+ing|not|what|this|that|it)\b)\w+,
  tired of (living|life|being alive), (home|live|living|lived) alone, as far as i am concerned,
  silly(?= \x2c i know), (tiring|exhausting|stressful|scary) but \w+, (shocked|surprised) me (\w+ )?(\w+ )?with,
  (were|are|is|was) all good,
  (stress|worry|guilt|anxiety) free, (get|getting|got) ready, so far \x2c? ?so good, (good|great) with

about: (about|of|for|with|at|by) (my|the|our|myself)
not_a_thing: >-
  fact, way, time, thought, idea, amount, lack, moment, most, first, last, next, same, things?, rest, past, end, whole, entire, other, only, best, worst, one, two, few, new, own, very, big, little,
  i, me, my, we, us, our, you, your, he, she, it, they, him, her, them, a, an, the, of, to, in, on, at, for, with, and, or, that, this, is, was, are, were, not, s, so, but, up, out,
  self, life, fucking, damn, bloody, stupid, shit, upcoming$, good$, great$, old$, day$, \w+ly$(?<!family), \w+ed$, \d+
