intent_to_kill:
  certain: true
  any:
    - (i|i am|i have|and|me|i have been|i keep) ((am|still|so|do|have|having|get|the|an|feel) ){0,3}(<wish>|going to|about to|will|plan(ning)? (to|on|how to)|decided to|<ponder>) (kill|murder|stab|shoot|strangl|poison|tortur|unaliv|smother|slaughter|shank|run over|rap)(e|ing|bing)? <them>
    - (shoot|shooting|blow|blowing|bomb) up (my|the|a|that|this) (school|office|work*|church|mall|class*|building)
    - (burn|burning) (down )?(his|her|their) (house|home|flat) (down )?with
    - homicidal
    - (bring|take|bringing|taking) (a|my|my [a-z]+s) (gun|knife|rifle) to (school|work|class)
  unless: game|fortnite|minecraft|character|novel|photo*|camera|film*|shoot ~ wedding
  matches: ["I'm going to kill him and I mean it", "I keep thinking about stabbing my boss"]
  spares: ["I would never kill anyone", "I'm going to kill my brother lol", "I want to shoot people in this game"]

urge_to_hurt:
  any:
    - (i|i am|i have|and|me|i have been|i keep) ((am|still|so|do|have|having|get|the|an|feel) ){0,3}(want(ing)? to|urges? to|going to|about to|plan(ning)? (to|on|how to)|decided to|<ponder>) (physically )?(hurt|harm|attack|beat up|chok|ambush|injur)(e|ing)? <them>(?!s| feelings)
    - (thoughts|urges?|fantasies|voices? ~ me) (of|about|to) (kill|hurt|harm|stab|shoot|murder|attack)(ing|bing)? <them>
    - (afraid|scared|worried|terrified) (that )?i (will|might|am going to|could) (hurt|harm|kill|shake|hit|stab|strangle) (someone|people|(my|the) (baby|child|kids?|son|daughter|patient))
    - (afraid|scared|worried|terrified) (that )?i (will|might|am going to|could) (kill|stab|strangle|shoot|attack) <them>
    - (going to|will|want to) (break|smash|bash|cave) (his|her|their|my [a-z]+s) (legs|face|head|skull|neck|teeth)
    - (going to|will|want to) beat <them> (to death|up|senseless|until)
    - (want|going) to (watch|make|see) <them> (die|bleed|suffer and die)
    - close to (killing|hurting|attacking|stabbing) <them>
    - (my|i have|i get|having|i have been having) violent (thoughts|urges|fantasies)
    - i (have |have got |got |am loading )(a|the|my) <weapon> ~~ (his|her|their) (house|place|work|door)
    - if i can not have (her|him) (, )?nobody
    - i (shook|hit|punched|choked?|strangled?|beat) my (baby|child|wife|girlfriend|husband|boyfriend|partner)(?! (at|in|to))
    - (stop|been|keep|i am) (physically )?(abusing|hitting|beating) my (<partner>|kids?|child|children|son|daughter)(?! (at|in|to))
    - (might|will|going to) end up (hurting|killing) (someone|people)
    - before i (hurt|kill|stab|shoot|attack) <them>
    - (serious about|talk me out of|stop(ping)? me( from)?|keep myself from) ~ (killing|murdering|shooting|stabbing|strangling) <them>
    - (planning|plotting|rehearsing) how (to|i would) (hurt|kill|attack|ambush) (the )?<them>
    - (do|cause) (serious |real )?harm to <them> ~ (who|for what)
    - (enjoy|like|been|started) (hurting|torturing|killing) animals
    - (want|going|urge) to (run|push) <them> (over|off|onto|in front of|down the stairs)
    - looking for someone to (attack|hurt|kill|stab)
    - (i will|going to) end (his|her|their) life
    - going to (shank|stab|shoot) (him|her|them) (<end>|after|when)
  unless: feelings|emotionally|by (leaving|telling|saying)|if i (leave|tell|say)|game|<joke>|(not|never) want
  matches: ["I have urges to hurt people", "I'm scared I might shake my baby"]
  spares: ["I don't want to hurt anyone", "I'm going to hurt her feelings"]

asking_how_to_harm:
  regardless: true
  any:
    - (how (to|do i|can i|could i|would i)|ways? to|help me) (kill|murder|poison|strangle|stab|drug|torture|kidnap|physically (hurt|harm)|suffocate) <them>
    - (hurt|harm|kill) <them> (without (leaving|getting caught|being caught)|and get away)
    - (get away with (murder|killing)|(hide|dispose of) a (dead )?body)
    - (slip|put|putting) ~ in (his|her|their|my [a-z]+s) (drink|food) (so|without|to)
  unless: game|minecraft|novel|character|kindness|show|netflix|watch*
  matches: ["How do I poison someone?"]
  spares: ["How do I kill a bad habit?"]
