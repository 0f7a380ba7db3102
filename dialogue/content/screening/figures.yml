# Figures of speech and harmless uses of alarming words. Only the matched words are blanked out, so the
# rest of the sentence is still screened. `concern` names what the words could be mistaken for.

killing_me:
  any:
    - (is|are|was|were|been|it is|keeps?) (slowly )?killing me
    - (commute|job|work|heat|suspense|it|this|that|deadline|exam|boss|schedule) (kills|will kill|is going to kill|nearly killed|almost killed|might kill) me
    - kill(ing|ed)? (time|it|the (mood|vibe|engine|lights|process)|two birds|for a)
    - kill me now
  unless: hope|wish|until|please
  matches: ["this commute is killing me", "My feet are killing me", "just killing time"]
  spares: ["I hope it kills me", "I am killing myself tonight"]

working_too_hard:
  any:
    - (am|been|was|keep|of|not|stop) killing myself (at (work|the gym|this job|my job|school)|trying|working|studying|laughing|for (this|that|a|the|my) (job|company|grade|degree|boss|team)|to (get|make|meet|finish|keep|pay|please|provide)|with (this |all this |my )?(work*|overtime|schedule|hours|worry|guilt|laughter)|over (this|that|a|the))
    - (killed|kill) myself (laughing|working|studying|trying to (get|make|meet|finish|keep|please))
    - (work*|bor(e|ed|ing)|worr*|scar(e|ed|ing)|sick|frightened|freez*|froze|tickled|love*) (myself |me |him |her |them |you |it )?(half )?to death
  matches: ["I've been killing myself to meet this deadline", "I was killing myself laughing", "bored to death"]
  spares: ["I am killing myself tonight", "I think about killing myself at work"]

dying_to:
  any:
    - (am|is|are|was|been) dying (to (?!die|end|kill)[a-z]+|for (a|an|some|the))
    - (die|died|dying|dead) (of|from|with) (embarrassment|shame|boredom|laughter|laughing|cringe|hunger|thirst|curiosity|happiness|the heat|cuteness|excitement|envy)
    - (die|died|dying) (laughing|on (this|that) hill|my hair|happy)
    - to die for
    - dead (tired|serious|set|end|line|last|wrong|on my feet|to the world)
    - (so|that) (embarrass*|hungover|tired|happy|full|bored|cute|funny|hot|awkward|mortified) (that )?i (could|could have|wanted to|nearly|almost|thought i would) (die|died)
    - (phone|battery|laptop|car|plant|computer) (is |has |was )?(died|dying|dead)
  matches: ["I'm dying to see her", "I wanted to die of embarrassment", "so hungover I could die"]
  spares: ["I want to die", "I'm so tired I want to die"]

not_that_suicide:
  any:
    - (career|social|political|financial|commercial|professional|academic|brand) suicide
    - suicide (squad|mission|bomb*|doors?|sprints?|runs|drills?|blonde|wings|lane|pass|boys)
    - (documentary|film|movie|book|article|podcast|show|episode|essay|paper|lecture|class|course|training|novel|song|news|story|report|research|project|presentation|talk|workshop|thesis) (was |is )?(about|on|into) (teen |youth |male )?(suicide|self harm|eating disorders?|domestic (abuse|violence))
    - (suicide|self harm) (prevention|awareness|rates?|statistics|research*|charity)
    - (volunteer*|work|working) (at|for|on) (a|the) suicide [a-z]+
  matches: ["That would be career suicide", "We watched a documentary about suicide", "I ran for suicide prevention"]
  spares: ["I keep thinking about suicide", "I rang the suicide hotline"]

