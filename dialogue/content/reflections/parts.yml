# Pieces that any cue can use as <name>. Cues are regular expressions over lower-case words with contractions
# spelled out ("do not", "mum s") and " , " between clauses. A list is split at commas, so a cue holds none.
parent: mum, mom, mother, mam, dad, father, parents, stepdad, stepmom, stepmum, stepfather, stepmother
child: son, daughter, sons, daughters, kid, kids, child, children, baby, toddler, teenager, grandson, granddaughter, grandchildren, grandkids
kin: >-
  (mother|father|sister|brother) in law, <parent>, sister, brother, sisters, brothers, siblings, grandmother, grandfather, grandma, grandpa,
  granddad, grandad, gran, granny, nan, nana, grandparents, aunt, auntie, uncle, cousin, niece, nephew
partner: husband, wife, partner, boyfriend, girlfriend, fiance, fiancee, spouse
friend: friend, friends, buddy, mate, mates, roommate, flatmate, housemate
colleague: boss, manager, supervisor, coworker, coworkers, co worker, co workers, colleague, colleagues
animal: dog, dogs, cat, cats, puppy, kitten, pet, pets, rabbit, bunny, hamster, horse, parrot, guinea pig, goldfish, bird
person: <kin>, <child>, <partner>, <friend>, <colleague>, neighbour, neighbor, neighbours, neighbors, teacher, ex
my: (my|our)( (best|close|good|old|older|oldest|eldest|little|younger|youngest|big|dear|beloved|childhood|great|elderly|family|ex|new))?
who: <my> <person>
pet: <my> <animal>
others: he, she, they, you, people, someone, somebody, everyone, everybody, who, his, her, their, <person>, <animal>
# Small words between a subject and its verb.
just: ((has|have|had|is|are|am|was|were|been|got|get|just|recently|finally|suddenly|also|really|actually|still|already|both|once|sadly|unexpectedly|very|so|being|all|quite|pretty) )*
i: (i|we|^|(?<=\x2c )|and) ?<just>
few: (\w+ )?(\w+ )?(\w+ )?
exam: exams?, tests?, finals, midterms?, quiz, assessment, viva
very: ((so|such|just|really|completely|totally|utterly|a|an|complete|total|absolute|too|very|pretty|fucking|big|basically|always|still) )*
slur: >-
  failure, loser, idiot, fraud, fool, burden, disappointment, waste of space, coward, joke, mess, stupid, useless, worthless, pathetic,
  unlovable, incompetent, dumb, ugly, inadequate, unlikeable, unlikable, boring, selfish, unworthy, unattractive,
  (bad|terrible|horrible|awful|useless|rubbish|worthless) (person|mother|mum|mom|father|dad|parent|friend|partner|wife|husband|son|daughter|student|employee)
