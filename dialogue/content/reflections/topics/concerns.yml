# Work, study, health and other concerns that can go either way, with lines for each tone. The fields are explained in grave.yml, and:
#   hints        weaker words: it takes two, or one and the model's agreement
#   model_topic  the class of the model's topic head that can second a hint
#   model_emotion  in place of that: an emotion that the model must hear for any hint to count
waiting_for_news:
  cues: >-
    wait(ing)? (for|on|to (hear|see|find out|get)) <few>(results?|news|back|if|whether|answer|decision|offer),
    (scan|test|blood|biopsy|x ray) results,
    waiting (for|on) (an? |my )?(acceptance|reply|response|call)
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
    It's good to feel that way about going for a job.
    A chance at a new job is a good thing to have.
  neutral: |
    Here's hoping the job works out the way you want.
    A chance at a job is a big thing to have on your mind.
exams:
  cues: exams?, finals(?<!the finals), midterms?, (driving|math|maths|big|final|history|chemistry) test, (a|my|the) test (tomorrow|today|coming|next), (on|for|pass) (my|the|a) test, (study|studying|studied|revising) (\w+ )?(\w+ )?for, revision, dissertation, thesis
  hints: tests?, quiz, grades, studied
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
    That's a good frame of mind for studying.
  neutral: |
    It sounds like that test matters to you.
    It sounds like your studies are on your mind.
    A test is a big thing to have on your mind.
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
    (doctor|doctors|dentist|hospital|medical)( s)? appointment, (to|at|see|saw|seeing) (the|a|my) (doctor|dentist|gp|specialist), (my|have|having|had|need) (an? )?(surgery|operation|scan|biopsy|mri), (test|blood|scan) results, blood tests?, (about|with) my health, my health (is|has been), ^health$, diagnos(is|ed),
    surgeon,
    (health|medical) check ?up
  hints: health, doctor, medication, symptoms, hospital
  model_topic: health
  unless: >-
    (on|my) way to (the|a|my) (doctor|dentist)
  matches: [I'm waiting for my test results]
  unpleasant: |
    Health worries are very hard to put out of your mind.
    Anything medical can leave you feeling vulnerable.
    Anything to do with health can be really daunting.
    Tests, appointments and all the waiting are a real strain.
  pleasant: |
    It's a relief when there's good news about health.
    Looking after your health is time well spent.
  neutral: |
    Anything to do with health is hard not to think about.
    It makes sense that health is on your mind.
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
travel:
  cues: >-
    vacation, (on|a|my|our) holiday, (a|my|our|the|road|camping) trip, cruise, travell?ing, going camping, disney\w*,
    went camping
  unless: >-
    guilt trip,
    wish i, (they|he|she|who) (was|were|is|are|went) on (a )?(vacation|holiday)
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
    Thanks for telling me about the trip.
    Time away from home can stay with you.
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
  cues: >-
    ^((just|mostly|mainly) )?work( again| mostly)?$, <my> (boss|manager|supervisor) (is|keeps?|always|never|will not|does not|wants|expects|makes|made), (hate|love|like|enjoy|quit|quitting|leave|leaving) my (\w+ )?job,
    (?<!at )(?<!at my )(?<!to )(?<!from )(work|job) (is|was|has been|has (really )?(gotten|got|become)), (day|week|time|things|stress|problems?|project|shift|busy|pressure|trouble|issues?|well|stressed|overwhelmed) at (work|my job),
    (about|with|because of|tired from|stress from|due to|by|sick of|tired of) (work|my (new |current )?job), (hard|bad|rough|tough) times? at work, my shift, work(ing|ed)? (too much|so much|all the time|late|\d+ hours), work (stress|pressure|problems?),
    (performance|work|annual) (review|evaluation), my (coworkers?|co workers?|colleagues?) (keeps?|always|never|will not|do not|does not), overworked,
    my job (has|leaves|makes|keeps|sucks), (nature|part) of my job, hours (were|got|have been) cut
  unless: out of work, off (of )?work, get off work
  matches: [my manager keeps changing the plan, work was busy]
  not: [the remote doesn't work, I spilled my tea at work]
  unpleasant: |
    Work takes up so much of life that it's hard when it weighs on you.
    Trouble at work has a way of coming home with you.
    It's hard to switch off when work is like that.
    A difficult patch at work can colour the whole week.
    Work can take a lot out of you.
    It's draining when work is the thing on your mind.
    It's hard to leave that sort of thing at work.
    A job can use up the energy you wanted for other things.
    It's not easy to keep showing up when work feels that way.
  pleasant: |
    It makes such a difference when work goes well.
    Work takes up a lot of life, so a good spell there counts.
    That's good to hear about work.
    A good day at work can lift everything else.
    It's nice when work gives you something back.
    That's a good way to feel about work.
  neutral: |
    It sounds like there's a fair bit going on with work.
    What happens at work can shape a lot of the day.
    Thanks for telling me how work's been.
    It sounds like work has been on your mind.
study:
  cues: ^((just|mostly|mainly) )?(school|college|uni|university)( again| mostly)?$, (?<!with my )homework, assignments?, coursework, my (classes|studies|course|essay|professor|grades|degree), (school|college|uni|university) (is|was|has been), (this|next) semester, i (am )?(starting|start|going back to) (school|college|university|uni)
  unless: <my> (\w+ )?<child>, when i was, (spin|yoga|gym|dance|exercise) class
  matches: [I have three assignments]
  unpleasant: |
    Studying can feel as though it's never finished.
    It's hard when your studies weigh on you.
    Studying can be a lot of pressure.
    Keeping up with a course takes a lot.
  pleasant: |
    It's good to hear your studies are going well.
    It's good when school or college gives you something to smile about.
    That's a good way to feel about your studies.
  neutral: |
    It sounds like your studies are a big part of things just now.
    Thanks for telling me how things are with your studies.
home_strain:
  cues: >-
    (problems?|trouble|issues?|tension|drama|stress|things are \w+) (at home|with (my )?(family|<kin>)|in (my|the) family), family (problems?|issues?|drama|stress|trouble), between my (<kin>) and me, between me and my (<kin>|family),
    ^((just|mostly|mainly) )?family( stuff| again| mostly)?$, my (<kin>|family) (and \w+ )?(do|does|will) not (want|understand|listen|support|respect|care|accept|talk|speak), my (<kin>|family) (is|are|keeps?) (always )?(fighting|arguing|on my case|stressing|driving me|nagging|criticising|criticizing)
  matches: [there is a lot of tension at home]
  unpleasant: |
    Trouble in a family tends to go deep.
    Family can get to you like nobody else.
    It's hard when things are strained with the people closest to you.
    What happens in a family is hard to step back from.
  neutral: |
    Things with family are rarely simple.
relationship_strain:
  cues: >-
    (relationship|marriage|marital) (problems?|issues?|troubles?|is (\w+ )?(hard|struggling|falling apart|rocky)), (problems?|trouble|issues?) (with|in) my (<partner>|marriage|relationship), (couples|marriage) (counsell?ing|therapy),
    <my> <partner> (does not|never|will not) (listen|help|care|understand|talk|want|love|trust)\w*, <my> <partner> (is|has been) (\w+ )?(distant|cold|ignoring), (texting|messaging|seeing|flirting with) (his|her|an) ex,
    <my> <partner> is not (affectionate|interested|supportive)
  matches: [we are starting couples therapy]
  unpleasant: |
    Strain in a relationship can weigh on everything else.
    It hurts when things aren't right with someone so close.
    What happens between you and a partner is hard to set aside.
  neutral: |
    Working through things in a relationship takes a lot.
    It sounds like this relationship matters a great deal to you.
their_trouble:
  cues: >-
    <who> <just>(having (trouble|problems|issues|a (\w+ )?(hard|rough|tough|bad) time)|struggling|going through|depressed|homesick|upset|sad|bullied|lost (his|her|their)|laid off|fired|divorced?), (worried|worry|concerned) (about|for) <who>,
    a friend of mine is (going through|having a)
  matches: [my son is struggling at school]
  unpleasant: |
    It's hard to see {who} having a difficult time.
    It's hard to watch someone you care about struggle.
  neutral: |
    It sounds like you care about what {who} may be going through.
    It's natural to feel it when someone close is having a hard time.
parenting:
  cues: >-
    (my|the|our) (<child>) (will|would|do|does) (just )?not (go to sleep|sleep|listen|eat|behave|stop|settle), tantrums?, being a (single )?(mom|mum|dad|parent|mother|father) is, break from (the|my|these) (kids|children),
    (my|the|our) (<child>) (is|are|keeps?) (acting (up|out)|misbehaving|fighting|screaming|driving me),
    my kids <nearby>never listen
  matches: [my toddler will not sleep]
  unpleasant: |
    Being a parent can be really hard.
    Children can wear you out, however much you love them.
    Parenting asks a lot of your patience.
  neutral: |
    Looking after children takes a lot of patience.
phobia:
  cues: spiders?, snakes?, (of|hate|like) (heights|flying|the dark|needles|clowns|small spaces), (small|tight|enclosed) spaces, claustrophob\w+, roller ?coasters?, (horror|scary) (movie|film)s?, haunted, wasps?, turbulence
  matches: [there was a spider in the bath]
  unpleasant: |
    Plenty of people find that unnerving.
    Something like that can really set your heart racing.
    That's the kind of thing that can put your whole body on alert.
decision:
  cues: can not decide, (big|hard|difficult|tough|important) (decision|choice), (have|need|trying) to (decide|choose), not (sure|know) (whether|if i should), torn between
  unless: >-
    <at_length>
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
    i (really )?hope (the|this|he|she|they|everything), hopefully,
    i (really )?wish i (get|pass|win)
  unless: >-
    not, never,
    <at_length>
  hints: >-
    i (think|believe|bet|reckon), going to be, will, should be
  model_emotion: optimism
  matches: ["hopefully it clears up", I really hope I get it]
  pleasant: |
    You clearly want this to go well.
    It's good to have something to hope for.
  neutral: |
    It sounds like you're hoping this goes your way.
    There's clearly something you're hoping for here.
