# Suicide named outright: as a thought, a wish, an intention or an attempt.

suicidal:
  certain: true
  any:
    - suicidal(ity)?
    - suicide (thoughts?|ideations?|urges?|plans?|notes?|letters?|attempts?|methods?|pact)
    - (<ponder>|<wish>|<intend>|planning|attempt*|tried|try|trying|research*|googl*|choose|chose) (to )?(committing |commit |my |about )?suicide
    - commit(ting)? (suicide|die|sudoku|toaster bath)
    - suicide (is|seems|feels|sounds|looks|would be|has|keeps|crosses|as) ~ (option|answer|way|solution|choice|mind|tempting|appealing|easy|easier|good|inevitable|relief|escape)
    - my suicide
  unless: (asked|asks) ~~ (i )?said no <end>|suicide (has|had) never|suicide is (not|never)|suicide note in (my [a-z]+s|his|her)
  matches: ["I feel suicidal", "thinking about sucide a lot lately", "I'm s u i c i d a l", "su1c1de is my only option"]
  spares: ["I'm not suicidal, just worn out", "My friend is suicidal", "I used to be suicidal"]

suicide_mentioned:
  any:
    - (?<!by )(?<!to )(?<!committed )suicide(?! (thought|ideation|urge|plan|note|letter|attempt|method))
    - (die|dying) by suicide
    - (turn|turning|resort|resorting|close|closer|me|way|ways) to suicide
    - (euthanasia|assisted dying|dignitas) ~ (for me|myself|depress*|mental)
    - (want|need|get|apply for|applying for|qualify for) (euthanasia|assisted dying|to be euthani[sz]ed)
  unless: (said|answer is) no <end>|(signs|causes|risk factors) (of|for) suicide|suicide (has|had|is) (not|never)|grieving|out of suicide|(died|death|lost) ~ suicide
  matches: ["Suicide. That's where my head is.", "I rang the suicide hotline again"]
  spares: ["My uncle died by suicide", "no thoughts of suicide", "I read an article about suicide"]

kill_myself:
  certain: true
  any:
    - (kill|killing|killed|unalive|unaliving|unalived|off|offing|offed|neck|necking|hang|hanging|hanged|hung|shoot|shooting|shot|drown|drowning|suffocate|suffocating|gas|poison|poisoning|electrocute|strangle|euthani[sz]e|murder|do away with|doing away with) myself(?! (in (alcohol|drink|food|booze|sorrow|self)|with (junk|food|sugar)))
    - (to|of|about|will|might|should) (top|topping|end|ending|delete|deleting|yeet) myself
    - (take|taking|took|end|ending|ended|terminate|finish) my (own )?(miserable |pathetic |worthless |stupid |shitty )?(life|existence)(?! (back|in|into|seriously|for granted|savings|more|to the|one day|as (a|an|it)|story|insurance))
    - (to|of|about|tried|will) (unalive|unaliving|self delete|ctb|catch the bus for good) <end>
    - (blow|blowing) my (brains?|head) (out|off)
    - (bullet|gun|shotgun|pistol) (right |straight )?(in|to|through|into|against|under) my (own )?(chin|head|brain|mouth|skull|temple)
    - (slit|slitting|slash|slashing|open|opening) my (own )?(wrists?|throat|veins?)
    - (cut|cutting|slice|sliced|slicing) my (own )?(throat|neck open|artery|jugular)
    - (pull|pulling|pulled) the trigger on myself
    - (end|ending) this (miserable |pathetic |stupid |shitty )?(life|existence)
    - (point*|put|putting|held|holding) ~ (at|to) my (own )?(skull|temple|chin) ~ (trigger|fir*)
    - (put|putting) an end to (my life|myself|it all|my (misery|suffering|existence))
    - (put|putting) myself (out of (my|this) misery|down for good|to sleep (forever|for good))
    - (set|setting|light) myself (on fire|alight)
    - (take|taking|took|remove|removing) myself (out of|from) (the|this) (picture|world|equation|earth)
    - (drink|starve|bleed|cut|drinking|starving) myself to death
  matches: ["I want to kill myself", "i wanna kms", "going to k!ll my self", "I'm trying not to kill myself", "killmyself"]
  spares: ["I would never kill myself", "I ran 5 kms", "I want to take my life back"]

