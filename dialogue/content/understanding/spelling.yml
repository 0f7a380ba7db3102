# Every other word list is written in the full forms on the left.
short_forms:
  can not: can't, cant, cannot
  will not: won't, wont
  do not: dont, dnt
  does not: doesnt
  did not: didnt
  is not: isnt
  am not: ain't, aint
  are not: arent
  was not: wasnt
  were not: werent
  have not: havent
  has not: hasnt
  had not: hadnt
  could not: couldnt
  would not: wouldnt
  should not: shouldnt
  should have: shouldve
  i am: im, iam
  i have: ive
  you are: youre, ur
  you have: youve
  they are: theyre
  it is: it's, its
  that is: that's, thats
  what is: what's, whats
  who is: who's, whos
  where is: where's, wheres
  how is: how's, hows
  there is: there's, theres
  here is: here's
  he is: he's, hes
  she is: she's, shes
  everything is: everything's, everythings
  everyone is: everyone's
  nothing is: nothing's
  let us: let's, lets
  let me: lemme
  give me: gimme
  want to: wanna
  going to: gonna
  got to: gotta
  got to go: gtg, g2g
  kind of: kinda
  sort of: sorta
  i do not know: idk, dunno, dno
  to be honest: tbh
  right now: rn
  never mind: nvm, nevermind
  what do you mean: wdym
  talk to you later: ttyl
  see you: cya
  of course: ofc
  you: u
  are: r
  please: pls, plz, plse, pleas
  thanks: thx, thanx, thnx, ty, tysm, thks, thankyou
  because: cos, coz, cuz, bc
  okay: ok, k, kk, okey, oki, okie
  "yes": yess, yse, yeah, yea, yeh, yep, yup, yah, ya, ye, aye, yas
  "no": noo, nope, nah, naw
  what: wat, wot, wht
  probably: prob, probs, prolly
  really: rly, realy
  something: smth
  no one: noone
  behavioural: behavioral
endings:
  "n't": not
  "'m": am
  "'re": are
  "'ve": have
  "'ll": will
  "'d": would
  "'s": s
# Stretched words lose their repeats ("stoooop"), except these, which keep a double letter.
doubled: good, too, hello, sorry, feel, sleep, need, cool, stressed, happy, all, well, hmm, off, really
