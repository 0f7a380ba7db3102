# Said back after "the thought that", when the person's phrase ends there or goes on with a `complete` word.
repeatable: >-
  i (am|was|feel like|felt like|feel like i am|feel|felt) <very><slur>, i am (just )?(not|never) (good|smart|clever|strong|pretty|thin) enough, i am not enough, i am no good,
  i will never be (good enough|happy|loved|better|okay|enough), i will never (get better|find anyone|find love|succeed|change|get a job|amount to anything),
  i will (always be|end up|be) alone( forever)?, i can not do anything right, i never (do|get) anything right, i (always )?(ruin|mess up|screw up|fail at) everything,
  i always (fail|mess up|screw up|mess things up|mess everything up|get it wrong), i (always )?let everyone down, i do not matter, i do not belong,
  (it|this|everything) (is|was) (all|always) my fault, everything is my fault, (nobody|no one) (really )?(likes|loves|cares about|wants|needs|respects) me, (nobody|no one) (really )?cares,
  (nobody|no one) will ever (love|like|want|hire) me, (everyone|everybody|they all) hates? me, there is something wrong with me, something is wrong with me,
  nothing will ever (change|get better), i do not deserve (to be happy|to be loved|love|anything)
complete: and, but, because, so, who, at, for, as, when, anymore, today, now, lately, sometimes, right now, i, honestly, really, after

# Recognised, but never repeated.
unrepeatable: >-
  i (\w+ )?(hate|despise|loathe|can not stand) myself, i am <very>(piece of \w+|trash|garbage|disgusting|fat|the worst|freak|monster|waste of \w+|(?<!so )broken|weak|lazy(?! person| day| but)|nothing)(?! (and )?(today|like|at|from)),
  what is wrong with me, why am i (so|such an?) <slur>, i suck, ^<very>(failure|loser|idiot|worthless|useless)$, (feel|feeling) (like )?<very>(failure|loser|fraud|worthless|useless|burden|fat|ugly|stupid|pathetic|unlovable)

# Just before, these make it someone else's words, or a denial.
not_theirs: >-
  (said|says|say|told me|tells me|telling me|thinks|calls me|if|not think|not mean|not believe|not like|used to think|no longer think|not|never|he|she|they)( that| like)?$,
  even though$, (people|everyone|others) (will |might |must |would )?(think|thought)( that)?$, they (\w+ )?(think|thought)( that)?$, (he|she) (\w+ )?(think|thought)( that)?$

swaps:
  i am: you're
  i was: you were
  i feel like i am: you're
  i feel like: you're
  i felt like: you were
  i feel: you're
  i felt: you were
  i will: you'll
  i: you
  me: you
  my: your
  can not: can't
  do not: don't
  it is: it's
  there is: there's
  fucking: completely
