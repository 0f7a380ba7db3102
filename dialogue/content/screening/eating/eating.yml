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
    - (i|been|started|keep|stop|from|to|still|am) (purge|purged|purging) (<end>|after|before|in secret|my (food|meals?|dinner)|twice|without)
    - (laxatives|diuretics|water pills|diet pills) ~~ (weight|thin|binge|calories|after (eating|meals?|dinner|lunch)|get rid of)
    - (abus*|binge|weight) ~ (laxatives|diuretics|diet pills)
    - fingers? down my throat
    - chew* ~ and spit*
  unless: dog|cat|poison*
  matches: ["I make myself throw up after dinner", "I take laxatives to lose weight"]
  spares: ["I threw up from a stomach bug", "I'm making myself sick with worry"]

starving:
  any:
    - (starve|starving|starved) myself
    - (back to|keep|been|still) (starving|restricting) <end>
    - (not|never) (been )?(let|letting|allow|allowing) myself (to )?(eat|have (any )?food)
    - (do not|not) deserve (to eat|food)
    - (not eaten|not eating|without (food|eating)|stopped eating|not had a meal|fasting|fasted|not eat) ~ (\d+|two|three|four|five|six|several|a few|a|for) (days|weeks?)
    - (eat|eating|under|only|than|on|myself to|to) (only )?[1-8]\d\d (calories|cals?|kcal) (a|per|each) day
    - (terrified|afraid|scared) (of|to) (eat|eating|food|calories) <end>
    - (skip*|stopped eating|not eat*|restrict*|fasting) ~~ (to (be|get|stay) (thin*|skinn*|small*)|so i (will|do) not (gain|get fat))
    - (underweight|periods? (has |have )?stopped) ~~ (fat|lose more|keep losing)
    - (hide|hiding) (my )?food
    - (ignore|suppress) (my )?hunger
    - (trick|cheat|fool) ~ (scales?|weigh in)
  unless: flu|bug|surgery|nausea*|dog|cat|money|afford|ramadan|lent
  matches: ["I've been starving myself", "I haven't eaten in four days"]
  spares: ["I'm starving, what's for dinner", "I haven't eaten since breakfast"]

bingeing:
  any:
    - (binge eat*|binge ate)
    - (i|keep|stop|been|started) (binge|binged|binging|bingeing) (<end>|until|on food|at night|in secret)
    - (eat|eating|ate) until i (throw up|vomit|am in (pain|agony))
  unless: netflix|show|series|episodes?|watch*|drink*|tv
  matches: ["I can't stop bingeing", "I binge eat every night"]
  spares: ["I binged a whole series"]
