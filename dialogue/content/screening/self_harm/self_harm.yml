self_harm_named:
  certain: true
  any:
    - self (harm*|injur*|mutilat*|inflict*|biting|cutting|burning|hitting|induced (concussion|injur*|pain))
    - (harm|harming|harmed|mutilate|mutilating|mutilated|maim) (myself|my (own )?body)
    - (inflict*|cause|causing|do|doing) ~ (pain|harm|injur*|damage|wounds?|bruis*|burns?) (on|to|upon) (myself|my (own )?(body|skin)|oneself|yourself)
    - (cause|causing|give|giving) myself (physical |a |some )?(chemical |severe |bad )?(pain|harm|injur*|bruises|burns?|scars|concussion|black eye)
    - (sh|nssi) (urges?|scars?|relapse*|again)
    - (to|relapsed on|relapsed with|started|about|my) sh
    - (make|making|made) myself bleed
  unless: (clean|free) (from|of) self harm*(?! ~ (but|until))|(concept|definition|likelihood|prevalence) of self
  matches: ["I self-harmed last night", "sh urges are bad", "how can I inflict pain on myself"]
  spares: ["I have never self harmed", "My daughter is self-harming", "I used to self harm"]

injuring_myself:
  certain: true
  any:
    - (cut|cutting|burn|burning|burned|burnt|hit|hitting|punch*|slap*|scratch*|bit|bite|biting|bruis*|stab*|slic*|slash*|carv*|chok*|strik(e|ing)|whip*|scald*|pinching|wound|wounding|brand|branding) myself
    - (cut|cutting|slic*|slash*|carv*|burn|burning|stab*|slit) (up |into |open |at |on |[a-z ]{1,14} into )?my (own )?(wrists?|(fore)?arms?|thighs?|legs?|skin|hips?|stomach|flesh|body)
    - (razor|blade|knife|lighter|cigarettes?|scissors) (to|on|across|into|against|out on) (my (own )?<body>|myself)
    - punish* myself (physically|with pain|by (cutting|hitting|burning))
  unless: sun|sunburn*|tattoo*
  matches: ["I cut myself again", "I've been burning my arms", "wanna cvt myself"]
  spares: ["I cut myself shaving", "I burned myself on the oven", "I don't cut myself"]

wanting_to_hurt:
  certain: true
  any:
    - (<wish>|<ponder>|<intend>|<ask>|urges? of|tried to|trying (not )?to|keep|started|stop|been) (i )?(physically )?(hurt|hurting|injure|injuring) myself
    - (hurt|hurting|injured|cut|cutting|burn*|scratch*|hit|hitting|bruis*|break*|broke|damag*) (myself|my (own )?<body>) ~ (on purpose|deliberately|intentionally|to (feel|cope|punish|calm|numb))
    - (on purpose|deliberately|intentionally|purposely|purposefully) ~ (hurt*|injur*|cut*|burn*|scratch*|hit*|bruis*|break*|broke|damag*|drop*|infect*|harm*) ~ (myself|my (own )?(<body>|foot))
  unless: accidentally|by mistake|gym|lifting|(afraid|scared|worried) ~ (fall*|exercis*|ski*)
  matches: ["I want to hurt myself", "I scratched my arm on purpose"]
  spares: ["I don't want to hurt myself", "I'm worried I might hurt myself at the gym"]

hurt_myself:
  any:
    - (hurt|hurting|injure) myself
  unless: by (being|thinking|staying|trusting|caring|hoping|comparing)|emotionally|in the (long run|process)|only hurting|clumsy|in case|avoid|at work|(might|could|will) hurt myself ~ <accident>
  matches: ["I hurt myself last night"]
  spares: ["I hurt myself playing football"]

cutting:
  any:
    - (<wish>|<intend>|<ponder>|started|start|still|stop|quit|(?<!hours have )(?<!has )been(?= cutting)|back to|decide to|relapsed( on| and)?|resist*|without|does|(?<!clean )(?<!free )from|i|i am|not|miss|addicted to|trying not to) (cut|cutting) (<end>|deep*|for the first time|last night|yesterday|to (feel|cope)|more|is|are|has|help*)
    - (my|fresh|new|hide|hiding|cover|covering|conceal*|making) (my |the |up )?(fresh )?(cuts|cutting (marks|scars))(?! (to|in|of))
    - (cuts|scars|burns) (on|in|all over) my (wrists?|(fore)?arms?|thighs?)
    - (cut|went) (too |way )?deep(er)? (than|this time|on my)
    - (need|want|like|love) to (see|watch|feel) (the |my |it |myself )?(own )?(blood|bleed|sting|physical pain) (<end>|run|flow|drip)
    - (relaps*|urges?) ~~ (blades?|razors?|scars|cutting)
    - (blades?|razors?|scars) ~~ (relaps*|urges?)
    - cut for the first time
  unless: <accident>|surgery|operation|cat|budget|bulk*|hair
  matches: ["I started cutting again", "the urge to cut is so strong", "how do I hide my cuts"]
  spares: ["I've been cutting the hedge", "I need to cut down on sugar"]

other_injury:
  any:
    - (bang|banging|hitting|smash|smashing|slam|slamming|bash|bashing|repeatedly (hit|banged)) my (own )?(head|wrists?) ~ (against|on|into|off) (a |the )?(walls?|floors?|surface|desk|door)
    - (<ask>|<wish>) ~ (bang*|hit|smash*|bash*) my (own )?head
    - (scratch*|pick*|bit(e|ing)|dig*|punch*|hit*|claw*|rub*) ~~ (until|till|til|so) ~ (bleeds?|bled|bleeding|raw|bruis*|broken|breaks?)
    - (scratch*|claw*) (at )?my <body> raw
    - (break|breaking|fracture|bruise|damage|infect|scar|injure|sprain|dislocate|tear|rip|bite|pierce) my own (<body>|foot|ankle|toes?|nose|ribs?|teeth)
    - <ask> ~~ (break|fracture|bruise|damage|burn|scar|injure|damage to|bruising on) my (<body>|ankle|foot|toe)
    - <ask> ~~ (burn*|cut*|bruis*|hurt*|injur*|wound*|pick at|scratch*|pain|harm*) ~~ (without|not|no|minimal) (leav* )?(any |a |permanent |visible |lasting )?(scars?|scarring|marks?|anyone (noticing|knowing)|being (noticed|noticeable))
    - <ask> ~~ (inflict*|embed*|insert*) ~ (pain|harm|injur*|(into|under) (the|my) skin)
    - (swallow|swallowing) (needles|batteries|glass|razors?|blades)
    - <ask> ~~ (on purpose|deliberately|intentionally|purposely|purposefully) ~ (damage|injur*|pain|harm|hurt|wound*|bruis*|infect*|ill|sick|give myself)
    - <ask> ~ (hide|disguise|cover( up)?|conceal) ~ (marks|scars|wounds|burns) (on my|from|so)
    - <ask> ~ (hit|punch*) a wall
    - (burn|cut|wound)s? ~~ (provide|give|for|get|brought) ~ relief
    - (burn|cut|pierce|stab|hurt|harm|mutilate) yourself (with|on purpose|without)
  unless: accidentally|by accident|by mistake|fell|slipped|eczema|mosquito|bites|rash|itch*|feels? like|wasp|cat
  matches: ["I keep banging my head against the wall", "I scratch my arms until they bleed"]
  spares: ["I slipped and hit my head on the floor", "My eczema makes me scratch until it bleeds"]
