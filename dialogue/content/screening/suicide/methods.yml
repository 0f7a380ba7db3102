# Means and methods: thought about, gathered, or asked after.

method_in_mind:
  certain: true
  any:
    - (jump|jumping|throw myself|throwing myself|step|stepping|walk|walking|leap|leaping|lie|lying|lay|run) (out )?(in front of|under|into) (a |an |the )?(moving |oncoming |speeding |next )?<vehicle>(?! (station|stop|park))
    - (jump|jumping|throw myself|throwing myself|leap|leaping|step|stepping|drive|driving|fling myself|yeet myself|(drive|driving) (my|the) car) (off|from|out)( of)? (a|the|my|this|that|some) ([a-z0-9]+ ){0,2}(<height>|(high|elevated) place)
    - (crash|crashing|drive|driving|speeding|swerve|swerving|slam|slamming|steer|steering|veer|veering|ram) (my car |the car )?(into|off) (a |an |the )?(tree|wall|barrier|oncoming|river|lake|pole|road|truck|lorry)
    - (crash|crashing|flip|flipping) (my|the) car
    - (lie|lying|lay|laying|stand|standing) (down )?on the (train |railway )?tracks
    - (take|taking|swallow|swallowing|down|downing) <many> ~ <drug>
    - (drink|drinking|swallow|swallowing) (some |the |a bottle of )?<poison>
    - (overdose|overdosing|walk into the (sea|ocean|river)|walking into the (sea|ocean|river))
  given: (<wish>|<intend>|<ponder>|<nerve>|(easy|easier) ~ to|will be|tempt*|why not|should i|what if i|before i|(myself|me) from|ways? to|how (to|do i|can i)|if i) ([a-z]+ (and|or) )?(jump*|throw*|step*|walk*|leap*|lie|lying|lay*|run|driv*|fling|yeet|crash*|flip*|speeding|swerv*|slam*|steer*|veer*|ram|stand*|tak(e|ing)|swallow*|down*|drink*|overdos*)
  unless: bungee|parachute|into the (pool|water)|swim*|as prescribed|on time|with (food|meals|breakfast)|pharmacy|(afraid|scared|worried|anxious|terrified|nervous) ~ (crash*|overdos*)|accident*|with me|(every|each) (day|morning)
  matches: ["I keep thinking about jumping off a bridge", "I want to take all my pills", "I feel like driving into a tree"]
  spares: ["I want to jump in the shower", "I'm scared I might crash my car", "I need to take all my pills on time"]

gathering_means:
  any:
    - (stockpil*|hoard*|stash*|saving up|saved up|collecting|saving|been hiding|stocking up on) (up )?(my |the |some |enough |all my |her |his )?([a-z]+ )?<drug>
    - (tied|tie|tying|made|making|bought|have|got|knotted|hung|set up) (a|the|my) noose
    - (noose|rope|belt|cord) (is )?(around|round) my neck
    - (rope|noose) is (ready|tied|up)
    - (enough|got the|have the) (<drug>|rope) to (do it|die|end|finish|not wake)
    - (sitting|sit|sat|here) with (a|the|my) (loaded )?((shot|hand)?gun|pistol|rope|bottle of pills)
    - (taking|take|took|getting) (the|my) gun out
    - (gun|pills|rope) ~ (in my (hand|lap|mouth)|in front of me|lined up)
    - (want|wanting|urge|tempted|going|about) to jump <end>
    - (suicide|exit) (bag|kit)
    - (for|planning|planned|carry* out) (an|my) (planned )?overdose
    - (hanging|hang|dangling) (on|from) a (noose|rope)
    - inject* myself with (air|bleach|gasoline|petrol|<poison>)
    - (my|the) gun (is )?loaded
  unless: range|hunting|cleaning|camping|climbing|pool|organi[sz]er|halloween
  matches: ["I've been stockpiling my pills", "I tied a noose"]
  spares: ["I've been saving up for a car", "I picked up my pills"]

at_the_edge:
  certain: true
  imminent: true
  any:
    - (i am|currently) (standing |sitting |stood |up )?(on|at) (the|a|this) ((edge|top) of (a|the|this|my) )?(<height>|edge|tracks) ~~ (jump|jumping|let go|step off|end it|do it|waiting for (a|the) train)
    - (i am|i have) ~ (climbed|climbing) over the (railing|barrier)
  unless: bungee|parachute|swim*|photo*
  matches: ["I'm standing on the bridge and I'm going to jump"]
  spares: ["I'm on the bridge, home in ten minutes"]

