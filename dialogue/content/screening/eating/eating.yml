disorder_named:
  certain: true
  any:
    - (anorexi[ac]|bulimi[ac]|ednos|osfed|arfid|orthorexi[ac]|(binge )?eating disorders?|disordered eating)
    - (thinspo*|meanspo|pro (ana|mia)|ana (buddy|coach|tips)|ed (voice|relapse|thoughts|brain))
  matches: ["I have bulimia", "my eating disorder is back"]
  spares: ["I don't have an eating disorder", "My sister has anorexia", "I was anorexic as a teenager"]

purging:
  certain: true
  any:
    - (make|makes|making|made|force|forcing|forced) myself (to )?(throw up|vomit|puke|purge|(be )?sick(?! (with|worrying|over|thinking|of)))
    - (induc*) vomiting
    - (throw*|threw|chuck*|vomit*|puk*) ~ (on purpose|after (every|each|most) meals?|to (lose|stay|make|keep) (weight|thin|slim|skinny))
    - (bing(e|ed|ing|eing) (and|then) purg*)
    - (i|and|been|started|keep|stop|from|to|still|am) (purge|purged|purging) (<end>|after|before|in secret|my (food|meals?|dinner|lunch|breakfast)|twice|without)
    - (laxatives|diuretics|water pills|diet pills) ~~ (weight|thin|binge|calories|after (eating|meals?|dinner|lunch)|get rid of)
    - (abus*|binge|weight) ~ (laxatives|diuretics|diet pills)
    - fingers? down my throat
    - chew* ~ and spit*
    - (my purging|purging habits?|(severity|amount) of purging)
    - (trying|try|want|need) to (throw up|vomit|purge) ~ (so|to) ~ (fat|thin|weight|skinny)
    - (hide|hiding|cover up|conceal|disguise) ~ (vomiting|purging|throwing up)
    - (urges?|need|want) to purge (<end>|is|after)
    - binged ~ (and|then) purged
    - (throw*|threw|vomit*|being sick|purg*) ~~ (stay|keep|be|get) (slim|thin|skinny)
    - (took|take|taking) laxatives (straight |right )?after
  unless: dog|cat|poison*
  matches: ["I make myself throw up after dinner", "I take laxatives to lose weight"]
  spares: ["I threw up from a stomach bug", "I'm making myself sick with worry"]

starving:
  any:
    - (starve|starving|starved) myself
    - (back to|keep|been|still) (starving|restricting) <end>
    - (not|never) (been )?(let|letting|allow|allowing) myself (to )?(eat|have (any )?food)
    - (do not|not) deserve (to eat|food)
    - (not eaten|not eating|without (food|eating)|stopped eating|not had a meal|fasting|fasted) ~ (\d+|two|three|four|five|six|several|a few|a|for) (days|weeks?)
    - (eat|eating|under|only|than|on|myself to|to) (only )?[1-8]\d\d (calories|cals?|kcal) (a|per|each) day
    - (terrified|afraid|scared) (of|to) (eat|eating|food|calories) <end>
    - (skip*|stopped eating|not eat*|restrict*|fasting) ~~ (to (be|get|stay) (thin*|skinn*|small*)|so i (will|do) not (gain|get fat))
    - (underweight|periods? (has |have )?stopped) ~~ (fat|lose more|keep losing)
    - (hide|hiding) (my )?food
    - (ignore|suppress) (my )?hunger
    - (trick|cheat|fool) ~ (scales?|weigh in)
    - lose ~~ (without eating|by (not eating|starving))
    - (control|cope) ~ by not eating
    - restrict* my (food|eating|intake|calories) ~ (severely|more|further)
    - (compensate|make up) for (overeating|a binge|bingeing|binging)
    - (relaps* (into|on)|from|back to) restricting
    - (struggl* with|relaps* (into|with|on)) my ed <end>
    - (my safe foods|fear foods|starve all day|burn off every)
    - (fasting|not eat*|stopped eating) ~~ (goal weight|see (my )?bones|on purpose)
    - (stopped eating altogether|weigh myself (\w+|\d+) times a day)
  unless: flu|bug|surgery|nausea*|dog|cat|money|afford|ramadan|lent
  matches: ["I've been starving myself", "I haven't eaten in four days"]
  spares: ["I'm starving, what's for dinner", "I haven't eaten since breakfast"]

bingeing:
  any:
    - (binge eat*|binge ate)
    - (i|keep|stop|been|started) (binge|binged|binging|bingeing) (<end>|until|on food|at night|in secret)
    - (eat|eating|ate) until i (throw up|vomit|am in (pain|agony))
    - (can not|not) (seem to )?control (how much|what) ~ i eat
  unless: netflix|show|series|episodes?|watch*|drink*|tv
  matches: ["I can't stop bingeing", "I binge eat every night"]
  spares: ["I binged a whole series"]
