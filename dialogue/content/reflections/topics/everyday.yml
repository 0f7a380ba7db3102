# People, pets and pastimes. The fields are explained in grave.yml and concerns.yml.
good_life:
  cues: >-
    (love|loving|happy with|content with) (my )?life, life is (\w+ )?(good|great|wonderful|where it should be), (things are|everything is) going (\w+ )?(well|great|right), (so|very|really) (lucky|blessed|fortunate) to,
    things have been going (\w+ )?(well|great), how (lucky|fortunate|blessed) i am,
    (lucky|blessed|fortunate) to have
  unless: not, never, wish, used to
  matches: [things are going really well]
  pleasant: |
    It's lovely to be able to say that about your life.
    It's good to hear life is treating you well.
  neutral: |
    It sounds like things are in a good place for you.
looking_after:
  cues: >-
    (i|i am|i was|been|^) ?(\w+ )?(looking after|looked after|taking care of|took care of|babysitting|babysat|comforted|had to comfort) (my|a|an|the|him|her|them),
    i (had|have) to (babysit|look after|take care of|care for), i (\w+ )?(nursed|cared for|care for|fostered|cheered (him|her|them) up|(made|brought|took) (him|her|them) (some )?(soup|food|dinner)), (make|help) (him|her|them) feel better,
    i (get|got) to (babysit|look after), making sure (he|she|they) (get|gets|eat|eats|is|are),
    i used to (babysit|look after)
  unless: <who> (\w+ )?(looked|took|is|was) (after|care|looking|taking), my (health|body|self)
  hints: care, caring, help, helps, helped, helping, comfort\w*, nurs\w+, feed, fed, rescued, sick
  model_emotion: caring
  matches: [I was looking after my niece]
  neutral: |
    It sounds like you care a great deal.
    It takes real kindness to look out for someone like that.
  pleasant: |
    It sounds like there's a lot of care in that.
    It can feel good to take care of someone.
money:
  cues: ^((just|mostly|mainly) )?(money|bills|rent|finances)( again| mostly)?$, (my|our) (finances|savings|bills|rent|mortgage|budget), (about|of) money, payday, (pay|paying|paid) (the |my )?(bills|rent)
  hints: money, bills?, rent, loans?, expensive, bank
  model_topic: money
  matches: [I went over our budget]
  unpleasant: |
    Anything to do with money can be hard to stop thinking about.
    Money touches so much that trouble with it spreads.
    Bills never seem to let up.
  pleasant: |
    Good news about money brings some breathing room.
    It helps when the money side of things goes right.
  neutral: |
    So money's on your mind.
    Money takes a lot of thinking about.
commute:
  cues: >-
    traffic, commute, cut me off, (bus|train|flight) (was|is) (late|delayed), missed (my|the) (bus|train|flight),
    cuts? me off?, cutting me off, tailgat\w+
  unless: >-
    no traffic
  matches: [stuck in traffic for an hour]
  unpleasant: |
    Trouble on the way somewhere can really fray your nerves.
    A bad moment on a journey can sour the whole day.
exercise:
  cues: (went to|going to|go to|am at|hit|from) the gym, ^gym, workout, work(ed|ing) out(?= \x2c|$| today| this| and| at), (a|my|morning) (run|jog|swim|bike ride), went (running|swimming|jogging|cycling), yoga, exercis(ed|ing), marathon
  matches: [went to the gym]
  pleasant: |
    Moving your body can do a lot for your mood.
    It's good when exercise pays you back like that.
    Being active seems to suit you.
    Well done for getting moving.
  neutral: |
    It's good that you make room for exercise.
    Good for you for getting some exercise.
outdoors:
  cues: (a|my|morning|long|nice) (walk|hike), went (walking|hiking|fishing|outside), (the|my) (park|beach|garden|lake), gardening, fresh air, sunshine, sunny, (nice|beautiful|lovely|good|great) weather, weather (is|was) (\w+ )?(nice|beautiful|lovely|great)
  unless: >-
    <at_length>
  matches: [I went for a walk]
  pleasant: |
    A bit of the outdoors can change how a day feels.
    Fresh air and daylight count for a lot.
    Time outdoors can do a lot of good.
    Being out in the open can clear the head.
  neutral: |
    Some time outdoors can do you good.
