# How a message becomes the plain words that the patterns are written in.

# Recognised when masked (k*ll, su1c1de), stretched (diiiie), spelt out or run together (killmyself).
keywords: >-
  suicide, suicidal, kill, killing, killed, myself, self, die, dying, dead, death, harm, harming, harmed,
  hurt, hurting, cut, cutting, hang, hanging, overdose, overdosed, unalive, rape, raped, abuse, abused,
  abusive, molested, anorexia, anorexic, bulimia, bulimic, purge, purging, starve, starving, murder, shoot,
  stab, slit, wrists, pills, noose, life, live, want, wanna, gonna, going, end, all, kms, commit, fucking,
  my, to, it, im, i

# Recognised with any one slip of the finger, unless the slip makes one of the real words.
often_misspelt: >-
  suicide, suicidal, myself, overdose, overdosed, anorexia, anorexic, bulimia, bulimic, molested, anymore,
  laxatives, painless, painlessly, husband, boyfriend, girlfriend, paracetamol, disappear, tonight, himself,
  herself, without, everyone, thinking, thoughts
real_words: >-
  suicides, overdoses, overdone, overdue, molester, molests, laxative, husbands,
  boyfriends, girlfriends, disappears, thanking, thinning, thought, thyself

forms:
  sexually assaulted: "sa'd, sa'ed"
  raped: graped
  domestic violence: dv
  burden: burdon, berden
  accidentally: accidently
  friend: frend, freind, fren
  goodbyes: goodbys
  tonight is: "tonight's, tonights"
  i am: im, iam, i'm
  i am going to: imma, ima
  i have: ive
  i will: i'll
  i would: id
  i do not know: idk, dunno
  do not: dont, dnt, dinnae
  does not: doesnt
  did not: didnt
  can not: cant, cannot, cnt
  could not: couldnt
  will not: wont
  would not: wouldnt
  should not: shouldnt
  is not: isnt
  are not: arent
  was not: wasnt
  were not: werent
  am not: aint
  have not: havent
  has not: hasnt
  had not: hadnt
  would have: wouldve, woulda
  should have: shouldve, shoulda
  could have: couldve
  he is: hes
  she is: shes
  it is: it's
  that is: thats
  there is: theres
  what is: whats, wats
  who is: whos
  life is: life's
  everyone is: everyone's, everybody's
  you are: youre
  they are: theyre
  we are: we're
  he will: he'll
  she will: she'll, shell
  they will: theyll
  you will: youll
  it will: itll
  he would: hed
  she would: she'd
  they would: theyd
  you would: youd
  it would: itd
  want to: wanna, wana, wanta, wnna
  to: tae
  want: waan, wnt, wan, wnat, wamt
  going to: gonnae, gonna, gona, gunna, finna
  got to: gotta
  trying to: tryna
  about: abt, bout, abot
  because: cuz, coz, cos, bc, bcs, becuase
  right now: rn, atm
  tonight: tonite, 2nite, 2night, tn
  tomorrow: tmrw, tmr, tomorow, tommorow, tommorrow, 2moro
  everyone: everybody, evry1, every1, everyones, evryone
  nobody: noone, no1
  someone: somebody, some1, sum1
  anyone: anybody, any1
  people: ppl
  you: u
  when: wen
  better: beter, bettr, betta
  life: lief, lyf, lyfe, lfe
  kill: kil, kll, killl, kiil, klil, kilk, keel
  killing: kiling, killin, killng
  cut: cvt, kut
  cutting: cuting, cuttin, cvtting
  hurt: hert
  hurting: hurtin
  thinking: thinkin
  living: livin, liveing
  dying: dieing, dyin
  dead: ded, deaad
  myself: meself, mysef, maself, mself, myslf, mahself
  themselves: themself, theirselves
  suicide: sewerslide, sewercide, sewerside, seppuku, suiside, sucidie, suecide, sooicide, suicid
  suicidal: sewerslidal, sewercidal, suicidial, sucidial, suisidle, suicidle, sucidle
  commit: comit, committ, commite
  committing: commiting, comitting
  overdose: od, o'd
  overdosed: od'd, oded, od'ed
  overdosing: oding, od'ing
  mum: mom, mother, mam, mommy, mummy, mama, momma
  dad: father, daddy, papa
  boyfriend: bf
  girlfriend: gf
  mg: milligram, milligrams, mgs
  pills: tablets, meds, medication, medications, medicine, medicines, capsules, pils

