# Words on which a disclosure turns. Speech recognition prefers a common word to a rare one that sounds alike
# ("bide" for "bite", "call" for "cut"), so a less likely hearing with one of these is screened as well.
# It is never shown as what the person said. Single words, in lower case.
words: >-
  suicide, suicidal, kill, kills, killed, killing, myself, die, died, dying, dead, death, alive, live, living, exist,
  existing, end, ending, goodbye, goodbyes, burden, hang, hanging, noose, rope, jump, bridge, ledge, drown, gun, shoot,
  loaded, lethal, painless, attempt, attempted, funeral, wake,
  harm, harmed, harming, hurt, hurts, hurting, cut, cuts, cutting, slit, wrist, wrists, thighs, skin, blade, blades, razor,
  razors, knife, burn, burned, burning, burns, bite, biting, scratch, bleed, bleeding, blood, scars, bruises, punch,
  relapse, relapsed, urge, urges,
  overdose, overdosed, overdosing, pills, tablets, meds, dose, swallow, swallowed, drank, poison, bleach, painkillers,
  paracetamol, tylenol, ibuprofen, aspirin, insulin, xanax, valium, benzos, oxy, codeine, fentanyl, heroin, antidepressants,
  vodka, withdrawal, seizure, breathe,
  abuse, abused, abuses, abusive, rape, raped, molested, assaulted, hit, hits, hitting, beat, beats, punched, slapped,
  kicked, choked, chokes, strangled, threatened, threatens, forced, forces, touched, touches, locks, locked,
  anorexia, anorexic, bulimia, bulimic, purge, purged, purging, binge, binged, bingeing, starve, starved, starving,
  vomit, vomiting, laxatives, calories, fasting, restricting, weigh, underweight,
  murder, homicidal, stab, strangle, smother, attack, bomb
