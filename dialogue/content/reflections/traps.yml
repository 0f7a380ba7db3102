# A trap's score is the model's probability, plus `cue_weight` if one of its cues is in the words.
cue_weight: 0.35
offered_from: 0.3
cues:
  labelling: (i am|i was|feel like|he is|she is|they are|makes me) <very><slur>
  should_statements: should(?! i)(?! be (fine|okay)), ought to, (i|people|they) must(?! (think|be|have|hate)), supposed to
  mind_reading: >-
    (they|he|she|everyone|everybody|people|<person>) (\w+ )?(\w+ )?(thinks?|hates? me|judging|laughing at|do(es)? not (like|care|want|love|respect)),
    (nobody|no one) (likes|cares|wants|loves), must (think|hate), (is|are|be) (mad at|angry with|angry at|annoyed with|sick of|avoiding) me
  catastrophising: >-
    disaster, catastrophe, ruined, (life|career|everything) is over, end of the world, lose everything, what if, end up (homeless|alone|dead|broke|on the street),
    (going to|will) (die|be fired|get fired|lose my), never recover, unbearable, worst thing
  fortune_telling: will never, (going to|will|bound to) (\w+ )?(fail|go wrong|go badly|mess|hate|laugh|reject|leave me|be awful|be terrible), will not (work|get|pass|be able|ever), never going to, will ever
  personalising: my fault, because of me, blame myself, i am to blame, i caused, if only i, i must have done, i did something wrong
  overgeneralising: always, (?<!will )never(?! going), every (single )?time, nothing ever, (nobody|no one) ever, all (men|women|people), everything (i|goes)
  all_or_nothing: perfect, perfectly, (total|complete|utter) (failure|waste|disaster), either <nearby>or, anything right, not the best, might as well, all or nothing
  discounting_the_positive: (just|only|pure) (luck|lucky|being nice|being polite|a fluke), fluke, does not count, anyone (could|can) (have )?do(ne)?, only (said|because), got lucky, out of pity
  mental_filter: all i can (think|see|remember), can only (think|see|focus), (that|the) one (mistake|comment|thing|bad), keep (thinking about|replaying|going over), can not stop thinking about, nothing good
