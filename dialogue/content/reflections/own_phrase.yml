# A statement is said back only if the whole of it has one of these shapes. The <parts> are in parts.yml.
shapes: >-
  i (just |finally |recently |accidentally |once )?<did> <thing>( <place>)?( <place>)?( <when>)?,
  i (just |finally |recently )?(went|walked|drove|came back|got back|moved|talked|spoke|stayed|tripped|slipped|fell|worked) <place>( <place>)?( <when>)?,
  i (had|made|cooked|ate) (breakfast|lunch|dinner|coffee)( <place>)?( <when>)?,
  i went (shopping|swimming|running|fishing|camping|hiking|dancing|out)( <place>)?( <when>)?,
  i have (a|an) <noun> (coming up|tomorrow|tonight|next week|next month|on \w+day),
  my (best )?(<person>|<animal>) (just |finally |recently )?<did> <thing>( <place>)?( <when>)?

# Nothing that touches on harm, or that would be crude, is said back.
never: >-
  pills?, tablets?, meds, medication, overdose, rope, noose, gun, rifle, pistol, knife, blade, razor, bleach, poison, bridge, roof, cliff, tracks, note, will, wrists?, life, goodbye,
  bottle, affair, ex, drugs?, blood, sex, porn, \w*fuck\w*, \w*shit\w*, bitch, ass, crap, damn, dump, piss, stupid, idiot, fat, ugly, mind, temper, (mom|mum|dad|brother|sister|friend|wife|son|daughter|husband)s \w+, a [aeio]\w+, an [^aeiouh]\w+, a \w+[^su]s(?! \w)

swaps: {i: you, my: your, me: you, our: your}
