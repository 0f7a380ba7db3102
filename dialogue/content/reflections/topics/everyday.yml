# People, pets and pastimes. The fields are explained in grave.yml and concerns.yml.
children:
  cues: <my> <child>(?! s\b), the kids
  matches: [my daughter started nursery]
  unpleasant: |
    It's hard not to take it to heart when it involves {who}.
    Anything to do with {who} is bound to matter a lot.
    Caring about a child means feeling these things keenly.
    Family life can ask a great deal of you.
    Things are rarely simple where children are concerned.
  pleasant: |
    It sounds as though {who} can really brighten things.
    Good moments involving {who} are ones to keep.
    Children can bring a particular kind of joy.
    Those are the parts of family life worth holding on to.
    It's good when family life gives something back.
  neutral: |
    It sounds as though you have {who} on your mind.
    Children take up a big place in anyone's thoughts.
    So family life is part of the picture.
partner:
  cues: <my> <partner>(?! s\b), my (marriage|relationship)(?! with), (first|a) date
  matches: [my wife and I went out]
  unpleasant: |
    It's harder when it involves {who}.
    Anything that touches a close relationship can weigh heavily.
    What happens between you and someone close is hard to set aside.
    It's harder when it's so close to home.
  pleasant: |
    It's good to have {who} in your corner.
    It sounds as though you really value {who}.
    Good moments with someone close are worth a great deal.
    That kind of closeness adds a lot to life.
  neutral: |
    It sounds as though you have {who} on your mind.
    A close relationship touches a lot of life.
family:
  cues: <my> <kin>(?! s\b), (my|our|with) family(?! s\b), ^((just|mostly|mainly) )?family( stuff| again| mostly)?$, in laws
  matches: [I rang my mum]
  unpleasant: |
    It's bound to affect you more when it involves {who}.
    Things to do with family tend to go deep.
    It's hard to stay detached where family is concerned.
    Family matters come with a lot of history attached.
    What happens in a family is hard to step back from.
  pleasant: |
    It's good to have {who} as part of that.
    It sounds as though you care a lot about {who}.
    Good moments with family can stay with you a long time.
    Family can be a real source of warmth.
    It's good when family is part of what's going well.
  neutral: |
    It sounds as though you have {who} on your mind.
    So family is part of the picture.
    It sounds as though family is on your mind.
friends:
  cues: <my> (friends?|buddy|mates?)(?! s\b), (with|a|an old|some|old) friends?(?! s\b), friendship
  matches: [I met a friend for coffee]
  unpleasant: |
    It matters more when a friend is involved.
    Things that touch a friendship can be hard to shrug off.
    Friends matter, so this is bound to matter too.
  pleasant: |
    Good friends make a real difference.
    It's good to have {who} in your life.
    Friendship like that is worth looking after.
    The right company can lift everything.
    Time and goodwill between friends go a long way.
  neutral: |
    So friends are part of the picture.
    It sounds as though a friendship is on your mind.
pets:
  cues: <pet>, the (dog|cat|dogs|cats|puppy)
  matches: [I took my dog out]
  unpleasant: |
    Life with animals has its hard moments.
    Sharing your life with an animal isn't always easy.
  pleasant: |
    It sounds as though {who} can be very good company.
    Animals have a way of making things better.
    There's a simple comfort in having an animal around.
    A pet can add a lot to an ordinary day.
  neutral: |
    Animals are a big part of the life of a home.
    It sounds as though you have {who} on your mind.
money:
  cues: ^((just|mostly|mainly) )?(money|bills|rent|finances)( again| mostly)?$, (my|our) (finances|savings|bills|rent|mortgage|budget), (about|of) money, payday, (pay|paying|paid) (the |my )?(bills|rent)
  hints: money, bills?, rent, loans?, expensive, bank
  model_topic: money
  matches: [I went over our budget]
  unpleasant: |
    Anything to do with money can be hard to stop thinking about.
    Money touches so much that trouble with it spreads.
    Costs and bills can be a steady source of strain.
  pleasant: |
    Good news about money brings some breathing room.
    It helps when the money side of things goes right.
  neutral: |
    So money is part of the picture.
    Money matters take their share of attention.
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
    Trouble on the way somewhere is so far out of your hands.
exercise:
  cues: gym, workout, work(ed|ing) out(?= \x2c|$| today| this| and| at), (a|my|morning) (run|jog|swim|bike ride), went (running|swimming|jogging|cycling), yoga, exercis(ed|ing), marathon
  matches: [went to the gym]
  pleasant: |
    Moving your body can do a lot for your mood.
    It's good when exercise pays you back like that.
    Being active seems to suit you.
    Physical effort can leave a good kind of glow.
  neutral: |
    Making time for exercise takes some effort.
    It can be useful to notice how being active affects you.
