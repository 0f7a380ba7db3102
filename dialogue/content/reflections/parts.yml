# Pieces that any cue can use as <name>. Cues are regular expressions over lower-case words with contractions
# spelled out ("do not", "mum s") and " , " between clauses. A list is split at commas, so a cue writes one as \x2c.
parent: mum, mom, mother, mam, dad, father, parents, stepdad, stepmom, stepmum, stepfather, stepmother
child: son, daughter, sons, daughters, kid, kids, child, children, baby(?! (blanket|clothes|pictures|photos|shower|sister|brother|cousin|niece|nephew|book)), toddler, teenager, grandson, granddaughter, grandchildren, grandkids
kin: >-
  (mother|father|sister|brother) in law, <parent>, sister, brother, sisters, brothers, siblings, grandmother, grandfather, grandma, grandpa,
  granddad, grandad, gran, granny, nan, nana, grandparents, aunt, auntie, uncle, cousin, niece, nephew
partner: husband, wife, partner, boyfriend, girlfriend, fiance, fiancee, spouse
friend: friend, friends, buddy, mate, mates, roommate, flatmate, housemate
colleague: boss, manager, supervisor, coworker, coworkers, co worker, co workers, colleague, colleagues
animal: dog, dogs, cat, cats, puppy, kitten, pet, pets, rabbit, bunny, hamster, horse, parrot, guinea pig, goldfish, bird, pup, kitty, retriever, lab(?= \x2c|$| died| passed), labrador, terrier, beagle, spaniel, poodle, collie, pug, husky, bulldog, ferret
person: <kin>, <child>, <partner>, <friend>, <colleague>, neighbour, neighbor, neighbours, neighbors, teacher, ex
my: (my|our)( (best|close|good|old|older|oldest|eldest|little|younger|youngest|big|dear|beloved|childhood|great|elderly|family|ex|new))?
who: <my> <person>
pet: <my> <animal>
others: he, she, they, you, people, someone, somebody, everyone, everybody, who, his, her, their, <person>, <animal>
# Small words between a subject and its verb.
just: ((has|have|had|is|are|am|was|were|been|got|get|just|recently|finally|suddenly|also|really|actually|still|already|both|once|sadly|unexpectedly|very|so|being|all|quite|pretty) )*
i: (i|we|^|(?<=\x2c )|and) ?<just>
few: (\w+ )?(\w+ )?(\w+ )?
# Anything, for up to a couple of sentences.
nearby: .{0,200}?\b
# Matches any long message.
at_length: ^.{200}\w*
exam: exams?, tests?, finals, midterms?, quiz, assessment, viva
very: ((so|such|just|really|completely|totally|utterly|a|an|complete|total|absolute|too|very|pretty|fucking|big|basically|always|still) )*
slur: >-
  failure, loser, idiot, fraud, fool, burden, disappointment, waste of space, coward, joke, mess, stupid, useless, worthless, pathetic,
  unlovable, incompetent, dumb, ugly, inadequate, unlikeable, unlikable, boring, selfish, unworthy, unattractive,
  (bad|terrible|horrible|awful|useless|rubbish|worthless) (person|mother|mum|mom|father|dad|parent|friend|partner|wife|husband|son|daughter|student|employee)
# After a noun, signs that it ends there: "lost my sister last year", but not "lost my sisters dog".
ends: (?= \x2c|$| (and|but|to|last|this|when|recently|yesterday|today|suddenly|a|two|three|\d+|about|over|almost|earlier|in(?! the| a ))\b)

# The pieces of a statement that can be said back (own_phrase.yml).
did: >-
  bought, found, saw, met, visited, took, made, cooked, baked, watched, finished, started, lost, broke, dropped, forgot, missed, won, passed, failed, cleaned, fixed, painted, sold,
  adopted, received, booked, planted, joined, called, rang, heard, ate, spilled, spilt, wrote, read, played, built, ordered, walked, got, had, ran into, came across, picked up, paid off
word: >-
  (?!(i|me|my|we|us|our|you|your|he|she|it|they|him|her|his|them|their|a|an|the|some|of|to|in|on|at|for|with|from|by|and|or|but|so|that|this|is|was|are|were|be|been|not|when|while|because|if|as|then|who|up|out|off|lot|few|very|really|last|next|other|first|best|most|today|yesterday|s|\w+ed|\w+ly(?<!family))\b)[a-z][a-z]+
noun: (new |old |first |best )?(<word> s )?(<word> )?<word>
thing: (a|an|the|my|our|some) <noun>
place: (to|at|in|on|for|with|from) <thing>, (at|to|from|after) (work|school|church), at home, with friends
when: today, yesterday, again, recently, earlier, the other day, this (morning|afternoon|evening|week|weekend), last (night|week|weekend|month|year), on \w+day
# Someone doing the writer a good turn.
good_turn: >-
  helped (me|us), (gave|lent|loaned|offered) (me|us) (a (ride|lift|hand)|(some |the )?money|his|her|their), (stopped|came|offered) to help, paid (for (me|my|it|them|our)|my), came to (my|our) rescue,
  (returned|found) (it|my \w+) (to|for) me, turned it in, took (care of me|me in), (bought|covered) my groceries, fixed it for
