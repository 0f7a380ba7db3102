# Good news. Its lines are used only when nothing else in the message or the reading speaks against cheer.
# The fields are explained in grave.yml.
recovery:
  cues: cancer free, beat (\w+ )?cancer, (the )?all clear, in remission, (results|tests|scan) (came back|were|was) (clear|normal|fine), (days|weeks|months|years?) (sober|clean), (quit|gave up|stopped) (smoking|drinking)
  matches: [I got the all clear today]
  pleasant: |
    That's wonderful news.
    What a relief that must be, after everything.
    That's huge, and it's been a long road to get there.
  neutral: |
    That's a big turn, after a lot to get through.
    It's been a long road to news like that.
feeling_better:
  cues: (?<!her )(?<!him )(?<!them )(?<!me )(feel|feeling|doing|i am) (a (bit|little|lot) |much |so much |slightly |somewhat )?better(?! off), (i am|i was|i feel|feeling|felt|^) ?(a (bit|little|lot) |much )?(not as|less) (anxious|sad|low|down|stressed|tired|worried|depressed|bad), things are (looking up|improving|getting better)
  matches: [I feel a bit better today]
  not: [I hope I feel better soon]
  pleasant: |
    It's really good to hear things have eased.
    That's a welcome change.
    Feeling better counts, even if there's further to go.
    It's good to hear you're doing better.
  neutral: |
    It sounds like things have eased a little.
    Even a small change for the better counts.
    So things are a bit lighter than they were.
new_job:
  cues: >-
    <i>(promoted|hired(?= \x2c|$| as| at| by| for| today)|(a|the|my) (\w+ )?(promotion|raise|pay rise|bonus|job offer)|(got|landed|offered) (a new|the|my dream|my first|a) job), (gave|offered) me (a|the) (raise|promotion|job|bonus), <i>received (an?|my|the) (\w+ )?(promotion|raise|bonus),
    finally (getting )?paid enough
  unless: >-
    not (sure|know) (if|whether) i
  matches: [I got the job, I was promoted today]
  not: [I hope I get the promotion]
  pleasant: |
    Congratulations, that's great news about work.
    Congratulations. It's so good to have your work recognised.
    That's brilliant news, well done.
    Well done. They clearly saw what you can do.
    Congratulations, you earned that.
  neutral: |
    That's a big step at work, and you earned it.
    That's big news about work, however it leaves you feeling.
