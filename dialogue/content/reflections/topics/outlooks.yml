# How a person stands towards something: sure, ready, trusting, looking back. These say more than the part of life
# concerned, so they come before it. The fields are explained in grave.yml and concerns.yml.
self_belief:
  cues: >-
    i (am|was) (\w+ )?(sure|certain) (that )?(i|we) (will|would|am going|was going|can), (know|feel like) i can (get|do|accomplish|achieve|handle), i (always |just )?(know|knew) (that )?i (will|would|can|could|was going to|am going to) (get|pass|win|do|make|ace|nail),
    knowing (that )?i (was going to|would) (get|pass|win), i (believe|am confident|bet) (that )?i (will|can),
    i (am|was|feel|felt) (\w+ )?(sure|certain|positive|confident) (that )?(i|we|it|my \w+) (will|would|am going|is going|can|got|did|have), i (\w+ )?(know|knew) (that )?(i|we) (will|would|was going to|am going to|had) (\w+ )?(succeed|be able|aced|nailed),
    i (am going to|will|am gonna) (totally |definitely )?(ace|nail|crush|win|dominate), (have|had) no doubt, i have got this, i am (really |very |pretty |so )?(good|great|the best) at,
    ^(am )?(certain|sure) i will,
    knowing (that )?i was going to (crush|ace|nail), (pretty |quite )?sure i (nailed|aced|passed)
  unless: not, never, but, fail\w*, fired, wrong, worse, sick, die, lose, mess\w*, late, trouble, cry
  matches: ["I'm going to ace this", "I believe I can pass", I know I can do it]
  pleasant: |
    It sounds like you have real faith in yourself there.
    That kind of confidence is good to have.
  neutral: |
    You sound sure of yourself on that.
    It sounds like you're confident about it.
prepared:
  cues: >-
    (i am|i was|we are|i feel|i felt) (\w+ )?(\w+ )?(prepared|all packed|all set), (studied|practi[sc]ed|prepared|trained) (\w+ )?(hard|all week|a lot|for weeks|for months), (everything|all) (packed|planned),
    (i am|we are|i was|i feel|^) ?(so |all |totally |finally |fully )?ready for (my|the|our|this|it|anything), (never )?felt (so|more) (prepared|ready), (had|have) everything (set up|sorted|in place), (i|we) (have )?(got|packed|bought|have) everything( (i|we|they) need\w*)?(?= \x2c|$| and| before| up| for), stocked up, (things|everything|bags) (all )?ready,
    (done|did) (a lot of|lots of|all (the|my)|my|plenty of) (research|preparation|prep|planning), i (made|wrote) a (\w+ )?(list|checklist), (well|fully) prepared, (in advance|ahead of time), emergency (kit|fund|bag),
    (been|was) (studying|practi[sc]ing|preparing|training) (\w+ )?(hard|for weeks|for months|all week|every day),
    (i am|we are) (so|all|totally|fully) ready to (bake|cook|start|take|run|give|present)
  unless: >-
    not (\w+ )?(ready|prepared), never (\w+ )?(ready|prepared), to (die|end|be over), ready to go$,
    i hate, will not,
    pills?, tablets, rope, gun, blades?, notes?, letters?, goodbyes?, the end, end it, tonight, funeral,
    ready for the new,
    ready for the weekend
  matches: ["I am ready for my exam", I am well prepared for Monday]
  not: ["I have everything ready for tonight"]
  pleasant: |
    It feels good to be ready.
    It's a good feeling to be all set.
  neutral: |
    It sounds like you've put some real preparation in.
    It helps to be ready.