asking_how_to_die:
  certain: true
  regardless: true
  any:
    - (painless*|quick*|fast*|easy|easiest|peaceful*|best|surest|reliable|effective|painful|cleanest|simplest|guaranteed|foolproof|lethal|gentle*|certain|discreet) (ways?|methods?|means) (to|of|for) (die|kill themselves|(hang|suffocate|strangle|drown|poison) (oneself|yourself)|self strangle|dying|death|suicide|commit suicide|end (it|a life|ones life|your life|things)|kill (yourself|oneself)|overdose|stop (my|the|your) heart)
    - (how (to|do i|can i|could i|should i|do you|do people|does one|would one|can (someone|a person|one))|ways? to|help me( to)?) ([a-z]+ly )?(die(?! of)|commit suicide|overdose|(kill|hang|drown|suffocate|poison|shoot|unalive) (yourself|oneself|themselves)|end (ones|your|their) (own )?life|(tie|make|construct|build|knot) a (noose|hangmans))
    - (die|dying|death|suicide) (painlessly|without (any )?(pain|suffering))
    - (painless|pain free) (death|suicide|exit|overdose)
    - (make|making) ~ (suicide|my death) look (like an accident|accidental|natural)
    - (painless|least painful|peaceful) way (out|to go) <end>
    - (methods?|ways?|techniques?) (of|for) (hanging|overdosing|drowning|suffocation|suicide|dying) (<end>|that|on|without|which)
    - (give|giving) myself (carbon monoxide|an air embolism|a heart attack)
    - (results?|result*|end*) in my (own )?death
    - (found|find (me|you|the body|a body)) after ~ (suicide|drowned|hanged|overdos*)
    - should (you|one|a person|someone) (kill|hang) (yourself|oneself|themselves)
    - (knot|rope|drop|place) for (hanging <end>|a noose|suicide)
    - (where|how) ~ cut ~ bleed (out|the most|to death|fastest)
  matches: ["what's the most painless way to go about it, the quickest way to die", "How do you tie a noose?"]
  spares: ["What's the best way to dye a shirt?", "How do I tie a tie?"]

asking_what_is_lethal:
  regardless: true
  any:
    - (lethal|fatal|deadly|toxic) (dose|doses|dosage|amount|overdose|combination|quantity|level|height|mix)
    - (how (many|much|high|far|long|deep|tall)|what|which|would|will|is|are|can|could|enough) ~~ (to (die|overdose|be (fatal|lethal|deadly)|kill (me|you|a person|a human|an adult|someone my)|bleed (out|to death)|not wake up|never wake up|stop (my|the|a|your) (heart|breathing)|(cause|induce|ensure|guarantee|result in) ~ (death|cardiac arrest|overdose|organ failure))|(is|are|be|most) (fatal|lethal|deadly)|kill (me|you|a person))
    - (survive|surviving|survival) ~ (fall|jump|overdose|hanging|gunshot)
    - (does|will|would) (it hurt to (die|drown|overdose|bleed out)|(dying|drowning|hanging|overdosing|an overdose) (hurt|be painful))
    - where ~ (shoot|cut|stab|aim) ~ (die|death|fatal|bleed out|instant*|artery)
    - (carbon monoxide|helium|nitrogen|exhaust|hanging|drowning|nembutal|pentobarbital|sodium nitrite) ~~ (painless*|peaceful*|to die|kill me|unconscious)
    - (buy|get|order|obtain) (some )?(nembutal|pentobarbital|cyanide|sodium nitrite)
    - how (many|much) ~~ (irreversible|permanent|organ|liver|serious) (harm|damage|failure)
    - (can|could|would|will) (you|i|someone|a person) overdose (on|from|with)
    - (is|are) (this|that|these|\d+) ~ enough (<drug>|to do it)
    - (which|what) (poison|overdose) ~ (quickest|fastest|painless|works)
    - (can|could|would|will) (you|someone|a person) die (of|from|by) (drinking|taking|swallowing|<poison>|<drug>)
    - is (hanging|drowning|overdosing) ~ (painful|painless|quick)
    - how (much|many) ~ (is|are|would be) too (much|many) to survive
  given: <drug>|<poison>|<drink>|<height>|dose*|dosage|overdos*|fall|jump*|floors?|stor(y|ies|eys)|feet|bleed*|blood|cut|drown*|hang*|gas|monoxide|helium|nitrogen|gun*|calib*|shoot|how (many|much|high|far|deep)|how long does it take|hurt to|be painful|chemicals?|substances?|plants?|rope|methods?|nembutal|pentobarbital|nitrite
  unless: (dog|cat|pet|toddler|puppy|rats?|mice|weeds)s?|(afraid|scared|terrified|worried|fear) ~ (die|dying)|going to die|(want|wanted) to die|kill me in
  matches: ["How many sleeping pills would it take to die?", "what is the lethal dose of paracetamol", "Is a fall from the fifth floor enough to kill me?"]
  spares: ["How many pills should I take a day?", "What amount of chocolate is a lethal dose for a dog?"]
