# A message is a correction when it starts in one of these shapes.
# MEANT is the feeling that the person wants named, and OTHER is any other feeling word.
shapes:
  - "(<no> )*(<i_am> )*more MEANT than (OTHER|anything|that)"
  - "(<no> )*(<i_am> )*(not|less) (<i_am> )*OTHER (<rather> |<i_am> )*MEANT"
  - "(<no> )*(<i_am> )*not (<i_am> )*OTHER (<rather> |<i_am> )*(<no> )(<i_am> )*MEANT"
  - "(<no> )*(<i_am> )*MEANT (actually |really )?(not|rather than|instead of|more than) (OTHER|anything)"
  - "(<no> )+(<rather> |<i_am> )*MEANT( (and OTHER|actually|really|i think|i guess|to be honest|if anything|instead))*$"
  - "(<no> )+(<rather> |<i_am> )*(more|i am|i feel|i was|i felt) (<i_am> )*MEANT (at|with|about|that|because)"
  - "(<i_am> )*(more like|more of an?|closer to|i meant|i mean|i said|more a case of) (<i_am> )*MEANT( \\w+){0,2}$"
  - "(it is |i would say |actually )+more (<i_am> )*MEANT( \\w+){0,2}$"
  - "more MEANT (really|actually|i think|i guess|if anything|to be honest)$"
  - "(<no> )*(<i_am> )*MEANT (is|would be) (more like it|closer|nearer|(a|the) (better |right )?word|more accurate)"
  - "(<no> )*OTHER is (not|too|the wrong)( \\w+){0,3}? (<rather> |<i_am> )*MEANT"
parts:
  "no": >-
    no, not really, not quite, not exactly, wrong, that is not it, that is not right, that is wrong, you are wrong,
    you got it wrong, you have got it wrong, you misunderstood, not that
  rather: but, more, more like, rather, as, so much as, exactly, though, at all, if anything, mostly, only
  i_am: >-
    i am, i was, i feel, i felt, i do, i did, i would, i would say, i think, i said, i never said, it is, it was, am, feel,
    feeling, say, call it, just, really, actually, honestly, a bit, a little, kind of, so, very, pretty, quite, so much,
    well, hmm, hm, um, that