outdoors:
  cues: (a|my|morning|long|nice) (walk|hike), went (walking|hiking|fishing|outside), (the|my) (park|beach|garden|lake), gardening, fresh air, sunshine, sunny, (nice|beautiful|lovely|good|great) weather, weather (is|was) (\w+ )?(nice|beautiful|lovely|great)
  matches: [I went for a walk]
  pleasant: |
    A bit of the outdoors can change how a day feels.
    Fresh air and daylight count for a lot.
    Time outdoors can do a lot of good.
    Being out in the open can clear the head.
keepsake:
  cues: (found|came across|kept|still have|looking through|going through) (\w+ )?(\w+ )?old \w+, when i was (a kid|a child|little|young|younger), old times, as a (kid|child)
  matches: [I came across my old school bag]
  pleasant: |
    It's good to have that to look back on.
    Things from years ago can still bring a lot of warmth.
  neutral: |
    Things from years ago can bring a lot back.
    It sounds as though that takes you back.
celebration:
  cues: birthday, christmas, thanksgiving, (a|the) (party|wedding|reunion), celebrat\w+
  matches: [it's my birthday]
  pleasant: |
    It's good to have an occasion to mark.
    Celebrations give a year its bright points.
    Special days like that can be a real pleasure.
  unpleasant: |
    Hard feelings can be sharper on days that are meant to be happy.
    Special occasions carry a lot of expectation.
pastime:
  cues: concert, (a|the) (good |new |great )?(movie|film|book), (video|board) games?, (listening|listened) to music, painting, knitting, drawing, baking, guitar, piano, reading
  matches: [I spent the evening painting]
  pleasant: |
    It's good to have time for something you enjoy.
    Pleasures like that are part of what keeps a person going.
    Doing something just because you like it is time well used.
    It's good to have something to get absorbed in.
food:
  cues: (good|nice|great|delicious|lovely|tasty|favou?rite) (meal|dinner|lunch|breakfast|food|coffee|restaurant), (cooked|cooking|made|making) (a |some )?(dinner|lunch|breakfast|meal)
  matches: [we had a lovely dinner]
  pleasant: |
    Something good to eat or drink is a simple, real pleasure.
    A good meal can be a small anchor in the day.
    Everyday pleasures like food count for plenty.
chores:
  cues: chores, housework, laundry, errands, (clean|cleaned|cleaning|tidied|tidying) (up )?(the|my) (house|flat|apartment|room|kitchen), the dishes
  matches: [I did the laundry]
  unpleasant: |
    Everyday jobs never seem to be finished.
    Chores can feel like a mountain when you're not up to them.
    The upkeep of ordinary life is real work.
  pleasant: |
    There's some satisfaction in keeping on top of everyday things.
    Getting the ordinary jobs in hand can clear the mind too.
  neutral: |
    So there are the everyday jobs to see to.
    Ordinary tasks make up a good part of most days.
rest:
  cues: day off, (a|my) nap, relaxing, resting, (quiet|lazy|slow) (day|morning|evening|night|weekend), (a|hot) bath, meditat\w+, time (to|for) myself
  matches: [I have the day off]
  pleasant: |
    Time to rest is time well spent.
    It's good to have a stretch with nothing pressing.
    A slower pace can be just what's needed.
    A real pause can put a lot back.
  neutral: |
    It sounds like a slower stretch.
    Quieter times have their place too.
the_day:
  cues: >-
    (awful|terrible|horrible|bad|rough|hard|tough|rubbish|shit|shitty|crap|crappy|dreadful|miserable|difficult|worst|lousy|long|good|great|lovely|nice|wonderful) (day|week),
    (today|day|week) (is|was|has been) <very>(awful|terrible|horrible|bad|rough|hard|tough|rubbish|shit|crap|dreadful|good|great|lovely|nice|wonderful), today sucked
  matches: [I had an awful day]
  unpleasant: |
    It sounds as though it has been a lot to get through.
    Some days are just hard from start to finish.
    Days like that can leave you with very little in reserve.
    You've come here after a hard stretch, and that takes some effort.
    Days like that take a while to put down.
    A rough day can make everything look darker.
  pleasant: |
    Good days are worth marking.
    It's nice when a day goes your way.
    Days like that help to carry the others.
    It's worth remembering what made it a good one.
