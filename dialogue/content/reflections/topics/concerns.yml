# Work, study, health and other concerns that can go either way, with lines for each tone. The fields are explained in grave.yml, and:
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
  cues: (doctor|doctors|dentist|hospital|medical)( s)? appointment, (to|at|see|saw|seeing) (the|a|my) (doctor|dentist|gp|specialist), (my|have|having|had|need) (an? )?(surgery|operation|scan|biopsy|mri), (test|blood|scan) results, blood tests?, my health, ^health$, diagnos(is|ed)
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
    Work can ask a lot of a person.
    It's draining when work is the thing on your mind.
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
  cues: ^((just|mostly|mainly) )?(school|college|uni|university)( again| mostly)?$, homework, assignments?, coursework, my (classes|studies|course|essay|professor|grades|degree), (school|college|uni|university) (is|has been|starts), semester, (starting|start|back to) (school|college|university|uni)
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
prepared:
  cues: (i am|i was|we are|i feel|i felt) (\w+ )?(\w+ )?(prepared|all packed|all set), (studied|practi[sc]ed|prepared|trained) (\w+ )?(hard|all week|a lot|for weeks|for months), (everything|all) (packed|planned)
  matches: [I am well prepared for Monday]
  pleasant: |
    Preparation like that gives you something solid to stand on.
    It's good to go in knowing you've done the groundwork.
    Being ready takes effort, and it can steady the nerves.
  neutral: |
    It sounds as though you've put some real preparation in.
    Doing the groundwork counts for a lot.
trust:
  cues: i (really |completely |fully |can |always )*trust(ed)? (my|him|her|them), (loyal|faithful) to, (count|rely|depend) on (my|him|her|them)
  unless: but, until, mistake
  matches: [I can always count on my sister]
  pleasant: |
    Trust like that is worth a great deal.
    Loyalty and trust are built slowly, and they count for a lot.
    It's steadying to have a bond you can rely on.
  neutral: |
    Trust and loyalty are big things between people.
    It sounds as though trust matters a lot here.
