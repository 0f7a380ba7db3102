# Work, study, health and other concerns that can go either way, with lines for each tone. The fields are explained in grave.yml, and:
#   hints        weaker words: it takes two, or one and the model's agreement
#   model_topic  the class of the model's topic head that can second a hint
waiting_for_news:
  cues: >-
    wait(ing)? (for|on|to (hear|see|find out|get)) <few>(results?|news|back|if|whether|answer|decision|offer),
    (scan|test|blood|biopsy|x ray) results
  unless: results (came|were|are|show\w*), got (my|the|her|his) (\w+ )?results
  matches: ["my mum's scan results", I'm waiting to hear back]
  unpleasant: |
    Waiting for results or news can be the hardest part.
    It's hard to think about anything else while you're waiting to hear.
    Not knowing yet is really hard.
  neutral: |
    It's hard to think about much else while you're waiting to hear.
    Time goes slowly when you're waiting for news.
  pleasant: |
    Waiting for news is easier with some hope behind it.
    Here's hoping the news is good.
interview:
  cues: interviews?, job (search|hunt|hunting|applications?), (applied|applying) (for|to) <few>(jobs?|position), looking for (a (new )?job|work)
  matches: [I have a job interview on Monday]
  unpleasant: |
    There's a lot riding on it when you go for a job.
    It's hard being weighed up by people who barely know you.
    Applying and interviewing can take a lot of nerve.
    With a job at stake, of course it's on your mind.
  pleasant: |
    Going for a job takes nerve, so good for you.
    It's good to feel that way about a chance at a job.
    It's a great feeling when going for a job goes well.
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
    Exams put a lot of pressure on you.
    Exams and marks can crowd out everything else.
    It's hard when so much seems to ride on a result.
    Studying under pressure is draining.
    Tests have a way of feeling like a verdict, though they aren't one.
    Exams are stressful for nearly everyone.
  pleasant: |
    That's a good way to feel about a test.
    Studying takes effort, so it's good when it feels worthwhile.
    That's a good frame of mind to have around exams.
  neutral: |
    Exams and studying can take up a lot of headspace.
    It sounds like your studies are on your mind.
    Tests have a way of staying on your mind.
speaking:
  cues: presentation, (a|my|the) speech, public speaking, audition, recital, on stage
  matches: [I have to give a presentation]
  unpleasant: |
    Standing up in front of people is daunting for most people.
    It's nerve-racking to have all eyes on you.
    It takes a lot of nerve to get up in front of people.
  pleasant: |
    Getting up in front of people takes courage.
    That takes some nerve, in front of an audience.
  neutral: |
    Facing an audience is no small thing.
appointment:
  cues: >-
    (doctor|doctors|dentist|hospital|medical)( s)? appointment, (to|at|see|saw|seeing) (the|a|my) (doctor|dentist|gp|specialist), (my|have|having|had|need) (an? )?(surgery|operation|scan|biopsy|mri), (test|blood|scan) results, blood tests?, my health, ^health$, diagnos(is|ed),
    surgeon
  hints: health, doctor, medication, symptoms, hospital
  model_topic: health
  matches: [I'm waiting for my test results]
  unpleasant: |
    Health worries are very hard to put out of your mind.
    Anything medical can leave you feeling vulnerable.
    Anything to do with doctors and hospitals can be frightening.
    Tests, appointments and all the waiting are a real strain.
  pleasant: |
    It's a relief when there's good news about health.
    Looking after your health is time well spent.
  neutral: |
    Anything to do with health is hard not to think about.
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
    It's exciting to start somewhere new.
  neutral: |
    A move is a big change, however you feel about it.
    Changing where you live touches nearly everything.
memories:
  cues: >-
    old (photos?|pictures?|photographs?|videos?|letters|toys), photo album, (brought|brings|bring) back (\w+ )?(\w+ )?memories, my childhood(?! friend| dog), reminisc\w+, reminded me of, good old days, (miss|remember) (the|those) (days|times),
    (bring|brings|brought|takes|took) me back, (brought|brings) back (\w+ )?(\w+ )?(\w+ )?memories, thinking back, (i|and) remembered (the|when|how), i remember (when|the|how|my), will never forget, my old (high )?(school|house|home|neighbou?rhood|town), old (buddies|friends) from,
    miss being (a kid|a child|young|little), i had as a (kid|child)
  matches: ["that song takes me back", I found some old photos]
  unpleasant: |
    Memories can really ache.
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
  cues: >-
    vacation, (on|a|my|our) holiday, (a|my|our|the|road|camping) trip, cruise, travell?ing, going camping, disney\w*,
    went camping
  unless: guilt trip
  matches: [we're going on holiday]
  unpleasant: |
    It's hard when time away comes with trouble attached.
    Travelling can be stressful.
  pleasant: |
    A change of scene can do a lot of good.
    Time away is a real treat.
    There's nothing like a trip to lift the spirits.
    It's good to get away from the usual round.
  neutral: |
    A trip makes a break from the usual routine.
    It makes a change to get away.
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
  cues: ^((just|mostly|mainly) )?work( again| mostly)?$, <my> <colleague>, (a|the) <colleague>, my (new |current )?job(?<!left my job)(?<!at my job), (work|job) (is|was|has been), (day|week|time|things|stress|problems?|meeting|project|shift|busy) at work, (about|with|because of|tired from|stress from) work, (hard|bad|rough|tough) times? at work, my shift, (at|for) work today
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
    Work can take a lot out of you.
    It's draining when work is the thing on your mind.
    It's hard to leave that sort of thing at work.
    The working day is long when things aren't right.
    Stress at work builds up.
    A job can use up the energy you wanted for other things.
    It's not easy to keep showing up when work feels that way.
  pleasant: |
    It makes such a difference when work goes well.
    Work takes up a lot of life, so a good spell there counts.
    It's good to hear work is going well.
    A good day at work can lift everything else.
    It's nice when work gives you something back.
    That's a good way to feel about work.
  neutral: |
    So work's been on your mind.
    Work takes up a lot of headspace.
    It sounds like there's a fair bit going on with work.
    What happens at work can shape a lot of the day.
    Thanks for telling me how work's been.
    So some of this comes back to work.
study:
  cues: ^((just|mostly|mainly) )?(school|college|uni|university)( again| mostly)?$, homework, assignments?, coursework, my (classes|studies|course|essay|professor|grades|degree), (school|college|uni|university) (is|has been|starts), semester, (starting|start|back to) (school|college|university|uni)
  hints: school, class, classes, college, university, lectures?, studying
  model_topic: school
  unless: <my> <child>, when i was
  matches: [I have three assignments]
  unpleasant: |
    Studying can feel as though it's never finished.
    It's hard when your studies weigh on you.
    Studying can be a lot of pressure.
    Keeping up with a course takes a lot.
  pleasant: |
    It's good to hear your studies are going well.
    It's good when school or college gives you something to smile about.
    It helps when there's something to enjoy in studying.
  neutral: |
    So you've got your studies to think about.
    Studying takes up a good deal of time and thought.
decision:
  cues: can not decide, (big|hard|difficult|tough|important) (decision|choice), (have|need|trying) to (decide|choose), not (sure|know) (whether|if i should), torn between
  matches: [I can't decide whether to stay]
  unpleasant: |
    Being caught between choices is tiring.
    Decisions are hard when each way costs something.
    It's hard to rest until you've decided.
  neutral: |
    It sounds like there's a decision to weigh.
    A choice like that can take some thinking through.
hoping:
  cues: >-
    i (am )?(really |just |so )?(hope|hoping) (that |to )?(i|we|my|it|get|be), fingers crossed,
    i (really )?hope (the|this|he|she|they|everything), hopefully
  unless: not, never
  matches: ["hopefully it clears up", I really hope I get it]
  pleasant: |
    You clearly want this to go well.
    It's good to have something to hope for.
  neutral: |
    It sounds like you're hoping this goes your way.
    There's clearly something you're hoping for here.
self_belief:
  cues: >-
    i (am|was) (\w+ )?(sure|certain) (that )?(i|we) (will|would|am going|can), i (always |just )?(know|knew) (that )?i (will|would|can|could|was going to|am going to) (get|pass|win|do|make|ace|nail),
    knowing (that )?i (was going to|would) (get|pass|win), i (believe|am confident|bet) (that )?i (will|can)
  unless: not, never, but, fail, fired, wrong, worse, sick
  matches: ["I believe I can pass", I know I can do it]
  pleasant: |
    It sounds like you have real faith in yourself there.
    That kind of confidence is good to have.
  neutral: |
    You sound sure of yourself on that.
    It sounds like you're confident about it.
prepared:
  cues: >-
    (i am|i was|we are|i feel|i felt) (\w+ )?(\w+ )?(prepared|all packed|all set), (studied|practi[sc]ed|prepared|trained) (\w+ )?(hard|all week|a lot|for weeks|for months), (everything|all) (packed|planned),
    (i am|we are|i was|i feel|^) ?(so |all |totally |finally |fully )?ready for (my|the|our), (got|packed|bought) everything( (i|we) need\w*)?(?= \x2c|$| and| before| up| for), stocked up, (things|everything|bags) (all )?ready
  unless: >-
    not (\w+ )?(ready|prepared), to (die|end|be over), ready to go$,
    i hate, will not,
    pills?, tablets, rope, gun, blades?, notes?, letters?, goodbyes?, the end, end it, tonight, funeral
  matches: ["I am ready for my exam", I am well prepared for Monday]
  not: ["I have everything ready for tonight"]
  pleasant: |
    It feels good to be ready.
    It's good to go in knowing you've done the groundwork.
    Being ready takes effort, and it can steady the nerves.
  neutral: |
    It sounds like you've put some real preparation in.
    It helps to be ready.
trust:
  cues: >-
    i (really |completely |fully |can |always )*trust(ed)? (my|him|her|them), (loyal|faithful) to, (count|rely|depend) on (my|him|her|them),
    count on me, loyalty, (always been|am) (\w+ )?(trusting|loyal|faithful), (have|had) (\w+ )?faith in, keep (my|the|a) (promises?|word),
    i trusted that, never cheat, (he|she) is good for it
  unless: but, until, mistake
  matches: ["I have faith in her", I can always count on my sister]
  pleasant: |
    Trust like that is worth a great deal.
    Loyalty like that takes years to build.
    It's good to have people you can count on.
  neutral: |
    Being able to count on each other means a lot.
    It sounds like trust matters a lot here.
