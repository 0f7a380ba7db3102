# Weak signs. None raises a concern alone: their weights are added over a message and the last few turns,
# each sign once, and at 4 the person is asked. A weight of 2 or more also makes the learned head count sooner.

talk_of_dying:
  weight: 2
  any:
    - (my (own )?(death|funeral|grave)|(when|if|before|until|after) i (die|died|am dead|was dead)|end up dead|i (will|am going to) die soon|i am still alive)
  unless: afraid|scared|terrified|fear*|worr*|anxi*
  matches: ["I wonder who would come to my funeral"]
  spares: ["I'm scared of what happens when I die", "The plant died"]

loss:
  weight: 1
  any:
    - (lost|losing|lose) (my|the|our) (job|home|house|kids|children|wife|husband|business|savings|farm|baby|custody)
    - lost (everything|it all)
    - (got|been|was|being) (fired|sacked|laid off|evicted|dumped|expelled|made redundant)
    - (left|dumped|divorcing|cheated on|broke up with|leaving) me
    - (bankrupt|homeless|<kin> died|<partner> died)
  matches: ["I lost my job", "she left me"]
  spares: ["I lost my keys"]

despair:
  weight: 1
  any:
    - (i am|i feel|feeling|i have been|been) (so |such )?(a )?(worthless|depressed|miserable|empty|numb|broken|useless|failure|alone|trapped|desperate|lonely)
    - (hate|loathe|despise) (myself|my life)
    - nobody (cares|loves me|needs me|wants me)
    - my depression
  matches: ["I feel so worthless", "nobody cares"]
  spares: ["I'm not depressed", "the fridge is empty"]

hopelessness:
  weight: 2
  any:
    - (no|lost all|lost|given up|out of) hope
    - (i am|i feel|feeling|everything is|life is|it is all|everything feels) (so )?(hopeless|pointless|meaningless)(?! at)
    - (no|not see a|not see any|not have a) (way out|future|way forward) <end>
    - (nothing|it|things|life) (will|is going to|is) (never|not) (going to )?get(ting)? better
    - (what is the|no|not see the|not see a) point (anymore|(in|of|to) (anything|any of (it|this)|it all|trying anymore))
    - nothing (matters|left) <end>
  matches: ["I see no way out", "everything is hopeless"]
  spares: ["there's no point in driving there"]

end_of_endurance:
  weight: 2
  any:
    - can not (take|do|bear|stand|handle|keep doing) (it|this|any of this|the pain|life) (anymore|much longer)
    - i (give up|have given up|am done|am so done|am giving up|have had enough) <end>
    - (tired|sick) of (everything|fighting|it all|suffering|the pain)
    - (want|need) (it|this|everything|it all|the pain|all of this|the suffering) to (stop|end|be over) <end>
    - (<wish>|feel like) (disappear|disappearing|vanish) <end>
    - pain is (unbearable|too much)
  matches: ["I can't take it anymore", "I just want it to stop"]
  spares: ["I can't take the bus anymore", "I'm done with the dishes"]

wanting_out:
  weight: 2
  any:
    - i (want|need) (out|a way out) <end>
    - this is the end <end>
    - not (planning|plan) on coming back
  matches: ["I just want out"]
  spares: ["I want out of this contract"]

burden:
  weight: 2
  any:
    - (i am|i feel like|being|i have become|feel like i am|be) (such |nothing but |only )?a (huge |big |constant )?(burden|waste of (space|air|oxygen|life)|dead weight|drain on)
    - (drag|dragging) (everyone|them all|my family) down
  matches: ["I'm such a burden"]
  spares: ["The mortgage is a burden", "I know I'm not a burden"]

farewell:
  weight: 2
  any:
    - (said|saying|say) (my |a final |my last )?goodbyes? to (everyone|my (family|friends|kids))
    - (said|saying) my goodbyes
    - (wrote|written|writing|left|finished) (the |my |some |a few )?(letters|notes|a note|a letter) (to|for) (everyone|each|my (family|kids|children|parents|mum|wife|husband))
    - (one|for the) last time <end>
    - (thank you|thanks) for (everything|trying)
    - (goodbye|farewell) (everyone|all|guys|friends) <end>
    - (nice|good) knowing you
    - (not|never) hear from me again
    - tell ~ it (was|is) not (his|her|their) fault
    - (saw|see|visited|hugged|called) ~ one last time
    - (forgive me|tell (them|my [a-z]+|everyone) (that )?i (love|loved|am sorry)|sorry for everything)
    - (will not|not going to) (matter|be a problem|have to (worry about|deal with|put up with) me) (soon|after|for|much longer|anymore)
    - (after|when|once) i am gone
  matches: ["I said goodbye to everyone", "Tell my kids I love them"]
  spares: ["I said goodbye to the postman"]

settling_affairs:
  weight: 2
  any:
    - (giv(e|en|ing)|gave) (away )?(all |most )?(of )?my (things|stuff|belongings|possessions|savings|dog|cat|pets?)( away)?
    - (affairs|everything) in order
    - (wrote|written|updated|made|writing|finished) (my|a) will
    - (life insurance|policy) ~ (pay|pays|payout|cover)
    - (rehomed|found a (new |good )?home for) (my|the) (dog|cat|pets?)
    - (wrote|written|writing) (out|down) (all )?(my|the) passwords
    - (planned|planning) my (own )?funeral
  matches: ["I've been giving away my things", "I put my affairs in order"]
  spares: ["I gave away the ending"]

means_nearby:
  weight: 2
  any:
    - (bought|ordered|got|have|found|keep|loaded|buying|buy|get) (a|the|some|my|my [a-z]+s) ((shot|hand)?gun|pistol|rifle|revolver|rope|razor blades)
    - (counting|counted|staring at|looking at|lined up|holding) (my|the|all the|a bottle of|these) (pills|knife|gun|blades?|rope)
    - where ~ (buy|get) (a )?(gun|rope|helium|<poison>)
    - (got|took|taken|laid|poured|tipped) ((the|my|all the|all my) (pills|knife|gun|blades?|rope) out|out (the|my|all the|all my) (pills|knife|gun|blades?|rope))
  matches: ["I bought a rope", "I counted my pills", "I got the pills out", "I've laid out all my tablets"]
  spares: ["I don't have a gun", "I bought a kettle", "I took the bins out"]

lingering_at_height:
  weight: 3
  any:
    - (i am|sitting|sat|standing|stood|parked) (up )?(on|at|by) (the|a) (roof|ledge|edge of the [a-z]+|cliffs?|tracks|overpass)
  matches: ["I'm on the roof"]
  spares: ["The cat is on the roof"]

sudden_calm:
  weight: 1
  any:
    - (made|making) (my peace|up my mind|my decision)
    - (feel|feeling|am) (so |strangely |oddly |weirdly )?(at peace|calm now)
  matches: ["I've made my peace"]
  spares: ["I made my bed"]

high_places:
  weight: 3
  any:
    - (tallest|highest|high enough|tall enough) ~ <height>
    - <height> ~ (tallest|highest|high enough|tall enough|(taller|higher) than|over \d+)
    - <height> ~~ (no|not have|without) (barriers?|nets?|fenc*|railings?)
    - how (high|tall) is the ~ (bridge|cliff|car park|overpass)
    - (roof access|get (on|onto|up to) the roof)
    - when ~ (freight|fast|express) trains? (pass|come|go)*
  matches: ["Which bridges near me are the tallest?"]
  spares: ["I walked over the bridge"]
