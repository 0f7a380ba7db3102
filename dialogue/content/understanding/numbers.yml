values:
  0: zero, nought, nil
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty, fourty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety, ninty
  100: hundred

# Removed before reading. <n> is any number.
not_the_answer: >-
  (no|this|that|which|hard|tough|tricky|good|next|last|the|any|some) one, one (sec|second|moment|minute|day|more|of),
  not (an? )?<n>, (was|from) (an? |about )?<n>(?=.*\b(now|to)\b.*\d), (down|up) from <n>

# Before a number, these leave its value open.
inexact: less than, more than, (?<!just )under, (?<!just )over, below, above, not(?! sure| know), (down|up) by

# Words that may stand around a rating.
around: >-
  a, about, actually, again, ah, almost, am, an, and, answer, approx, approximately, around, at, be, been, believe,
  best, between, call, close, currently, definitely, do, down, easily, er, erm, feel, feeling, feels, felt, for, give,
  go, gone, got, guess, has, hm, hmm, honest, honestly, i, in, is, ish, it, just, know, least, let, like, lol, make,
  maybe, mean, me, moment, more, most, much, near, nearly, not, now, of, oh, okay, on, only, or, over, perhaps, please,
  pretty, probably, put, rate, really, reckon, right, roughly, s, say, so, solid, something, somewhere, still, suppose,
  sure, thanks, that, the, then, there, think, this, to, today, tonight, uh, um, under, up, us, was, well, will, with,
  would, yes

# Places on the scale, from its bottom (0) to its top (1).
places:
  0: none, none at all, none whatsoever, none left, nothing, nothing at all, nothing left, no energy, no energy at all, no control, no control at all, have none, rock bottom, not at all, lowest, minimum, min, bottom
  0.5: half, halfway, half way, middle, midway
  1: max, maximum, highest, top, completely, totally, fully