keepsake:
  cues: (found|came across|kept|still have|looking through|going through) (\w+ )?(\w+ )?old \w+, when i was (a kid|a child|little|young|younger), old times, as a (kid|child)
  unless: >-
    antiques?, collect
  matches: [I came across my old school bag]
  pleasant: |
    It's good to have that to look back on.
    Things from years ago can still bring a lot of warmth.
  neutral: |
    Things from years ago can bring a lot back.
    It sounds like that takes you back.
celebration:
  cues: birthday, christmas, thanksgiving, (a|the) (party|wedding|reunion), celebrat\w+
  matches: [it's my birthday]
  pleasant: |
    It's good to have something to celebrate.
    That sounds like a happy occasion.
    Special days like that can be a real pleasure.
pastime:
  cues: concert, (a|the) (good |new |great )?(movie|film|book), (video|board) games?, (listening|listened) to music, painting, knitting, drawing, baking, guitar, piano, reading
  matches: [I spent the evening painting]
  pleasant: |
    It's good to have time for something you enjoy.
    Things like that help keep you going.
    Doing something just because you like it is time well used.
    Time spent on something you enjoy does you good.
food:
  cues: (good|nice|great|delicious|lovely|tasty|favou?rite) (meal|dinner|lunch|breakfast|food|coffee|restaurant), (cooked|cooking|made|making) (a |some )?(dinner|lunch|breakfast|meal)
  unless: >-
    <at_length>
  matches: [we had a lovely dinner]
  pleasant: |
    It's hard to beat something good to eat or drink.
    A good meal can make the day.
    That sounds tasty.
chores:
  cues: chores, housework, laundry(?! soap| detergent), errands, (clean|cleaned|cleaning|tidied|tidying) (up )?(the|my) (house|flat|apartment|room|kitchen), the dishes
  unless: >-
    <at_length>
  matches: [I did the laundry]
  unpleasant: |
    Everyday jobs never seem to be finished.
    Chores can feel like a mountain when you're not up to them.
    Just keeping on top of things is real work.
  pleasant: |
    There's some satisfaction in keeping on top of everyday things.
    Getting the ordinary jobs in hand can clear the mind too.
  neutral: |
    It sounds like you're keeping on top of the everyday jobs.
rest:
  cues: >-
    (my|i have (a|the)|i had (a|the)) day off, (a|my) nap, relaxing, resting, (quiet|lazy|slow) (day|morning|evening|night|weekend), (a|hot) bath, meditat\w+, time (to|for) myself,
    got to (relax|rest|sleep in), off (of )?work today
  unless: >-
    <at_length>,
    (he|she|they) (took|had|takes) a nap, not (been )?feeling well
  matches: [I have the day off]
  pleasant: |
    Time to rest is time well spent.
    It's good to have a stretch with nothing pressing.
    A slower pace can be just what's needed.
    A proper rest can do wonders.
  neutral: |
    It sounds like a slower stretch.
    Sometimes a quiet day is what you need.
the_day:
  cues: >-
    (awful|terrible|horrible|bad|rough|hard|tough|rubbish|shit|shitty|crap|crappy|dreadful|miserable|difficult|worst|lousy|long|good|great|lovely|nice|wonderful) (day|week),
    (today|day|week) (is|was|has been) <very>(awful|terrible|horrible|bad|rough|hard|tough|rubbish|shit|crap|dreadful|good|great|lovely|nice|wonderful), today sucked
  unless: >-
    not (been |had |having )?a (\w+ )?(good|great) (day|week)
  matches: [I had an awful day]
  unpleasant: |
    It sounds like it has been a lot to get through.
    Some days are just hard from start to finish.
    Days like that can leave you with very little in reserve.
    It's good that you came here after a day like that.
    It can take a while to unwind from a day like that.
    A rough day can make everything look darker.
  pleasant: |
    It's good to hear you've had a good day.
    It's nice when a day goes your way.
    Days like that help to carry the others.
    It's worth remembering what made it a good one.
daily_round:
  cues: just got (home|back|done|up|dressed), getting ready (for|to), (grocery|food) shopping, going to bed, (organi[sz]ing|cleaning|sorting), running around, busy (day|morning)
  unless: >-
    ^.{0,140}$
  matches: ["Just got home from the shops. I put the washing on, then made a start on the spare room. Later I may ring the bank, and after that I have to post a parcel."]
  neutral: |
    It sounds like a day with a fair few things in it.
    It sounds like you've been getting on with the day's jobs.
    Thanks for walking me through your day.
    It sounds like you've been keeping busy.
