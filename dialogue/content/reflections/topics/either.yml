# Parts of life that can go either way, with lines for each tone. The fields are explained in grave.yml, and:
#   hints        weaker words: it takes two, or one and the model's agreement
#   model_topic  the class of the model's topic head that can second a hint
waiting_for_news:
  cues: wait(ing)? (for|on|to (hear|see|find out|get)) <few>(results?|news|back|if|whether|answer|decision|offer)
  matches: [I'm waiting to hear back]
  unpleasant: |
    Waiting for an answer can be harder than the answer itself.
    It's hard to settle while the outcome is in someone else's hands.
  neutral: |
    Waiting to hear can take up a lot of attention.
    Time can go slowly when you're waiting for news.
  pleasant: |
    Waiting for news is easier with some hope behind it.
    There's a lot of anticipation in waiting to hear.
interview:
  cues: interviews?, job (search|hunt|hunting|applications?), (applied|applying) (for|to) <few>(jobs?|position), looking for (a (new )?job|work)
  matches: [I have a job interview on Monday]
  unpleasant: |
    Going for a job puts a lot on the line.
    It's hard being weighed up by people who barely know you.
    Applying and interviewing can take a lot of nerve.
    With a job at stake, it's natural for it to loom large.
  pleasant: |
    Going for a job takes nerve, and it could open a door.
    It's good to feel that way about a chance at a job.
    An opportunity like that is worth feeling good about.
  neutral: |
    Going for a job is a big thing to have on your mind.
    A lot can hang on an application or an interview.
exams:
  cues: exams?, finals(?<!the finals), midterms?, (driving|math|maths|big|final|history|chemistry) test, (a|my|the) test (tomorrow|today|coming|next), (on|for|pass) (my|the|a) test, (study|studying|studied|revising) (\w+ )?(\w+ )?for, revision, dissertation, thesis
  hints: tests?, quiz, grades?, study, studied
  model_topic: school
  unless: (blood|medical|eye|pregnancy|covid) (test|exam)s?
  matches: [my exams start next week]
  unpleasant: |
    Being assessed puts a lot of pressure on a person.
    Exams and marks can crowd out everything else.
    It's hard when so much seems to ride on a result.
    Studying under pressure is draining.
    Tests have a way of feeling like a verdict, though they aren't one.
    The strain around exams is real.
  pleasant: |
    It's good to feel that way about being put to the test.
    Studying takes effort, so it's good when it feels worthwhile.
    That's a good frame of mind to have around exams.
  neutral: |
    Exams and studying can take up a lot of headspace.
    It sounds as though your studies are on your mind.
    Being tested on something tends to stay on your mind.
speaking:
  cues: presentation, (a|my|the) speech, public speaking, audition, recital, on stage
  matches: [I have to give a presentation]
  unpleasant: |
    Standing up in front of people is daunting for most people.
    It's exposing to have all eyes on you.
    Performing for an audience asks a lot of your nerves.
  pleasant: |
    Standing up in front of people takes something.
    It's good to feel that way about facing an audience.
  neutral: |
    Facing an audience is no small thing.
appointment:
  cues: (doctor|doctors|dentist|hospital|medical)( s)? appointment, (to|at|see|saw|seeing) (the|a|my) (doctor|dentist|gp|specialist), (my|have|having|had|need) (an? )?(surgery|operation|scan|biopsy|mri), (test|blood|scan) results, blood tests?, my health, diagnos(is|ed)
  hints: health, doctor, medication, symptoms, hospital
  model_topic: health
  matches: [I'm waiting for my test results]
  unpleasant: |
    Health matters are hard to put out of your mind.
    Anything medical can leave you feeling vulnerable.
    It's unsettling when there are questions over health.
    Appointments, tests and waiting can be a strain of their own.
  pleasant: |
    It's good to have something positive where health is concerned.
    Looking after your health is time well spent.
  neutral: |
    Health matters can take up a fair bit of attention.
    Anything medical tends to stay on your mind.
moving:
  cues: moving (house|home|to a new|to another|out|away|next), moved (house|to a new|to another|away|across), new (city|town)
  matches: [we are moving house next month]
  unpleasant: |
    Moving uproots a lot at once.
    It takes time for a new place to feel like home.
    A move means leaving familiar things behind.
  pleasant: |
    A move can be a real fresh start.
    A new place brings new possibilities.
  neutral: |
    A move is a big change, however you feel about it.
    Changing where you live touches nearly everything.
memories:
  cues: old (photos?|pictures?|photographs?|videos?|letters|toys), photo album, (brought|brings|bring) back (\w+ )?(\w+ )?memories, my childhood(?! friend| dog), reminisc\w+, reminded me of, good old days, (miss|remember) (the|those) (days|times)
  matches: [I found some old photos]
  unpleasant: |
    Memories can catch you with an ache.
    Looking back can bring home what has changed.
  pleasant: |
    It's lovely when a good memory comes back to you.
    Some memories stay warm for years.
    Looking back can bring good times close again.
  neutral: |
    Memories can bring the past very close.
    Looking back can stir up all sorts of things.
    Old times have a way of staying with you.
travel:
  cues: vacation, (on|a|my|our) holiday, (a|my|our|the|road|camping) trip, cruise, travell?ing, going camping, disney\w*
  unless: guilt trip
  matches: [we're going on holiday]
  unpleasant: |
    It's hard when time away comes with trouble attached.
    Trips can bring strains of their own.
  pleasant: |
    A change of scene can do a lot of good.
    Time away is something to treasure.
    A trip gives you something to enjoy before, during and after.
    It's good to get away from the usual round.
  neutral: |
    A trip makes a break from the usual routine.
    A trip can give you plenty to think about.
starting_a_job:
  cues: (start|starting|started|begin) (a|my) new job, first (day|week) (at|of|on) (work|the job|my new job)
  matches: [I start my new job soon]
  unpleasant: |
    A new job means a lot of unknowns at once.
    It takes time to find your feet somewhere new.
  pleasant: |
    A new job can be a real fresh start.
    It's good to begin a job feeling that way.
  neutral: |
    Starting a new job is a big change.
    A new job brings a lot to get used to.
work:
  cues: <my> <colleague>, (a|the) <colleague>, my (new |current )?job(?<!left my job)(?<!at my job), (work|job) (is|was|has been), (day|week|time|things|stress|problems?|meeting|project|shift|busy) at work, (about|with|because of|tired from|stress from) work, (hard|bad|rough|tough) times? at work, my shift, (at|for) work today
  hints: work(?! out)(?<!not work)(?<!home from work)(?<!way to work), working(?! out)(?<!not working), office, meetings?, clients?, customers?, shifts?
  model_topic: work
  matches: [my manager keeps changing the plan, work was busy]
  not: [the remote doesn't work]
  unpleasant: |
    Work takes up so much of life that it's hard when it weighs on you.
    Trouble at work has a way of coming home with you.
    It's wearing when the job takes more than it gives.
    It's hard to switch off when work is like that.
    A difficult patch at work can colour the whole week.
    Work can ask a lot of a person.
    A job isn't something you can simply walk away from, which makes it harder.
    What happens at work doesn't stay neatly in working hours.
    The working day is long when things aren't right.
    Strain from work adds up over time.
    A job can use up the energy you wanted for other things.
    It's not easy to keep showing up when work feels that way.
  pleasant: |
    It makes a difference when there's something good in the working day.
    Work takes up a lot of life, so a good spell there counts.
    It's good when work leaves room to feel like that.
    It helps a lot when things feel all right around work.
    It's worth noticing when work isn't a weight.
    Feeling that way around work is worth a lot.
  neutral: |
    So work is part of the picture.
    Work takes up a good share of anyone's attention.
    It sounds as though work has been on your mind.
    What happens at work can shape a lot of the day.
    Thanks for telling me how things are around work.
    So some of this comes back to work.
study:
  cues: homework, assignments?, coursework, my (classes|studies|course|essay|professor|grades|degree), (school|college|uni|university) (is|has been|starts), semester, (starting|start|back to) (school|college|university|uni)
  hints: school, class, classes, college, university, lectures?, studying
  model_topic: school
  unless: <my> <child>, when i was
  matches: [I have three assignments]
  unpleasant: |
    Studying can feel as though it's never finished.
    It's hard when your studies weigh on you.
    Education brings pressures that are easy to underrate.
    Keeping up with a course takes a lot.
  pleasant: |
    It's good when learning feels like that.
    Your studies take effort, so the good parts are earned.
    It helps when there's something to enjoy in studying.
  neutral: |
    So your studies are part of the picture.
    Studying takes up a good deal of time and thought.
decision:
  cues: can not decide, (big|hard|difficult|tough|important) (decision|choice), (have|need|trying) to (decide|choose), not (sure|know) (whether|if i should), torn between
  matches: [I can't decide whether to stay]
  unpleasant: |
    Being caught between choices is tiring.
    Decisions are hard when each way costs something.
    It's uncomfortable to live with a question still open.
  neutral: |
    It sounds as though there's a decision to weigh.
    A choice like that can take some thinking through.
hoping:
  cues: i (am )?(really |just |so )?(hope|hoping) (that |to )?(i|we|my|it|get|be), fingers crossed
  unless: not, never
  matches: [I really hope I get it]
  pleasant: |
    It sounds as though you have real hopes for this.
    It's good to have something to hope for.
  neutral: |
    It sounds as though you're hoping this goes your way.
    There's clearly something you're hoping for here.
self_belief:
  cues: i (am|was) (\w+ )?(sure|certain) (that )?(i|we) (will|would|am going|can), i (always |just )?(know|knew) (that )?i (will|would|can|could|was going to|am going to) (get|pass|win|do|make|ace|nail)
  unless: not, never, but, fail, fired, wrong, worse, sick
  matches: [I know I can do it]
  pleasant: |
    It sounds as though you have real faith in yourself there.
    That kind of confidence is good to have.
  neutral: |
    You sound sure of yourself on that.
    There's some real certainty in how you put that.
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
  cues: <my> <kin>(?! s\b), (my|our|with) family(?! s\b), in laws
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
    Friends matter, so it makes sense that this does too.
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
  cues: (my|our) (finances|savings|bills|rent|mortgage|budget), (about|of) money, payday, (pay|paying|paid) (the |my )?(bills|rent)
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
