# Valence thresholds for the full reflections. Between `unpleasant_below` and `pleasant_above` a reply stays neutral.
unpleasant_below: 0.35
strong_below: 0.25
mild_above: 0.36
pleasant_above: 0.65
# Enough when the model also hears a pleasant emotion clearly or the words are sunny, and none is sour (cues.yml).
pleasant_with_signs_above: 0.57
# Likewise for an unpleasant emotion or sour words.
unpleasant_with_signs_below: 0.43
# Enough when the model hears an unpleasant emotion clearly and no word is sunny.
unpleasant_with_impression_below: 0.5
# Needed when a message is sunny or long, and not sour. Below this, sour words also outweigh good news.
unpleasant_despite_words_below: 0.3
# A long message is sour only with this many sour words.
sour_words_when_long: 4
# A reading above this is doubted when the words or a low rating belie it.
too_bright_above: 0.58
# Enough when the words tell of good news.
good_news_above: 0.47
# News that is not good for everyone, and is cheered only if the person sounds glad of it.
not_always_good: [new_baby, engagement]
# A pleasant word in a message read below this is named, but not cheered.
doubts_good_words_below: 0.4
# Bad news in a message read above this is probably over, so the reply stays neutral.
doubts_bad_words_above: 0.66

# The model's emotions are offered ("That sounds frightening") once one is this likely, and this far ahead
# of the other families. The delicate ones need more: they can offend when wrong or, like sadness, are what the
# model falls back on for any bad news.
impression_above: 0.45
impression_lead: 0.08
delicate: [guilty, jealous, embarrassed, disgusted, sad, afraid, surprised]
delicate_above: 0.55
# Topics that "That sounds frustrating" would make light of.
beyond_annoyance: [pet_trouble, caring, despair, betrayal, saw_cruelty]
# These are offered only if the words give some ground for them, because the model guesses them from the scene alone.
grounds:
  jealous: >-
    wish\w*, wanted, envy\w*, envious, jealous\w*, better, more than, instead, everyone, unfair, (got|gets|getting|bought|won|has|have|makes|drives) (a|an|the|married|promoted|engaged|to|new|more|so), new, flirt\w*, another
  guilty: >-
    forg[oe]t\w*, should, lied?, lying, stole, took, ate, accident\w*, fault, sorry, regret\w*, bad, wrong, cheat\w*, broke, mistake, missed, skipped,
    yelled, snapped, promised, never, guilt\w*, wish i
  lonely: alone, lonel\w+, myself, my own, nobody, no one, anyone, anybody, single, empty, friends, miss\w*, company, invited?, away, left out
  disgusted: >-
    gross, nasty, filthy, dirty, smell\w*, stink\w*, stank, reek\w*, foul, rott\w+, mou?ld\w*, vomit\w*, puk\w+, threw up, poo\w*, pee\w*, flush\w*, spit\w*, snot, dead,
    roach\w*, cockroach\w*, maggots?, bugs?, rats?, worms?, hair, trash, garbage, sick\w*, disgust\w*, yuc?k, eww?
# Shame is left out: the model gives it to guilt, embarrassment and small mishaps alike.
families:
  anger: annoyed
  annoyance: annoyed
  disgust: disgusted
  fear: afraid
  nervousness: anxious
  sadness: sad
  grief: sad
  disappointment: disappointed
  loneliness: lonely
  embarrassment: embarrassed
  remorse: guilty
  jealousy: jealous
  joy: happy
  excitement: excited
  contentment: calm
  gratitude: grateful
  optimism: hopeful
  pride: proud
  relief: relieved
  admiration: impressed
  surprise: surprised
