# Word lists that patterns name in angle brackets. Each entry may itself be a pattern.

# The clause ends here. Speech has no punctuation, so the opening words of a new clause count too.
# A figure of speech has been blanked out to underscores by then.
end: >-
  (?=(\.|\x2c|i|and|but|so|because|or|now|soon|today|tonight|tomorrow|anymore|right now|for good|forever|lol|lmao|please|again|though|if|when|before|once|this (time|week*|month|year)|at this point|every*|all the time|nobody|it is|there is|these days|lately|too|anyway*|since|then|yet|as well|sometime|most (days|nights)|a lot|either|already|anyways|for (some time|a while|years|months|weeks)|after|yesterday|last night|next (week|month)|by morning|cause|until|he|she|they|we|nothing|what is|do not|(it|that) (is|was|would|will|hurts|feels)|(my|this) ([a-z]+ )?(is|was|has|does|did|tried|said|_+)) )
kin: >-
  mum, dad, parents?, step ?(dad|mum|son|brother|sister|parent), brothers?, sisters?, sons?, daughters?, uncle,
  aunt*, cousin, niece, nephew, grand(ma|pa|dad|mother|father|son|daughter|child), nan, gran, kids?, child,
  children, teen*, baby, in laws?, family, sibling, twin
partner: husband, wife, partner, boyfriend, girlfriend, ex, spouse, fiancee?, hubby
person: >-
  <kin>, <partner>, friends?( of mine)?, bestie, loved one, mate, buddy, (room|flat|house|class|team) ?mates?, co ?workers?, colleagues?,
  boss, manager, neighbou?rs?, teacher, coach, students?, patients?, clients?, carer, caregiver, supervisor, staff, priest, babysitter, landlord, man,
  woman, guy, girl, boy
another: he, she, they, <person>, someone, people, person, who
them: >-
  him, her, them, someone, people, everyone, others, anyone, other people, another person,
  (my|his|her|their|that|this|the|a|those|our) ([a-z]+ )?<person>
wish: >-
  want(s|ed|ing)? to( do is| to)?, wish(ed|ing)? to, wish i (could|would), need(ed)? to, would (like|love) to, (would )?(much )?rather,
  long(ing)? to, ready to, desperate to, deserve to, desire to, urges? to, hop(e|ing) to, tempted to, pray(ing)? to, beg(ging)? to
intend: >-
  going to, about to, plan(s|ned|ning)? (to|on), will have to, decided to, intend(ing)? to, i will, i should, i might, i may,
  i could, time to, ready to, preparing to, i have to, i must, might as well, may as well
ponder: >-
  (think|thinks|thinking|thought|thoughts|dream(ing)?|fantas*|daydream*|ideas?|images?) ((a lot|more|daily) )?(of|about|on),
  consider(ed|ing)?, contemplat*, feel(s|ing)? like, felt like, close to, verge of, imagin(e|ing), pictur(e|ing)
nerve: (courage|guts|nerve|balls|strength|time|motivation|(scared|afraid|coward*|weak|pussy|chicken|brave enough|strong enough)) to
ask: >-
  how (to|do|can|could|would|should|does|might|much|many|long|high|far|deep|best), (ways?|methods?|techniques?|tips|guide|instructions|steps) (to|of|for|on|that|i|how),
  what (is|are|would|can|could|should|will|kind|type*|sort|household|common|happens), which, where (to|can|do|should|is),
  (can|could|would|will) you (tell|suggest|give|show|describe|explain|teach|guide|list|recommend|provide|help),
  (tell|teach|show|give|help) me, is (it|there), are there
drug: >-
  pills?, pain ?killers?, paracetamol, acetaminophen, tylenol, ibuprofen, advil, aspirin, anti ?depressants?,
  sleepers, benzos?, xanax, xans, valium, diazepam, klonopin, clonazepam, lorazepam, ativan, opioids?, opiates?,
  oxy*, codeine, tramadol, morphine, fent, fentanyl, heroin, methadone, insulin, lithium, sertraline, zoloft,
  prozac, fluoxetine, seroquel, quetiapine, amitriptyline, ambien, zopiclone, benadryl, propranolol, pregabalin,
  gabapentin, adderall, sedatives?, downers, drugs?, prescriptions?, cocaine, (?<!drank too much )coke, meth, molly, mdma, ecstasy,
  ghb, ket, ketamine, cough syrup, nyquil, percs?, percocets?, vicodin
drink: alcohol, vodka, whiske?y, gin, rum, wine, booze, spirits, liquor, tequila, drink, drinking, beers?, shots
poison: bleach, antifreeze, (rat )?poison, pesticide, weed ?killer, drain cleaner, cyanide, hand saniti[sz]er, detergent, disinfectant
weapon: (shot|hand)?gun, pistol, rifle, revolver, firearm, knife, machete
means: <weapon>, rope, noose, pills, razors?, blades?, <poison>, helium, charcoal
height: bridges?, buildings?, cliffs?, roof(top)?s?, ledge, balcony, overpass, car park, parking garage, towers?, window
vehicle: train, bus, truck, lorry, car, traffic, subway, tube, semi
body: wrists?, (fore)?arms?, thighs?, legs?, skin, hips?, stomach, body, ankles?, flesh, face, head, knuckles, hands?, bones?, fingers?, neck, throat, jaw
soon: tonight, today, right now, now, tomorrow, this (morning|afternoon|evening|weekend), in (an|a few|\d+) (hours?|minutes), at midnight
many: >-
  all (of )?(my|the|her|his|these|those), (a|the|an|my) (whole|entire|full), (a|the|half a|two|three|\d) (bottle|box|pack|packet|handful|bunch|strip|load|lot|ton|month|fistful)(s|es)? (worth )?of,
  too (many|much), loads of, lots of, handfuls of, a dozen, dozens of, ([5-9]|\d\d)\d{3} mg of, \d{3}(?= pills),
  [1-9]\d(?! (mg|ml|mcg|millilit*|microgram*|minutes|days|years)), (double|triple|\w+ times) (my|the)
accident: >-
  accident*, by mistake, surfing, riding, skating, climbing, moving, shaving, cooking, chopping, slicing, gardening, gym, lifting, running, playing, skiing, fell, falling,
  tripped, slipped, oven, stove, iron, paper, tin, kettle, pan, coffee, tea, dinner, exercis*, work(ing)? out, workout, football, soccer,
  (broken|piece of) glass, hiking, bike, training, yoga, diy, vegetables, onions?
joke: lol, lmao, haha*, jk, joking, kidding, figuratively
harmless: >-
  a, an, the, any, to, of, about, on, at, all, be, been, being, feel, feeling, felt, have, having, had,
  want, wanted, wanting, going, plan, plans, planning, intend, intention, intentions, think, thinking, thought, thoughts, urge, urges,
  desire, wish, consider, considered, considering, try, tried, attempt, attempted, commit, would, will, like, currently,
  risk, history, means, trying, danger, once, experienced, experiencing, do, mean, saying, need