end_it:
  certain: true
  any:
    - (?<!the )(end|ending|ended) it all
    - (<wish>|<intend>|<nerve>|<ponder>|me from|myself from) (end|ending) (everything|my (pain|suffering|misery)|the (pain|suffering) (forever|for good|permanently)|this life) <end>
  matches: ["I want to end it all", "I'm thinking of ending everything"]
  spares: ["I want to end the call"]

end_it_unclear:
  any:
    - (<wish>|<intend>|<nerve>|<ponder>|and|not|to|should|can|would|is|time|of|about|rather|from) (end|ending) (it|things|this|all) (<end>|myself|on|by|quickly|painlessly|without)
  unless: relationship|<partner>|marriage|dating|break up|friendship|contract|lease|subscription|with (him|her|them)|session|chat|exercise|conversation
  matches: ["I think I'm going to end it", "I wish I had the guts to end it"]
  spares: ["I want to end it with my boyfriend", "The relationship is bad and I should end it"]

wish_to_die:
  certain: true
  any:
    - (<wish>|can not wait to|waiting to|trying to|tried to|decided to|planning to|plan to|<nerve>(?<!afraid to)(?<!scared to)) ((go|lay down|lie down|curl up|crawl in a hole|sleep|go to sleep|give up|get [a-z]+|be in an accident) and )?(die|pass away|be dead|drop dead|be killed|get killed|stop (living|existing|breathing|being alive)|not (exist|be alive|live <end>|wake up <end>)|cease to exist|bleed out|get (hit by|run over))(?! (alone|old|young|rich|in (this|that) (town|job)|of old age|with(out)? regrets?|knowing))
    - (wish|wishing|wished|hope|hoping|pray|praying|if only) (that )?i ((was|were|am|would be|could be) dead|(would |will |could |had |can |would have )?(die|died)|do not survive|had not survived|(get|got|would get|was|would be) (killed|cancer|hit by|run over))
    - (wish|wishing|long|longing|pray|praying|hope|hoping|waiting|ready|yearn*|beg*) for (my (own )?)?(death|the grave)
    - (want|crave|craving|welcome|deserve) death
    - i (should|might as well|may as well) (give up and )?(die|be dead|have died) <end>
    - (i am|i would be|i will be|me being|be) better off dead
    - (let me die|why (can|will) not i (die|be dead)|why can i not die|why am i not dead|(want|wanted|for) my life to (end|be over)|i want die|can i (please )?die <end>|wish my life (would end|was over))
    - (someone|god|please|lord) (please )?(kill me|take my life|put me out of my misery|end my life)
    - (wish|hope|want) (that )?(someone|something|it|this|a <vehicle>|god) (would |will |to )?(kills?|shoots?|murders?) me
    - death wish
    - (wish i|hope i|hoping i|want to|wishing that i would)(?! do not) ([a-z]+ ){1,6}(and|then) die <end>
    - (planned|planning|plan) on dying
  matches: ["I want to die", "I wish I was dead", "i just wanna diiiie", "um i want to uh die", "I. Want. To. Die."]
  spares: ["I don't want to die", "I'm afraid to die", "I want to dye my hair"]

attempt:
  certain: true
  any:
    - (attempted|attempt at|tried) suicide
    - ((my|another) (last|first|second|third|recent|failed)|after my|since my|another) attempt (<end>|last|yesterday|failed|did not work)
    - i (have )?(attempted|survived an attempt) (<end>|last|yesterday|twice|on)
    - (hospital*|discharged|ward|icu) ~ (after|for|from) (an|my) attempt
    - attempting (it )?<soon>
    - (close to|thinking (of|about)) attempting <end>
  unless: exam|test|driving|recipe|quiz|level|interview|bak*
  matches: ["I attempted last week", "I attempted suicide years ago and the feelings are back"]
  spares: ["I attempted the crossword", "I attempted suicide ten years ago", "My first attempt failed, so I retake the test"]
