# Negative positions count from the end.
positions:
  1: first, 1st, top, former
  2: second, 2nd
  3: third, 3rd
  4: fourth, 4th
  5: fifth, 5th
  6: sixth, 6th
  7: seventh, 7th
  8: eighth, 8th
  9: ninth, 9th
  10: tenth, 10th
  11: eleventh, 11th
  12: twelfth, 12th
  -1: last, final, bottom, latter

# Words that may stand around a pick. Any other word must belong to the option's name.
around: >-
  a, about, actually, am, an, answer, are, at, based, be, best, better, bit, can, choice, choose, could, definitely,
  do, er, erm, exercise, feel, feels, fit, fits, for, from, give, go, going, good, guess, have, hm, hmm, honest, honestly,
  i, in, is, it, just, let, like, live, living, maybe, me, mostly, much, my, now, number, of, oh, okay, on, one, ones,
  option, perhaps, pick, please, prefer, pretty, probably, rather, really, reckon, right, say, seems, so, sounds,
  start, suppose, take, thanks, that, the, them, then, these, thing, think, this, those, to, today, try, uh, um, us,
  want, was, we, well, will, with, would, yes

negations: not, no, never, without
reason: because, since
second_thoughts: but, or, not, no, actually, wait, although, unless
joiner: and, also, plus, as well as, as well, too
none: none, neither, nothing, not any, no none, no neither, not either, none apply, neither applies, not
both: both, two both
every: all, every, everything, all above, each