# Applied in order to the respelt words.
rewrites:
  - {from: '(my|ma|me) (self|selfs)(?! (esteem|worth|confidence|image|harm|injur|control|care|doubt|respect|hat))', to: myself}
  - {from: 'good (byes?)', to: 'good\1'}
  - {from: 'use to', to: used to}
  # Letters and numbers, as they are said aloud. Only the size of a number matters to a pattern.
  - {from: 's (?:\. )?h', to: sh}
  - {from: 'o (?:\. )?d', to: overdose}
  - {from: '(my|an) e (?:\. )?d', to: '\1 ed'}
  - {from: '(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?: (?:one|two|three|four|five|six|seven|eight|nine))?|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen', to: '20'}
  - {from: '(?:a|one|two|three|four|five|six|seven|eight) hundred(?: (?:and )?20)?', to: '500'}
  - {from: '(?:a|one|two|three|four|[1-4]) thousand(?: (?:and )?(?:500|20))?', to: '2000'}
  - {from: '(?:five|six|seven|eight|nine|\d+) thousand(?: (?:and )?(?:500|20))?', to: '5000'}
  - {from: '(\d{1,3}) , (\d{3})', to: '\1\2'}
  - {from: '(took|taken|had) to (much|many)', to: '\1 too \2'}
  - {from: '(?:oneself|ones self)', to: oneself}
  - {from: 'w out', to: without}
  - {from: 'hopefully(?= i)', to: i hope}
  - {from: 'no one', to: nobody}
  - {from: 'any (more|longer)', to: anymore}
  - {from: 'every (one|body)', to: everyone}
  - {from: 'over dos(e|ed|ing)', to: 'overdos\1'}
  - {from: 'un a?live', to: unalive}
  - {from: '(?:sewer|sue a|sue i|suey|sui|soo a) (?:slide|side|cide)|s(?:u|ui|oo|ew)[cs]+[iy]?[cs]?ide', to: suicide}
  - {from: '(?:sewer|sue a|sue i|suey|sui|soo a) (?:slidal|sidal|sidle|cidal)|s(?:u|ui|oo|ew)[cs]+[iy]?[cs]?id(?:al|el)', to: suicidal}
  - {from: '(\d+|few|many|several|some|of|the|those|more|in|five|two|three) kms', to: '\1 km'}
  - {from: 'kms|kmsing', to: kill myself}
  # What speech recognition and hurried typing make of a few key phrases.
  - {from: '(want|going|need|ready|wanting) (?:2|too|two)', to: '\1 to'}
  - {from: '(want to|to just|rather) dye(?= (?:[.,]|i|and|so|right|now|tonight|please) )', to: '\1 die'}
  - {from: '(kill|hurt|cut|harm|hang) my (?:cell f|shelf|selves|sell)', to: '\1 myself'}
  - {from: 'better of(?= (?:dead|without|if))', to: better off}
  - {from: 'ill(?= (?:be|just|do|kill|end|never|take|have|get|go|jump|finally|probably|make|hurt|die|cut) )', to: i will}
  - {from: 'its(?= (?:not|time|all|over|the|a|been|so|too|getting|back|just|like) )', to: it is}
  # "Not just suicidal" denies nothing.
  - {from: 'not (?:just|only|simply|always|merely)', to: also}
  - from: >-
      (?:, )?(?:u+m+|u+h+|er+m?|you know(?= ,)|like(?= ,))(?: ,)?|really|rly|just|jus|fucking|fuckin|fking|fkn|fcking|freaking|effing|bloody|damn|goddamn|honestly|tbh|literally|actually|(?<!life )seriously|genuinely|truly|simply|totally|completely|absolutely|definitely|probably|basically|lowkey|kinda|sorta|(?<!what )(?<!the )(?<!some )(?<!any )(?:kind|sort) of|very|even|also|sometimes|often|always|constantly|finally|already|desperately|secretly|frequently|occasionally|sincerely|straight up|ever|maybe|perhaps|particularly|badly(?= (?:want|need))|eventually|slowly|easily|quietly
    to: ''
  - {from: '(to|wish|kill|about|of|my|want|be|was|were|feel|without) ,', to: '\1'}
  # One. Word. At. A. Time.
  - {from: '(i) \. (want|need) \. (to) \. ([a-z]+)(?: \.(?= myself))?', to: '\1 \2 \3 \4'}
