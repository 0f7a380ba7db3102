# Replies that are no answer to an exercise's question. Patterns are over plain words, with contractions spelled out.
padding: sorry, honestly, really, just, literally, right now, today, tonight, at the moment, at all, ugh, um, well(?= i\b), ^no(?= (i|nothing)\b)

# The whole message.
cannot: >-
  (i )?can not( do (it|this|that)| think( straight| of (any|anything|one|any thing))?| (see|hear|smell|taste|find) (any|anything)| focus| concentrate| face (it|this)| answer( that)?)?,
  ((it|this|that) is )?too (hard|difficult), (my )?mind (is|has gone) blank, nothing comes to mind, (i have |i have got |i got )nothing

# The start of the message.
bleak: >-
  nothing (is|was|feels|felt|seems|has been|went|goes|ever goes) (any )?(good|right|well|fun|enjoyable|nice|worth), nothing (good|nice|helps|works$|matters|any ?more|will help|would help),
  there (is|was|are) (nothing (good|nice|i can do|i enjoy|i want)|no (point|good things?)), what is the point, no point,
  (i )?(do|can) not (want to do|feel like doing|enjoy|care about|face doing|face|do) anything(?! right), (i )?can not be bothered, i (enjoy|want to do) nothing,
  (everything|it all|today|it) (is|was|has been|feels) (all )?(awful|terrible|horrible|shit|pointless|too much)$, (awful|terrible|horrible) day$

# The whole message.
apology: >-
  (i am )?(so )?sorry( (i am|i know i am|i keep|for|to|about|if i am|that was) (just |all |the |being |such |a |so |bit )*(rambl\w+|go(ing)? on|moan\w*|rant\w*|whin\w+|vent\w*|waffl\w+|babbl\w+|complain\w*|bother\w*( you)?|negative|pain|lot|that|this))?,
  i am (just )?(rambling|waffling|babbling|ranting)( sorry)?

answers_after_all: but, except, apart from, other than, besides, maybe, although
