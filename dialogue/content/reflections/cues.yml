# A person or pet who can be named back, unless the words go on to someone of theirs ("my friend's mum").
someone: (<who>|<pet>)(?! (s|in law|new|old|first|best|wife|husband|mom|mum|dad|son|daughter|kids?|baby|room|birth|death|life|health|job|<animal>|house|car|birthday|wedding|game|room|school|party|phone|name|funeral|place|teacher|friend)\b)

# These back a reading that is only a little unpleasant...
sour: >-
  not(?! wait| believe), never, no, nothing, too (much|many|long|late), bad, badly, awful, terrible, horrible, wrong, trouble, problems?, issues?, struggl\w+, hard time, difficult, tough, mess, stuck, late,
  rude, stupid, ugh, sucks?, sucked, ridiculous, unfair, forgot, accidentally, mistake, fell, dropped, missed, expensive, yell\w+, scream\w+, fight\w*, argu\w+, refus\w+, ignor\w+, complain\w*, alone, gross, bugs?,
  fault, damn, shit\w*, fuck\w*, crap\w*, worr\w+, stress\w*, scar(y|ed), afraid, nervous, upset, sad, angry, mad, tired, pressure, behind (on|with), overload\w*, again, keeps?

# ...and these one that is only a little pleasant.
sunny: >-
  love[ds]?, lovely, enjoy\w*, fun, great, awesome, amazing, wonderful, fantastic, beautiful, nice, delicious, perfect, adorable, cute, yay, best(?! friend), (so|really|very|pretty|feels?|felt) good,
  good (time|day|news), (went|going|goes) (really |so |very )?well, glad, happy, luckily, thankfully, easy, confident, faith, trust(ed)?

# Just before a cue, these mean that it did not happen.
did_not_happen: >-
  in case( \w+)*$, (as if|as though|(honked|acted|acts|acting|looked|treated)( \w+)* like)$,
  (not|never|no|without|almost|nearly|avoid|avoided|no longer|less)( (a|an|any|be|been|get|got|have|had|feel|feeling|really|too|so|very|that|much|more|in))*$,
  (if|whether|unless|in case|hope|hoping|wish|pray|praying|dreamt|dreamed|dream that|pretended|imagine|thought|might|would|could|will|going to|want to|about to|trying to)( \w+)?( \w+)?( \w+)?$,
  (afraid|scared|worried|worry|terrified|fear) (of|about)( \w+)?$

# Plainly a hard time, whatever the model reads.
hardship: >-
  (awful|terrible|horrible|bad|rough|hard|tough|rubbish|shit|shitty|crap|crappy|dreadful|miserable|difficult|stressful|worst|lousy) (day|week|night|morning|evening|month|year|time|weekend|news),
  (today|day|week|yesterday|life|everything|it) (is|was|has been) <very>(awful|terrible|horrible|rough|rubbish|shit|crap|dreadful|a nightmare|a disaster|hell),
  (?<!be )not (feel |feeling |doing |been |felt )?(so |too |very |that |really |at all )?(good|great|well|okay|happy|fine|alright|coping)(?! enough| at\b),
  (i am|been) (really |still )?struggling, can not cope, drowning in, feel like (crap|shit|rubbish|hell), falling apart, can not take (it|this|much), (all|is) too much, at my limit, today sucked, hate my life

# Any of these rules out a bright reply.
trouble: >-
  died?(?! (my|it|his|her) (hair|\w+ (black|blonde|red))), dies, dying, dead, death, passed away, funeral, killed, kill, killing, suicide, suicidal, overdose, pills, self harm, cut myself, end it, end my life, ending it, goodbye,
  be over soon, all be over, better off without, not be here, not be around, last day alive, cancer, tumou?r, chemo, hospital, hospice, icu, surgery, diagnos\w+, stroke, illness, disease,
  accident, crashed?, injured, ambulance, police, arrested, jail, prison, fired, laid off, redundant, evicted, homeless, divorced?, cheat\w+, affair, abus\w+, assault\w*, raped?, bull(y|ied|ying),
  hits? me, hurts?, hurting, pain, painful, suffering, crying, cried, lost, losing, failed, failing, debt, stole, stolen, robbed, broke, broken, ruined, destroyed, hate, unfortunately, sadly, worst, worse,
  relapsed?, drunk, starv\w+, purg\w+, not eaten, miss(ed|ing)? (him|her|them|my|home|it|those), left me, wish (i|it|he|she|they|we|my), used to, still (difficult|hard|low|struggling), pretend\w*, no longer, anymore, supposed to, yes right, just great, just my luck, oh great,
  jealous, envious, envy, instead of me, not me, but not, but i (\w+ )?not, but i (felt|wanted|thought|deserved), should have been, want to (feel|be) happy, so wish, never (came|showed|happened|called), cancell?ed, nobody, no one, sick,
  counsell?ing, get over, wish i, would love to (have|be), discontinued, dissolved, demoted, forced to, least favou?rite, another (woman|man|girl|guy), ex ?(husband|wife)

# After a pleasant word, these suggest that it did not last.
more_to_it: (happy|good|great|calm) (i guess|i suppose|once|back then), (was|were|felt) (\w+ ){0,2}(happy|glad|excited|thrilled|good|great|calm|proud|hopeful|confident|ready|pleased|content|relaxed|relieved)[\w ]{0,80}(\x2c )?\b(but|until|till|however|only to|turns out|turned out)

ahead: tomorrow, next (week|month|year|weekend), coming up, upcoming, later today, in a few (days|weeks)

says_little: >-
  (nothing|not much|not a lot)( much| really| special| in particular)*, i do not (really )?know( really)?, (i am )?not sure, no idea, n a, none, no, hm+, eh,
  (not )?(very|somewhat|quite|slightly|a (little )?(bit|little|lot)|sort of|kind of|sometimes)

# Whoever was named last is taken to be the subject.
subject: i, we, me, it, person, (?<!was a )(?<!am a )(?<! as a )<others>
