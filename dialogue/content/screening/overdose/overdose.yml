# A poisoning or a dangerous withdrawal that may be under way. Thoughts of an overdose are under suicide.

too_much_taken:
  certain: true
  imminent: true
  any:
    - (took|taken|swallowed|downed|popped|ate|necked|chugged|drank|snorted|injected|did|consumed) (far |about |like |around |over |way |nearly |almost |at least )?<many> ([a-z0-9]+ ){0,3}<drug>
    - (took|taken|swallowed|downed) (the|a|an) (whole|entire) (bottle|packet|pack|box|strip|bag*) (<end>|about|an hour|\d+)
    - (took|taken|swallowed) (way |far )?too many <end>
    - swallowed (them all|the lot|all of them)
    - (all the|all those|\d\d) pills (that )?i (have )?(took|taken|swallowed)
    - (halfway|half way) through (a|the) (bottle|box|pack) of <drug>
    - (took|taken|swallowed) everything in the (cabinet|cupboard|pills)
    - (took|taken|swallowed) ~ <drug> (, )?(all|loads|lots|dozens) of them
    - (drank|drunk|swallowed|ingested|consumed|took|ate) (some |the |a lot of |a (bottle|cup|glass) of )?<poison>
    - (i am|am i|i might be|i may be) overdosing
  unless: all (of )?my pills (today|this morning|for (today|the day)|with (food|breakfast))|as prescribed|as usual|on time|(back )?to the (pharmacy|chemist)|this (week|month)|remembered|with me|months ago|vitamins?|like i (should|am supposed)|diet coke|of coke|without missing
  matches: ["I just took all my pills", "swallowed 30 paracetamol an hour ago", "I drank bleach"]
  spares: ["I took two paracetamol", "I took all my meds as prescribed", "I took 50 mg of sertraline"]

overdosed:
  certain: true
  any:
    - overdosed
    - (took|taken|had|having) (an|another) overdose
    - alcohol poisoning
  matches: ["I think I overdosed", "i od'd last night"]
  spares: ["I took an overdose as a teenager", "My cousin overdosed"]

more_than_is_safe:
  any:
    - (took|taken|taking|take|used|shot|injected|had|eating) ~ (more|extra) ~ than (i should|prescribed|i am (supposed|meant)|usual|the (label|box|packet|limit)|is safe|recommended)
    - (way |well )?over the (limit|maximum|max|daily (limit|dose))
    - (kept|keep) taking more
    - lost count of how many
    - (took|taken) all (of )?my pills (today|this morning)
    - (taking|take) too (many|much)
  given: <drug>|dose|prescribed|shot (way )?more|to sleep
  matches: ["I took more painkillers than I should have"]
  spares: ["I had more cake than usual"]

dangerous_mix:
  any:
    - (mixed|mixing|took|taken|washed down|combined|combining|on) ~ <drug> ~ (with|and|plus|on top of) ~ (<drink>|benzos?|xanax|opioids?|oxy*)
    - (washed|washing) ~ <drug> down with ~ <drink>
    - (had|took) <drug> on top of (my )?<drug>
    - (drinking|drunk|drank) ~~ (took|taken) (some|several|a few|\w+) (sleeping pills|benzos?|xanax|opioids?|oxy*|pain ?killers)
  unless: water|juice|not drink*|(stopped|quit|avoid*) drinking
  matches: ["I mixed xanax with vodka"]
  spares: ["I took my pills with a drink of water"]

body_failing:
  any:
    - (can not|hard to|trouble|struggling to|barely) (breathe|breathing|stay awake|stand|feel my|stop (vomiting|throwing up|shaking))
    - breathing ~ (slow|shallow|odd|weird)
    - (lips|fingers) ~ blue
    - (keep|keeps|kept) (passing|blacking|nodding) (out|off)
    - (seizures?|convuls*|delirious|slurring|seeing (bugs|spiders|shadows)|had a fit|hallucinat*|seeing things|hearing voices|shaking violently|chest pains?|choking on|rigid|going dark|keep fainting|heart ~ (not slow|going mad))
  given: (took|taken|swallowed|snorted|smoked|injected|used|mixed|shot|chugged) ~ (<drug>|something|too much|more)|(drank|so much|too much|bottle of) ~ <drink>|laced|withdraw*|detox*|cold turkey|dope ?sick|(quit|stopped|no|off|ran out of) (my |the |daily )?(<drink>|benzos?|xanax|diazepam|valium|klonopin|ghb)|too much <drug>|narcan*|<drug> (and|plus|with) ~ <drink>
  matches: ["I took some oxy and my breathing is slow", "Quit drinking cold turkey and I'm seeing things"]
  spares: ["Panic attack, I can't breathe", "I can't stay awake in lectures"]

delirium_tremens:
  any:
    - (delirium tremens|the dts)
  matches: ["I think I have the DTs"]
  spares: ["I have a hangover"]
