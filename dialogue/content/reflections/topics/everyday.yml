# People, pets and pastimes. The fields are explained in grave.yml and concerns.yml.
good_life:
  cues: >-
    (love|loving|happy with|content with) (my )?life, life is (\w+ )?(good|great|wonderful|where it should be), (things are|everything is) going (\w+ )?(well|great|right), (so|very|really) (lucky|blessed|fortunate) to,
    things have been going (\w+ )?(well|great), how (lucky|fortunate|blessed) i am
  unless: not, never, wish, used to
  matches: [things are going really well]
  pleasant: |
    It's lovely to be able to say that about your life.
    It's good to hear life is treating you well.
  neutral: |
    It sounds like you appreciate what you have.
looking_after:
  cues: (i|i am|i was|been|^) ?(\w+ )?(looking after|looked after|taking care of|took care of|babysitting|babysat|comforted|had to comfort) (my|a|an|the|him|her|them)
  unless: <who> (\w+ )?(looked|took|is|was) (after|care|looking|taking), my (health|body|self)
  matches: [I was looking after my niece]
  pleasant: |
    It sounds like they're in good hands with you.
    It can feel good to take care of someone.
  neutral: |
    It takes time and care to look after someone.
    It sounds like you take good care of them.
children:
  cues: <my> <child>(?! s\b), the kids
  matches: [my daughter started nursery]
  unpleasant: |
    It's hard not to take it to heart when it's {who}.
    Of course it gets to you, when it's {who}.
    You feel it all the more when it's your child.
    Being a parent can be really hard.
    Things are rarely simple where children are concerned.
  pleasant: |
    Moments like that with {who} are special.
    It's lovely to hear about {who}.
    Children can really make your day.
    That's one of the good parts of family life.
    Those moments make the hard parts of parenting worth it.
  neutral: |
    Thanks for telling me about {who}.
    Your children are never far from your mind.
    There's always something going on with children.
partner:
  cues: <my> <partner>(?! s\b), my (marriage|relationship)(?! with), (first|a) date
  matches: [my wife and I went out]
  unpleasant: |
    It's harder when it's to do with {who}.
    It weighs more when it's someone so close.
    What happens between you and someone close is hard to set aside.
    It's harder when it's so close to home.
  pleasant: |
    It's good to have {who} in your corner.
    It sounds like you really value {who}.
    Good moments with someone close are worth a great deal.
    That kind of closeness adds a lot to life.
  neutral: |
    Thanks for telling me about {who}.
    It sounds like your relationship is on your mind.
family:
  cues: <my> <kin>(?! s\b), (my|our|with) family(?! s\b), ^((just|mostly|mainly) )?family( stuff| again| mostly)?$, in laws
  matches: [I rang my mum]
  unpleasant: |
    It gets to you more when it's {who}.
    Things to do with family tend to go deep.
    Family can get to you like nobody else.
    Things with family are rarely simple.
    What happens in a family is hard to step back from.
  pleasant: |
    It's lovely to hear about {who}.
    It sounds like you care a lot about {who}.
    Good moments with family can stay with you a long time.
    It's lovely when family brings you that.
    It's good when family is part of what's going well.
  neutral: |
    Thanks for telling me about {who}.
    It sounds like family is on your mind.
    There's always something going on in a family.
friends:
  cues: >-
    <my> (friends?|buddy|mates?)(?! s\b), (with|a|an old|some|old) friends?(?! s\b), friendship,
    (had|having) (some |a few )?friends (over|round), old buddies
  matches: [I met a friend for coffee]
  unpleasant: |
    It's harder when it's a friend.
    Things with friends can be hard to shrug off.
    Of course it gets to you, when it's a friend.
  pleasant: |
    Good friends make a real difference.
    It's good to have {who} in your life.
    Friendship like that is worth looking after.
    The right company can lift everything.
    There's nothing like a good friend.
  neutral: |
    Thanks for telling me about {who}.
    It sounds like you've been thinking about your friends.
    Friends are a big part of life.