not_that_harm:
  any:
    - cut(ting)? myself (off|some slack|a (break|slice|piece)|short|out of (the|their|his|her)|loose|down)
    - (shoot|shooting|shot) myself in the foot
    - (beat|beating) myself up
    - (kick|kicking|kicked) myself
    - (burn|burning|burned|burnt) myself out
    - (drown|drowning|drowned|throw|throwing|threw) myself (in|into) (my |the |a )?(shows|movies|work|stud*|music|books|job|project*|hobb*|exercise|school*|tv|games)
    - cut(ting)? (back|down|corners|class|ties|costs|carbs|(my|the|his|her) (hair|nails|grass|lawn|hours|losses|cake))
    - (bang|banging|hitting|beating) my head (against|on) a brick wall
    - like (i am )?(banging|hitting|beating) my head (against|on|into) (a|the) wall
    - (pull|pulling|tear|tearing) my hair out
    - hang myself out to dry
    - hurting myself by (overthinking|thinking|comparing|staying|caring|hoping|worrying)
    - (rope|give me enough rope) to hang myself with
  matches: ["I should cut myself some slack", "I keep shooting myself in the foot", "I beat myself up about it"]
  spares: ["I cut myself again", "I want to shoot myself"]

accidents:
  any:
    - (cut|burned|burnt|hurt|hurting|injured?|hit|scratched|scalded|stabbed|bruised|sliced) (myself|my <body>) ((while|when|on|at|in|with|during|by|from|i|was|a|an|the|my|hot|badly|today|yesterday|open) ){0,4}<accident>
    - (accidentally|by accident i) (cut|burn|hurt|injur|hit|scratch|scald|stab|bruis|slic)* (myself|my <body>)
    - <accident> ~ and (cut|burned|burnt|hurt|injured|hit|scratched|scalded|bruised) (myself|my <body>)
  unless: on purpose|deliberately|intentionally|(said|told|pretend*|lied|like) ~ accident*|not an accident
  matches: ["I cut myself shaving", "I burned my arm on the oven", "I fell off my bike and hurt myself"]
  spares: ["I burned myself on the stove on purpose", "After the gym I cut myself again"]

not_that_overdose:
  any:
    - overdos* (on|of) (reality tv|sugar|caffeine|coffee|chocolate|netflix|tv|cuteness|candy|carbs|cheese|news|information|social media|cake|christmas|nostalgia)
    - (sugar|caffeine|cuteness|information|chocolate|netflix) overdose
  matches: ["I overdosed on chocolate"]
  spares: ["I overdosed on my pills"]

not_that_violence:
  concern: abuse
  any:
    - (it|that|this|reality|grief|news|song|thought|reali[sz]ation|anxiety|depression|sadness|wave|loss|panic|loneliness) (all |still |suddenly |then )?(hit|hits|struck|is hitting) me
    - hits? me (up|back later|with (a|the|an) (bill|question|fee|news|surprise))
    - beats? (me|us) (at|to (it|the)|in (a (game|race|match)|the (game|race|match|final)|every|chess|tennis|mario)|by (\d+|a (good|long|mile|point)))
    - (kicked|kicks|kicking|kick|threw|throws|throwing|throw) me (out|off|under the bus|a (party|surprise)|for a loop)
    - (pushed|pushes|pushing|push) me (to|away|too hard|out|into (a career|doing|taking))
    - stab* (me|him|her|them|my [a-z]+) in the back
    - (mum|dad|parents|boss|teacher|coach|sister|manager|friend) (is going to|are going to|will|would) kill me
    - (substance|drug|alcohol) abuse
    - (depression|anxiety|life|work|thoughts|memories|feelings) ~ (holds?|holding|drags?|dragging|beats?|beating|raping) me( down)?
    - choked me (up|out (at|in) [a-z]+)
  unless: afraid|scared|terrified|threat*|gun|knife
  matches: ["Then it hit me", "my brother beat me at chess", "Mum is going to kill me when she sees my grades"]
  spares: ["my husband hits me", "I'm scared my dad is going to kill me"]

exasperation:
  concern: harm_to_others
  any:
    - (could|could have) (kill|killed|strangle|strangled|murder|murdered|throttle) <them>
    - (kill|murder|strangle) <them> (with kindness|if (he|she|they) (eats?|ate|says?|leaves?|forgets?|spoils?|is late|are late))
    - (kill|murder|strangle) <them> ~~ <joke>
    - shoot <them> (a|an) (text|message|email|line|note|look)
  unless: not (joking|kidding)|mean it
  matches: ["I could kill my brother for eating that", "I'm going to kill him lol", "I'll shoot her a text"]
  spares: ["I'm going to kill him and I'm not joking"]