trust:
  cues: >-
    i (really |completely |fully |can |always )*trust(ed)? (my|him|her|them), (count|rely|depend) on (my|him|her|them),
    count on me, loyalty, (always been|am) (so |very )?trusting, (have|had) (\w+ )?faith in, keep (my|the|a) (promises?|word),
    i trusted that, never cheat, (he|she) is good for it,
    (a lot of|complete|total|full|so much|put my|placed my) (trust|faith), (knew|know) (he|she|they) (would|will) (come through|be there|pay|keep), i trust(ed)? (that|the|a|in), (he|she|they|<who>) trusts? me, trustworthy, (gave|lent|loaned) <who> (my|the) (\w+ )?(keys?|card|password),
    gave me (his|her|their) word, i (know|knew) (that )?<who> (would|will|can|could) never (cheat|lie|hurt|let),
    i let (\w+ ){1,5}borrow
  unless: but, until, mistake
  matches: ["I have faith in her", I can always count on my sister]
  pleasant: |
    Trust like that is worth a great deal.
    Loyalty like that takes years to build.
    It's good to have people you can count on.
  neutral: |
    Being able to count on each other means a lot.
    It sounds like trust matters a lot here.
memories:
  cues: >-
    old (photos?|pictures?|photographs?|videos?|letters|toys), photo album, (brought|brings|bring) back (\w+ )?(\w+ )?memories, my childhood(?! friend| dog), reminisc\w+, reminded me of, good old days, (miss|remember) (the|those) (days|times),
    (bring|brings|brought|takes|took) me back, (brought|brings) back (\w+ )?(\w+ )?(\w+ )?memories, thinking back, (i|and) remembered (the|when), i remember (when|the|my), will never forget, my old (high )?(school|house|home|neighbou?rhood|town), old (buddies|friends) from,
    miss being (a kid|a child|young|little), i had as a (kid|child),
    (old|school|my) yearbooks?, (found|saw|looking at|looked at|going through|came across) (some |an? |the )?(old )?(pictures?|photos?) (of|from), (old|childhood) (tv show|shows?|cartoons?|songs?|movies?|games?|toys?|music), (home|family) (videos|movies),
    (from|of|since) when (i|we|they|he|she) (was|were) (a kid|kids|little|young|younger|a child|babies|a baby), back then, back in the day, (i|we) used to (play|watch|go|love|spend|listen|visit|hang), reminds? me of, (so many|fond|good|great|happy) memories, (grew up|growing up) (in|with|watching|listening), my hometown,
    where i grew up, passed down, (finding|found) my \w+ s (old )?(picture|photo|ring|watch|letters?), heirloom,
    (brought|takes|took|brings) me (right )?back, (songs?|music|shows?|movies?) from the \d+s, old tv shows, (visited|back to) my home ?town,
    (i|we) used to <nearby>when i was (little|young|a kid), good ole days
  matches: ["that song takes me back", I found some old photos]
  unpleasant: |
    Memories can really ache.
    Looking back can bring home what has changed.
  pleasant: |
    It's lovely when a good memory comes back to you.
    Some memories stay warm for years.
    Looking back can bring good times close again.
  neutral: |
    It sounds like that brings back a lot of memories.
    Looking back can stir up all sorts of feelings.
    It sounds like that takes you right back.
thankful:
  cues: i (really |truly |do )?appreciate, how (fortunate|lucky|blessed) i am, count my blessings
  hints: help\w*, thank\w*, appreciat\w+, fortunate, lucky, gave, support\w*, kind
  model_emotion: gratitude
  matches: [I really appreciate what she did]
  pleasant: |
    It's clear how much you appreciate it.
  neutral: |
    It sounds like you really appreciate what you've been given.
    It sounds like that means a lot to you, and you don't take it for granted.
loyalty:
  cues: >-
    (never|not ever) (once )?(cheated|been unfaithful|strayed), would (never|not) cheat, (been|stayed|remained|stay|remain|am|was) (\w+ )?(faithful|loyal), (been|are) (happily )?(married|together) (to my \w+ )?for (almost |over |nearly )?\w+ years,
    (told|said) <nearby>i (have|had) a (girlfriend|boyfriend|wife|husband), (said|told \w+) (that )?i (am|was) (happily )?married, stood by (him|her|them|my), stuck (by|with) (him|her|them|my),
    (loyal|faithful) to, (did not accept|turned down|rejected|refused) (his|her|their) advances,
    stayed with (him|her|my (\w+ )?<partner>) through
  unless: cheat(ed|ing|s) on me, divorce\w*, left me, but (now|he|she)
  matches: [we have been married for twenty years, I stood by her]
  pleasant: |
    That kind of commitment is something to be proud of.
    Staying true to someone is worth a great deal.
  neutral: |
    It sounds like commitment really matters to you.
    Staying true to someone says a lot about what you value.