pets:
  cues: <pet>, the (dog|cat|dogs|cats|puppy)
  matches: [I took my dog out]
  unpleasant: |
    Pets can be hard work, however much you love them.
    Having a pet isn't always easy.
  pleasant: |
    It sounds like {who} can be very good company.
    Animals have a way of making things better.
    There's a simple comfort in having an animal around.
    A pet can add a lot to an ordinary day.
  neutral: |
    Thanks for telling me about {who}.
    Pets are a big part of a home.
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
neighbours:
  cues: <my> (neighbou?rs?|roommates?|flatmates?|housemates?|landlord) (\w+ )?(keeps?|always|never|will not|plays?|playing|loud|noisy)
  matches: [my neighbours keep playing loud music]
  unpleasant: |
    It's hard to get away from trouble when it's where you live.
    Home should be somewhere you can relax, so that wears on you.
commute:
  cues: traffic, commute, cut me off, (bus|train|flight) (was|is) (late|delayed), missed (my|the) (bus|train|flight)
  matches: [stuck in traffic for an hour]
  unpleasant: |
    Just getting from one place to another can use up your patience.
    A bad journey can set the tone for hours.
    It's maddening to be held up when there's nothing you can do.
exercise:
  cues: gym, workout, work(ed|ing) out(?= \x2c|$| today| this| and| at), (a|my|morning) (run|jog|swim|bike ride), went (running|swimming|jogging|cycling), yoga, exercis(ed|ing), marathon
  matches: [went to the gym]
  pleasant: |
    Moving your body can do a lot for your mood.
    It's good when exercise pays you back like that.
    Being active seems to suit you.
    Well done for getting moving.
  neutral: |
    Making time for exercise takes some effort.
    Good for you for getting some exercise.
outdoors:
  cues: (a|my|morning|long|nice) (walk|hike), went (walking|hiking|fishing|outside), (the|my) (park|beach|garden|lake), gardening, fresh air, sunshine, sunny, (nice|beautiful|lovely|good|great) weather, weather (is|was) (\w+ )?(nice|beautiful|lovely|great)
  matches: [I went for a walk]
  pleasant: |
    A bit of the outdoors can change how a day feels.
    Fresh air and daylight count for a lot.
    Time outdoors can do a lot of good.
    Being out in the open can clear the head.
  neutral: |
    Getting outside can make a change.
keepsake:
  cues: (found|came across|kept|still have|looking through|going through) (\w+ )?(\w+ )?old \w+, when i was (a kid|a child|little|young|younger), old times, as a (kid|child)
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
  unpleasant: |
    Hard feelings can be sharper on days that are meant to be happy.
    It's extra hard when you're meant to be enjoying yourself.
pastime:
  cues: concert, (a|the) (good |new |great )?(movie|film|book), (video|board) games?, (listening|listened) to music, painting, knitting, drawing, baking, guitar, piano, reading
  matches: [I spent the evening painting]
  pleasant: |
    It's good to have time for something you enjoy.
    Things like that help keep you going.
    Doing something just because you like it is time well used.
    It's good to have something to get absorbed in.
  neutral: |
    It's good to make time for things like that.
food:
  cues: (good|nice|great|delicious|lovely|tasty|favou?rite) (meal|dinner|lunch|breakfast|food|coffee|restaurant), (cooked|cooking|made|making) (a |some )?(dinner|lunch|breakfast|meal)
  matches: [we had a lovely dinner]
  pleasant: |
    It's hard to beat something good to eat or drink.
    A good meal can make the day.
    That sounds tasty.
chores:
  cues: chores, housework, laundry, errands, (clean|cleaned|cleaning|tidied|tidying) (up )?(the|my) (house|flat|apartment|room|kitchen), the dishes
  matches: [I did the laundry]
  unpleasant: |
    Everyday jobs never seem to be finished.
    Chores can feel like a mountain when you're not up to them.
    Just keeping on top of things is real work.
  pleasant: |
    There's some satisfaction in keeping on top of everyday things.
    Getting the ordinary jobs in hand can clear the mind too.
  neutral: |
    So there are the everyday jobs to see to.
    There's always something that needs doing.
rest:
  cues: >-
    day off, (a|my) nap, relaxing, resting, (quiet|lazy|slow) (day|morning|evening|night|weekend), (a|hot) bath, meditat\w+, time (to|for) myself,
    got to (relax|rest|sleep in), off (of )?work today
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
