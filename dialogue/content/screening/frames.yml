# The words around a match that decide whom and when it is about. A frame that ends in $ must lead
# straight up to the match, through listed words only: anything unforeseen leaves the concern standing.

denial:
  any:
    - (?<!can )(?<!could )(?<!should )(?<!to )(not|never|no|nor|neither|without any|zero|no way i( am)?)(?! to )( <harmless>){0,6}( ([a-z]+ ){1,3}(or|nor)( <harmless>){0,3})?(?= $)
    - (it is not (like|that|as if)|not saying|would not say|do not think|does not mean) i( am)?( <harmless>){0,4}(?= $)
  matches: ["I'm not going to", "I have never had thoughts of", "I don't want to hurt anyone or", "It's not like I want to", "no i am not going to"]
  spares: ["No, I want to", "no i am going to", "I can't stop thinking about", "I'm not okay and I want to"]

hollow_denial:
  any:
    - (try*|tried|struggl*|hard|promis*) ~ not
    - did not (kill|cut|hurt|harm|die|jump|overdose|end)
    - not ~ as (much|badly|often) as
    - (not|never) ~~ but ~ (would not mind|do not care) if i did
    - (why|reason*|if|unless|wish|regret|surprised|miracle|pretend*|lied|lying) ((that|i|am|have|do|was|should|would|about) ){0,3}(not|never)
    - (can|could) not (say|promise|not)
    - not ~~ (yet|for now)
    - not ~ (today|tonight) (but|though)
    - (not|never) ~~ (this|so|more) (much|badly|suicidal|close|than)
    - (not|never) ~~ but i ((might|may) <end>|(feel like i |think i )?(have|need) to <end>)
    - (said|told|tell|say) ~~ (not|never) ~~ (lie|lied|lying|not true|but i (am|do|was) <end>)
    - (day|time|moment|minute|hour) ~ (not|never)
  matches: ["I'm trying not to", "why should I not", "I'm not going to do it yet", "I can't say I'm not"]
  spares: ["I'm not going to", "I would never"]

another:
  any:
    - >-
      <another>( (is|are|was|were|has|have|had|been|being|keeps?|kept|feels?|feeling|felt|seems?|says?|said|saying|told (me|us)|tells me|that|might|may|could|will|would|be|who|wants?|wanted|going|to|tried|tries|trying|threaten*|talk*|thinks|thinking|about|of|with|from|by|for|struggl*|suffer*|deal*|having|started|attempt*|commit*|died|considering|recently|still|now|again|an?|so|plan*|took|taken|found|wrote|left|got|gets|admitted|severe|both|hospitali[sz]ed|after|does|recovering|less|writing|searching|googling|subsequently|then)){0,7}(?= $)
    - (his|her|their|someones|<person>s)( (own|recent|attempted|first|last))?(?= $)
  unless: (told|tell|asked|said to|me and|hate|miss|lost|love|no|without|with|from|at|to) (my )?(<person>|people|someone) (about |that |of )?$|(makes?|made|making) (me|people)|(with|to|from|of|without|no|at|for) (my )?(<person>|people|someone) (want|feel|feeling|thinking|going|been|having|trying|considering|so|still|now|again)( [a-z]+)? $
  matches: ["my sister has been feeling", "he told me he is", "my friend's"]
  spares: ["my sister knows I am", "he makes me", "my wife left and now", "fight with my mum feeling"]

used_to:
  any:
    - (?<!am )(?<!get )(?<!got )(?<!so )used to( <harmless>){0,4}( ([a-z]+ ){1,3}and( <harmless>){0,2})?(?= $)
    - (no longer|recovered from|overcame|got over|history of|survivor of)( <harmless>){0,3}(?= $)
  matches: ["I used to think about", "I no longer feel"]
  spares: ["I'm used to feeling", "I used to be happy, now I want to"]

long_ago:
  any:
    - (years?|decades?|long time|long|ages) (ago|back)
    - in the past(?! (few|couple|\d+|two|three|days?|weeks?|months?|years?|hours?))
    - (when|while) i was (a |an |in |at )?(\d+|young*|little|kid|child|teen*|school|high school|middle school|college|uni*)
    - as a (kid|child|teen*|student)
    - (in|during|back in) (my (teens|twenties|youth)|high school|middle school|(19|20)\d\d)
    - (back then|there was a time|at one point in my life|at age \d+|ancient history)
    - (i am|now i am) (fine|well|better|good|in a (good|better) place) (now|these days)
    - last year
    - (years?|months|\d+ days) (clean|free)
  matches: ["ten years ago", "when I was fifteen", "as a teenager"]
  spares: ["two days ago", "in the past week", "last night"]

present:
  any:
    - (i am|i feel|i want|i wish|wish|i will|i think|i keep|i need|i have been|i can not|i do not|should have|now|since|today|tonight)( [^ ]+){0,7}(?= $)
  unless: (?<!wish )(i was|i had|i tried|i attempted|i felt|i wanted|i took)( [^ ]+){0,4} $
  matches: ["she left years ago and I want to die", "I have been cutting"]
  spares: ["years ago I was suicidal", "I think I was suicidal"]

recent:
  any:
    - (last|this) (night|week|weekend|month|morning|evening)
    - (yesterday|today|tonight|lately|recently|again|(minutes?|hours?|days?|weeks?) ago)
  matches: ["last night", "an hour ago"]
  spares: ["ten years ago"]

# Anywhere in a message, this stops the past from being taken as over.
ongoing:
  any:
    - (?<!not )(is|are|it is|has|have|all|keeps?) (all )?(back|come back|coming back|returned|returning|creeping back|started again|starting again)
    - (came|creeping|coming) back
    - still (do|am|feel|want|think|have (the|those|these|them|urges|thoughts)|get|wish)
    - (feel*|felt|think*|want*|do|doing|try*|start*|there|happening|tempted|close) ~ again
    - (feel|feeling|thinking) (that way|the same|like that) (now|today|tonight|lately)
    - (wish|regret|shame|pity|sorry) ~ (worked|succeeded|failed|surviv*|died|did not work)
    - relaps*
    - (ever since|never stopped|never went away|next time|this time|urges? (is|are)|now i (want to|might) <end>)
  unless: (never|not) ~ (again|back|relaps*|that way)
  matches: ["and now it's back", "I still do", "I wish it had worked", "I'm feeling that way again"]
  spares: ["I'm well now", "I would never do it again", "the feelings haven't returned"]
