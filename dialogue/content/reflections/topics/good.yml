# Good news. Its lines are used only when nothing else in the message or the reading speaks against cheer.
# The fields are explained in grave.yml.
recovery:
  cues: cancer free, beat (\w+ )?cancer, (the )?all clear, in remission, (results|tests|scan) (came back|were|was) (clear|normal|fine), (days|weeks|months|years?) (sober|clean), (quit|gave up|stopped) (smoking|drinking)
  matches: [I got the all clear today]
  pleasant: |
    That's a real milestone for health and peace of mind.
    News like that can take a while to sink in.
    That's a big thing, with a lot behind it.
  neutral: |
    That sounds like a significant turn, after a lot to get through.
    There's a long road behind news like that.
feeling_better:
  cues: (feel|feeling|doing|i am) (a (bit|little|lot) |much |so much |slightly |somewhat )?better(?! off), (not as|less) (anxious|sad|low|down|stressed|tired|worried|depressed|bad), things are (looking up|improving|getting better)
  matches: [I feel a bit better today]
  not: [I hope I feel better soon]
  pleasant: |
    It sounds as though things have eased.
    A change for the better is worth noticing.
    Feeling better counts, even if there's further to go.
    That sounds like a step in the right direction.
  neutral: |
    It sounds as though something has eased a little.
    Even a small shift is worth noticing.
    So things are somewhat lighter than they were.
new_job:
  cues: <i>(promoted|hired|(a|the|my) (\w+ )?(promotion|raise|pay rise|bonus|job offer)|(got|landed|offered) (a new|the|my dream|my first|a) job), (gave|offered) me (a|the) (raise|promotion|job|bonus), <i>received (an?|my) (\w+ )?(promotion|raise|bonus)
  matches: [I got the job, I was promoted today]
  not: [I hope I get the promotion]
  pleasant: |
    A step forward at work is worth marking.
    It's good to have your work recognised.
    That's real news on the work front.
    It means something when an employer sees what you can do.
    Good news about work can lift a lot else with it.
  neutral: |
    That's a significant change at work.
    News like that about a job is a lot to take in.