passed:
  cues: >-
    <i>(passed|aced) <few>(<exam>|class|course|bar), <i>graduated, <i>(accepted (in)?to|into) <few>(college|university|school|program|programme|uni), <i>(straight a|good grades|an a (on|in)|top marks|my degree|a scholarship),
    <i>(all|straight) (a s|as)(?= \x2c|$| in| this| last| on),
    ^getting accepted (in)?to,
    i (made|got) an a(?= \x2c|$)
  matches: [I passed my driving test]
  not: [I haven't passed the exam]
  pleasant: |
    Congratulations, that's a real achievement.
    Well done. All that work paid off.
    Congratulations on a great result.
    That's brilliant, and you earned it.
  neutral: |
    There's a lot of work behind a result like that.
    That's a milestone, however it leaves you feeling.
their_success:
  cues: >-
    <my> (<kin>|<child>|<partner>|<friend>) <just>(graduated|graduating|won|passed (his|her|their)|promoted|accepted|(a|an|the) (promotion|award|scholarship|new job)|made the (\w+ )?(team|honor roll)|took (his|her) first steps|scored|learned (how )?to|taught (him|her)self),
    my (\w+ year old|baby|toddler|<child>|niece|nephew) <just>(\w+ )?(learned|learnt|said (his|her) first|started (walking|talking|reading)|got (straight|an a|into|accepted)), my (\w+ )?(niece|nephew|<child>) <just>graduated,
    <my> <child> (had|gave|played in) (his|her|their) first, <my> <child> finally,
    <my> <child> (got|was) (picked|chosen|selected|first place), <my> <child> <just>(his|her) (\w+ )?(diploma|degree)
  unless: >-
    wish, wanted, i (did|have) not, instead,
    over me, not me, jealous, envious,
    i was also, would have loved, less qualified
  matches: ["my son had his first match", "my 3 year old learned to swim", my daughter graduated today]
  pleasant: |
    Congratulations to {who}, that's wonderful.
    What a proud moment, seeing {who} do so well.
    It's lovely to see someone close to you do well.
    That's great news, and you get to share in it.
  neutral: |
    That's quite a moment for {who}.
    That's big news for someone close to you.
  unpleasant: |
    Someone else's good news can stir up your own hopes and disappointments.
    It can be hard when things go right for someone else.
new_baby:
  cues: >-
    (i am|we are|wife is|i was|wife was) (pregnant|expecting(?= \x2c|$| a baby| our)|having a baby), (had|having|expecting) (a|our|my|her) (first |second |new )?(baby(?! (cousin|sister|brother|niece|nephew|over))|child(?! over)), <who> <just>born, gave birth, birth of <who>, newborn, going to be an? (dad|father|mum|mom|mother|aunt|uncle|grand\w+),
    (i am|we are) going to have a baby,
    pregnancy test <nearby>(positive|pregnant)
  unless: >-
    before, photos?, pictures,
    one night stand, disease, when i was pregnant,
    after (i|we|she) had
  matches: [my sister had a baby]
  pleasant: |
    Congratulations, a baby is wonderful news.
    What lovely news about the baby.
    A new baby in the family is such happy news.
  neutral: |
    A baby is a big change, and can bring all sorts of feelings.
    A pregnancy or a new arrival gives you a lot to take in.
  unpleasant: |
    A pregnancy or a baby can bring hard feelings too, whatever people expect.
    So much changes around a new baby, and it isn't always easy.
engagement:
  cues: >-
    (i|we) <just>(engaged(?! in| with)|getting married|got married), proposed to (me|my), asked me to marry, (my|our) (wedding|anniversary|honeymoon) is, (is|celebrating|celebrated) (my|our) (\w+ )?(\w+ )?anniversary, <my> <partner> proposed,
    i have (finally )?got married
  matches: [we got engaged]
  pleasant: |
    Congratulations to you both.
    That's a lovely thing to be celebrating together.
    What a happy occasion for the two of you.
new_home:
  cues: (bought|buying|closed on|closing on) (a|my|our) (first |new |own )?(house|home|flat|apartment), moved into (a|my|our) (first|new|own)
  matches: [we bought our first house]
  pleasant: |
    Congratulations on the new home.
    How exciting, a place to make your own.
    A new home is a big step, so congratulations.
new_pet:
  cues: >-
    (adopted|rescued|getting|got|got me|brought home) a (new |little )?<animal>, (my|our) new <animal>,
    (adopted|rescued|took in) (a|an|two) (\w+ )?(\w+ )?(<animal>|stray)
  unless: >-
    (neighbou?rs?|friend) (just )?(got|adopted),
    new <animal> <nearby>but
  matches: ["I took in a stray", we adopted a kitten]
  pleasant: |
    How lovely, a new pet in the house.
    There's nothing quite like getting to know a new pet.
    It sounds like that animal has found a good home.
  neutral: |
    Taking in an animal is a kind thing, and a big one.
kindness:
  cues: >-
    (<who>|someone|stranger|he|she|they) <just>(helped me|surprised me|(bought|brought|gave|made|sent|got|cooked|baked) me (a(?! (very |really |pretty )?(hard|bad|poor|terrible|awful|rude|nasty|low|dirty|ticket|warning|look|cold|headache|fright))|some(?! (pictures?|photos?|bad))|(\w+ )?tickets|flowers|dinner|lunch|breakfast|coffee)|threw me a|paid for|came to help|checked (in )?on me|complimented|praised me|thanked me), there for me, surprise (birthday )?party,
    (<who>|someone|stranger|friend) (who )?<just>(offered (me (a (ride|lift|hand|seat|room|place)|help|his|her|their)|to)|gave me a (ride|lift)|drove me|lent me|let me (stay|borrow)|returned my|took care of me|looked after me|visited me),
    (stranger|someone|somebody|man|woman|lady|guy|neighbou?r|<who>) <just>(<good_turn>|came to (visit|see) me|sent me an?|stayed with me|stood up for me), (kind|nice|sweet|thoughtful) gesture, faith in humanity, (so|very|really) (kind|thoughtful|generous|sweet) of (him|her|them|my),
    cheered me up, (offered|volunteered) to (pay|help|watch|drive|carry), (bought|got|gave|giving) me an? (new )?(car|gift|present|watch|cake), picked? me up from work, (unexpected|surprise) (gift|present|parcel|package),
    (would be|is always|are always|has always been) there for me, (have|has) such (good|great|kind) friends, (flew|drove) (in|hours|all the way) <nearby>(with|to see) me
  unless: >-
    (no one|nobody|not|never) (is |was )?there for me,
    acted like, never (came|showed),
    (paid|bought) <nearby>(not (pay |buy )?(for )?(me|mine))
  matches: ["a stranger returned my bag", my neighbour brought me some soup]
  pleasant: |
    That was thoughtful of {who}.
    It means a lot when someone thinks of you.
    What a kind thing for someone to do.
    It's lovely to be looked after like that.
    A bit of kindness can change a whole day.
  neutral: |
    It means something when a person comes through for you.
    That was kind of them.
helping:
  cues: >-
    <i>(helped|volunteered|donated|volunteering),
    i <just>(lent|loaned) (him|her|them|<who>), (collecting|collected|bought|gave|giving|raising|raised) <nearby>(for|to) (needy|charity|the homeless|a homeless|the needy|a shelter|kids who|people in need), i (like|love|enjoy|try) (to help|helping),
    i <just>(lent|loaned) (my|a|some), i (\w+ )?(leave|left|put) food out, (picked up|fed|gave \w+( \w+)? to) a (homeless|stray|hitchhiker)
  unless: volunteered for an? (\w+ )?project
  matches: [I helped an old man with his bags]
  pleasant: |
    That was good of you.
    That was a generous thing to do.
    Help like that can matter more than you get to see.
  neutral: |
    It was good of you to step in.
achievement:
  cues: >-
    <i>(won(?! the lottery)|finished(?! (eating|watching|dinner|lunch|breakfast|work|my (coffee|meal|shift)))|completed|managed to|accomplished|achieved|paid off|reached my|hit my), got (a lot|so much|everything|things|lots) done, personal best, i (have )?(\w+ )?lost \d+ (pounds|lbs|kg),
    i did (really |very |so )?(well|great|awesome) (at|on|in),
    i (\w+ )?(broke|beat) my (\w+ )?record, i (\w+ ){0,3}started my own (\w+ )?business,
    i (have )?(\w+ )?lost (a few pounds|all the weight|(so|that) much weight)
  unless: >-
    won \d+, scratch\w*, lottery, lotto, raffle, casino,
    interview, i believe,
    auction, managed to get (out|away|home), finished (watching|reading),
    credit, won (a )?(\w+ )?(gift|ticket|voucher)\w*, ^(\w+ \x2c ){3}\w+, finished my (\w+ ){0,3}for today
  matches: ["I did well in the race", I finally finished my essay]
  pleasant: |
    Well done, that's something to be proud of.
    Good for you. That's a real achievement.
    Well done. Give yourself credit for that.
    Nicely done, that must feel good.
    That took some doing, so well done.
    Well done. You can be pleased with that.
  neutral: |
    You did that, and it counts.
    That took some effort, and you managed it.
windfall:
  cues: >-
    <i>won (\w+ )?(\w+ )?(lottery|lotto|raffle|prize|dollars|tickets|\d+), <i>found (a |some )?(\d+(?= \x2c|$| dollar| buck| pound| bill| on| in)|money|cash|\w+ dollars?), tax refund,
    won (a )?(\w+ )?(gift|voucher), winning (scratch off|lottery) ticket
  matches: [I won a prize in the raffle]
  pleasant: |
    What a nice bit of luck.
    It's lovely when luck lands on your side.
    A lucky find or a win can make your whole week.
  neutral: |
    That sounds like a nice stroke of luck.
good_sleep:
  cues: slept (\w+ )?(well|great|better|soundly), (good|great|decent|full) (night s |nights |night of )?sleep, (good|great) (night s|nights) rest
  unless: >-
    need (to get )?a
  matches: [I slept really well]
  not: [I haven't slept well]
  pleasant: |
    It's good to hear you slept well.
    There's nothing like a proper night's sleep.
    It's easier to face the day after a decent night.
    A good sleep makes such a difference.
looking_forward:
  cues: >-
    looking forward to, look forward to, can not wait,
    could not wait (for|to)
  unless: >-
    nothing to look, results?, to be (over|done), to (see|find out|hear) (if|whether), to (leave|quit|get out),
    cancell?ed, was looking forward <nearby>but,
    was (\w+ )?looking forward
  matches: ["I couldn't wait to see her", I can't wait for Friday]
  not: [I'm not looking forward to it]
  pleasant: |
    It's good to have something to look forward to.
    How lovely to have that coming.
    That's a great thing to have to look forward to.
    The looking forward can be half the fun.
  neutral: |
    It sounds like you have something to look forward to.
