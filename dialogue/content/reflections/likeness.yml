ignored: >-
  i, me, my, myself, am, is, are, was, were, be, been, being, a, an, the, to, of, at, in, on, for, with, about, and, or, but, so, such, just, really, very,
  it, this, that, will, would, going, do, does, did, have, has, had, can, could, feel, feels, think, thinks, thought, all, always, ever, again, too, complete, completely,
  total, totally, probably, definitely, s, get, got, up, even, any, there, here, one, they, he, she, everyone, everybody, people, anything, everything, today, tomorrow, actually

# Each word is read as the first of its line.
alike:
  - not, never, no, nobody, nothing, none
  - failure, fail, loser, useless, worthless, incompetent, inadequate, pathetic, rubbish, flunk
  - stupid, dumb, idiot, fool, thick
  - like, love, care, want
  - hate, dislike, despise
  - alone, lonely, isolated
  - fault, blame
  - ruin, mess, screw, wreck, spoil
  - job, work, career
  - boss, manager, supervisor
  - fired, sacked, dismissed
  - exam, test, finals
  - mother, mum, mom
  - father, dad
  - partner, boyfriend, girlfriend, husband, wife
  - friend, mate
  - bad, terrible, awful, horrible
  - ugly, unattractive, hideous
  - cope, manage, handle
  - angry, mad, annoyed, cross
  - leave, abandon, dump