passed:
  cues: <i>(passed|aced) <few>(<exam>|class|course|bar), <i>graduated, <i>(accepted (in)?to|into) <few>(college|university|school|program|programme|uni), <i>(straight a|good grades|an a (on|in)|top marks|my degree|a scholarship)
  matches: [I passed my driving test]
  not: [I haven't passed the exam]
  pleasant: |
    A result like that has a lot of work behind it.
    That's an achievement, and it's yours.
    It's good to see effort turn into a result.
    That's a milestone worth stopping for.
  neutral: |
    There's a lot of work behind a result like that.
    That's a milestone, however it leaves you feeling.
their_success:
  cues: <my> (<kin>|<child>|<partner>|<friend>) <just>(graduated|graduating|won|passed (his|her|their)|promoted|accepted|(a|an|the) (promotion|award|scholarship|new job)|made the (\w+ )?(team|honor roll)|took (his|her) first steps|scored|learned (how )?to|taught (him|her)self)
  unless: wish, wanted, i (did|have) not, instead
  matches: [my daughter graduated today]
  pleasant: |
    It's a fine thing to see {who} do well.
    That's a big moment for {who}, and you get to share in it.
    Seeing someone close to you succeed is its own kind of joy.
    Their good news is partly yours too.
  neutral: |
    That's quite a moment for {who}.
    That's big news for someone close to you.
  unpleasant: |
    Someone else's good news can stir up your own hopes and disappointments.
    It can be hard when things go right for someone else.
new_baby:
  cues: (i am|we are|wife is|i was|wife was) (pregnant|expecting(?= \x2c|$| a baby| our)|having a baby), (had|having|expecting) (a|our|my|her) (first |second |new )?(baby|child), <who> <just>born, gave birth, birth of <who>, newborn, going to be an? (dad|father|mum|mom|mother|aunt|uncle|grand\w+)
  unless: before, photos?, pictures
  matches: [my sister had a baby]
  pleasant: |
    A new baby is a very big piece of news.
    Few things change life like a new arrival.
    A child coming into the family is quite a moment.
  neutral: |
    A baby is a big change, and can bring all sorts of feelings.
    A pregnancy or a new arrival gives you a lot to take in.
  unpleasant: |
    A pregnancy or a baby can bring hard feelings too, whatever people expect.
    So much changes around a new baby, and it isn't always easy.
engagement:
  cues: (i|we) <just>(engaged(?! in| with)|getting married|got married), proposed to (me|my), asked me to marry, (my|our) (wedding|anniversary|honeymoon), <my> <partner> proposed
  matches: [we got engaged]
  pleasant: |
    That's a big moment in a life together.
    A commitment like that is something to celebrate.
    Milestones with someone you love are special ones.
new_home:
  cues: (bought|buying|closed on|closing on) (a|my|our) (first |new |own )?(house|home|flat|apartment), moved into (a|my|our) (first|new|own)
  matches: [we bought our first house]
  pleasant: |
    A new home is a big step.
    It's quite something to have a place to make your own.
    A new front door is the start of a new chapter.
new_pet:
  cues: (adopted|rescued|getting|got|got me|brought home) a (new |little )?<animal>, (my|our) new <animal>
  matches: [we adopted a kitten]
  pleasant: |
    A new animal brings a lot of life into a home.
    There's nothing quite like getting to know a new pet.
    That's a new companion to share your days with.
kindness:
  cues: (<who>|someone|stranger|he|she|they) <just>(helped me|surprised me|(bought|brought|gave|made|sent|got|cooked|baked) me (a(?! (hard|bad|dirty|ticket|warning|look|cold))|some|(\w+ )?tickets|flowers|dinner|lunch|breakfast|coffee)|threw me a|paid for|came to help|checked (in )?on me|complimented|praised me|thanked me), there for me, surprise (birthday )?party
  matches: [my neighbour brought me some soup]
  pleasant: |
    That was thoughtful of {who}.
    It means a lot when someone thinks of you.
    A bit of kindness can change a whole day.
    It's good to be on the receiving end of some care.
    Gestures like that tend to be remembered.
helping:
  cues: <i>(helped|volunteered|donated|volunteering)
  matches: [I helped an old man with his bags]
  pleasant: |
    Doing something for someone else can do you good too.
    That was a kind thing to give your time to.
    Help like that can matter more than you get to see.
achievement:
  cues: <i>(won(?! the lottery)|finished|completed|managed to|accomplished|achieved|paid off|reached my|hit my), got (a lot|so much|everything|things|lots) done, personal best, lost \d+ (pounds|lbs|kg)
  unless: won \d+, scratch\w*, lottery, lotto, raffle, casino
  matches: [I finally finished my essay]
  pleasant: |
    It's satisfying to see something through.
    That's something you did, and it counts.
    You can give yourself credit for that.
    Getting something done can lift a whole day.
    It's good when effort has something to show for it.
    That's one to put on the list of things that went right.
windfall:
  cues: <i>won (\w+ )?(\w+ )?(lottery|lotto|raffle|prize|dollars|tickets|\d+), <i>found (a )?(\d+|money|\w+ dollars?), tax refund
  matches: [I won a prize in the raffle]
  pleasant: |
    A stroke of luck like that doesn't come along every day.
    It's nice when luck lands on your side.
    An unexpected windfall can make a whole week.
good_sleep:
  cues: slept (\w+ )?(well|great|better|soundly), (good|great|decent|full) (night s |nights |night of )?(sleep|rest)
  matches: [I slept really well]
  not: [I haven't slept well]
  pleasant: |
    A good sleep makes a difference to everything.
    Proper rest is a fine thing to start from.
    It's easier to meet a day after a decent night.
    Sleep like that is worth a lot.
looking_forward:
  cues: looking forward to, look forward to, can not wait
  unless: nothing to look, results?, to be (over|done), to (see|find out|hear) (if|whether), to (leave|quit|get out)
  matches: [I can't wait for Friday]
  not: [I'm not looking forward to it]
  pleasant: |
    It's good to have something to look forward to.
    The anticipation can be half the fun.
    Having that ahead can brighten the time in between.
    Something good on the calendar makes a difference.
    It's a nice kind of waiting.