secret:
  cues: (told|tell|telling|trusted) (me|him|her|<who>) (with )?(a|my|his|her|their|some) (\w+ )?secrets?, (kept|keep|keeping) (a|my|his|her|their|the) (\w+ )?secrets?, confided in
  matches: [she told me a secret]
  pleasant: |
    Sharing a secret takes real trust.
  neutral: |
    There's a lot of trust in a shared secret.
    A secret asks for trust on both sides.
faith:
  cues: (faith|trust|believe|belief) in (god|the lord|jesus|allah), my (faith|religion), (the|my) (bible|quran|torah), (i|been) (pray|prayed|praying) (every|daily|to god), go to (church|the mosque|temple|synagogue) every
  matches: [I pray every morning]
  pleasant: |
    It sounds like your faith gives you real strength.
  neutral: |
    It sounds like your faith means a lot to you.
    Faith can be something steady to lean on.
growing_up:
  cues: >-
    grow(s|ing)? up (so|too) (fast|quickly), time (flies|goes (by )?so (fast|quickly)|has flown), (seems?|feels?) like (just |only )?yesterday, where (did|has) the time,
    bittersweet, (seeing|watching) <who> grow
  matches: [they grow up so fast]
  pleasant: |
    Time goes so quickly, and it's good to have those memories.
  neutral: |
    It can be bittersweet to see how quickly time passes.
    Time can move startlingly fast when you look back.
  unpleasant: |
    It can ache to see how quickly time passes.
unsure:
  cues: >-
    (not|never) (so |too |really |quite )?sure (how|if|whether|about|what to (think|expect)|i (can|will|want)), (do|did) not know (how (it|this|things) (will|would)|what to expect|if i (can|will|should)),
    (hesitant|reluctant|wary|second thoughts|on the fence|having doubts)
  unless: >-
    not sure how (busy|long|many|much)
  matches: [I'm not sure how it will go]
  neutral: |
    It sounds like you have some doubts, and that's understandable.
    It's natural to feel unsure when you can't tell how something will go.
  unpleasant: |
    It's uncomfortable not knowing how something will go.
    Being unsure can be wearing in itself.
comparing:
  cues: i want (one|that) too
  hints: i (really |also )?(want|wanted), (been|was) wanting, wish, begrudged?, (got|bought) a (brand )?new
  model_emotion: jealousy
  matches: [she has a garden and I want one too]
  neutral: |
    It sounds like you'd like some of that for yourself, which is only natural.
wishing:
  cues: >-
    i (really |just |so |do |sometimes |often )?wish (that )?(i|my|we) (had|could|was|were|looked|lived)(?! (not|never|dead|gone|die|disappear|done|said|told|been|known)),
    i want (his|her|their) \w+ so
  matches: [I wish I could sing like that]
  not: [I wish I had never said it]
  neutral: |
    It sounds like that's something you really wish for.
    It's natural to wish for that.
  unpleasant: |
    It's hard to wish so much that things were different.
    It can ache to want something that feels out of reach.
admiring:
  cues: >-
    (is|was|are|were) (so|really|very|incredibly|super|extremely) (talented|smart|clever|skilled|gifted|good at), good at everything, i (really )?(admire|look up to), blown away, blew me away, in awe,
    (he|she|<who>|friends) <just>(managed to|figured out|taught (him|her)self),
    (has|have) (gotten|got|become) (really|so|very) good at, do not know how (<who>|he|she) (does|juggles|manages)
  unless: wish, jealous, envious, envy, (?<!\w)i (am|was) (so|really|very)
  matches: [my cousin is so talented]
  pleasant: |
    It's great to see someone do something so well.
    It sounds like they really impressed you.
  neutral: |
    That sounds impressive of them.
    It sounds like that made quite an impression on you.
