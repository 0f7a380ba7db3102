# Grave news: always acknowledged, never disputed, never met with cheer. Earlier topics come first.
#   cues     any one names the topic, unless it is denied or only imagined
#   unless   any one rules the topic out
#   matches  messages that must get this topic; `not` holds ones that must not
# {who} is the person or pet in the cue, such as "your sister".
abuse:
  cues: >-
    (<who>|he|she) <just>((keeps|always|sometimes|often|used to) )?(hits?|hitting|beats?|beating|punched|slapped|choked|strangled|kicked|threatened|threatens|abused|abuses|raped|assaulted|attacked) me(?! (at|in|to|out|off|by|up(?= the| to))\b),
    i <just>(sexually |physically |emotionally )?(abused|raped|assaulted|molested), (attacking|abusing|assaulting) me, (?<!her )(?<!his )abusive (<person>|relationship|marriage|home), <who> (is|was) (\w+ )?(abusive|violent),
    i <just>(attacked|beaten( up)?|stabbed|jumped by|held at (gun|knife) ?point), (someone|somebody|a (man|guy|stranger)) <just>(punched|attacked|stabbed|beat) me(?! (at|to)\b), (hit|punched|kicked) me in the (face|mouth|head|stomach)
  unless: >-
    <animal>, (bee|bees|wasp|goose|toddler|baby), (with|by) (a|the|his|her) (ball|pillow|snowball),
    race, footrace, chess, tennis
  matches: ["I was attacked on my way home", my husband hit me again, I was assaulted last year]
  not: ["my friend beat me by a mile", my brother beat me at chess, it hit me that I was late]
  unpleasant: |
    Nobody has the right to treat you that way, and it isn't your fault.
    What you describe is serious, and you didn't deserve it.
    Being hurt by another person is never your fault, and your safety matters.
    That should not have happened to you.
    The responsibility for that lies with the person who did it.
baby_loss:
  cues: miscarriage, miscarried, stillborn, stillbirth, lost (the|our|my) (baby|pregnancy)
  matches: [we lost the baby in March]
  unpleasant: |
    Losing a baby is heartbreaking, at any stage.
    The loss of a pregnancy can take a whole imagined future with it.
    That is a deep loss, and one that other people don't always see.
    Grief for a baby is real grief.
pet_loss:
  cues: >-
    <pet> (of \w+ years |(?!almost|nearly|never|not|s )\w+ )?<just>(died|passed( away)?|put (down|to sleep)|killed|dead|euthani[sz]ed), (put|putting) <pet> (\w+ )?(down|to sleep), put down <pet>,
    (death|loss) of <pet>, <pet> <nearby>((he|she|it) <just>(died|passed away)|put (him|her|it) (down|to sleep)), (?<=my )\w+ \w+ <animal> <just>(died|passed away), <pet> (that|who) (died|passed),
    my (\w+ )?(\w+ )?(\w+ )?<animal> (had to be|was|got) put (down|to sleep), <animal> <nearby>had to be put (down|to sleep),
    (bury|buried|said goodbye to) (my|our) (\w+ )?<animal>, <pet> past away, lost <pet> (<nearby>)?(sudden|suddenly|cancer|old age|years together|grie\w+),
    my (\w+ )?(\w+ )?(\w+ )?<animal> <just>(died|passed( away)?), (killed|poisoned|shot) <pet>, (ran|run) over <pet>,
    (<animal>|chickens?|goat|fish|turtle|lizard|snake|rat|gerbil) (?:(?!almost|nearly|not|never|laptop|phone|battery|car|<person>)\w+ |\x2c ){0,12}(died|passed away)(?! laughing)
  matches: ["our rabbit ate something bad and died", "my 12 year old cat just died", "we buried our old spaniel", "my 9 year old cat had to be put down", my dog died on Sunday, we had to put our cat to sleep]
  not: [I walked the dog and my phone died, my dog almost died, I put my dog in the car]
  unpleasant: |
    Losing {who} is a real loss.
    Life without {who} can feel very quiet.
    It hurts to say goodbye to {who}.
    An animal is part of the family, and losing one is real grief.
    A pet is part of every day, so you miss them everywhere.
    The bond with an animal runs deep, and so does the loss.
    Grieving for a pet is real grieving.
bereavement:
  cues: >-
    <who> <just>(died|passed away|passed on|killed(?! (it|a|the|my|me))|murdered|dead(?! \w)|passed(?= \x2c|$| last| suddenly| unexpectedly| yesterday| recently| a few| this| in (\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))),
    lost <my> (<kin>|<partner>|<child>)<ends>, (death|loss|passing) of <who>, <who> s (death|funeral|passing|grave|ashes), passed away, funeral,
    (he|she|who|someone|friend|<kin>|member|relative) <just>died, (am|been|still) grieving, bereave\w+, death in (the|my|our) family, my late (great )?<person>, lost (a|my) (\w+ )?(loved one|family member), lost someone,
    (past|pased) away, (bury|buried) (<who>)(?! in (the )?sand), <who> (is|was) no longer with us,
    since (?!it |my |the |that )\w+ died,
    <my> (<kin>|<child>|<partner>|<friend>) (?!s |almost |nearly )(?:(?!almost|nearly|not|never|phone|car|battery|laptop|plant|<animal>)\w+ ){1,4}(died|passed away|was killed)(?! (laughing|(his|her|their) hair)),
    <my> (<kin>|<partner>|<child>) (?:(?!almost|nearly|not|never|laptop|phone|battery|car|plant|s |<animal>)\w+ ){1,8}and died(?! laughing),
    (grandparents|parents) <nearby>they have (both )?passed(?= \x2c|$| away| on),
    <who> <just>(lost (his|her|their) (\w+ )?((battle|fight) (with|against|to)|life|lives)|succumbed to|took (his|her) last breath|did not (survive|pull through)),
    <who> dies (recently|last|yesterday), (feel|felt) (his|her) loss
  matches: ["my friend from school died", "my nan past away", my uncle lost his long fight against leukaemia, my aunt did not pull through, my mum died last month, it was my grandad's funeral today, I lost my father in May]
  not: [my phone died, my son passed his test, I nearly died laughing, I lost my son in the supermarket, I lost my sisters umbrella]
  unpleasant: |
    Losing {who} is a huge thing to bear.
    The death of {who} is not something you simply get over.
    Nothing quite prepares you for losing {who}.
    Losing {who} must be so painful.
    A death leaves a gap that nothing else quite fills.
    Grief keeps its own time, however long it has been.
    When someone dies, even ordinary days can be hard.
    Grief can come in waves, often without warning.
    A loss like that changes everything.
    Missing someone who has died doesn't follow any schedule.
    Saying goodbye to someone is one of the hardest things there is.
    The smallest things can bring a loss right back.
missing_the_dead:
  cues: >-
    (would have been|would be) (his|her|their|our|<who> s) (\w+ )?(birthday|anniversary), (he|she|<who>) would have (been|turned) \d+,
    anniversary of (his|her|their|<who> s) (death|passing), first (christmas|birthday|anniversary|year|holiday|thanksgiving) without (him|her|them|<who>),
    (his|her) (grave|ashes|headstone), since (he|she) (died|passed), (i am|being) a widow(er)?,
    anniversary of my \w+ (death|passing)
  matches: [It would have been his birthday on Sunday, our first Christmas without her, she would have turned 60]
  not: [it is his birthday on Sunday]
  unpleasant: |
    Dates and reminders like that can bring the loss right back.
    You must miss them very much, and times like that make it sharper.
    Some days and places make it so plain that they're gone.
    Grief can hit hardest around the things you would have shared.
loved_one_ill:
  cues: >-
    <who> <just>(dying(?! to\b)|terminally ill|seriously ill|in (the )?(hospital|hospice|icu|intensive care)|(rushed|taken|admitted) to (the )?hospital|hospitali[sz]ed|(diagnosed with )?(\w+ )?(\w+ )?(cancer|dementia|alzheimer|leukae?mia|a stroke|a heart attack|a tumou?r)),
    <who> s (cancer|dementia|diagnosis|illness|chemo),
    <who> <just>(getting|developing|battling|fighting) (\w+ )?(cancer|dementia|alzheimers?), <who> <just>(meningitis|sepsis|pneumonia|a seizure|in a coma|on life support), my (\w+ )?<person> (is|has been) (getting|diagnosed with) (dementia|cancer),
    (<kin>|<partner>|<friend>|<child>) (has|have) (\w+ )?(cancer|dementia),
    (<kin>|<partner>)s?( s)? health is (declining|failing|getting worse|not),
    <who> went (in|into|to) (the )?hospital, (mother|father|mum|mom|dad) (\w+ ){0,3}(on|in) hospice
  unless: cancer free, all clear, remission, beat (\w+ )?cancer, (had|having|have|has) (a|her|the|our) baby, gave birth
  matches: [my dad has cancer, my sister is in hospital]
  not: [my dad works in a hospital]
  unpleasant: |
    It's very hard to see {who} face something so serious.
    You must be so worried about {who}.
    It's frightening to have {who} so ill.
    When someone close is seriously ill, it can leave you feeling helpless.
    Illness in someone you love turns ordinary life upside down.
    It's painful to watch someone you care about go through that.
    Serious illness weighs on everyone around it.
serious_illness:
  cues: >-
    i <just>diagnosed with (\w+ )?(\w+ )?(cancer|ms|sclerosis|disease|tumou?r|leukae?mia|lymphoma|diabetes), i (have|had|have got) (\w+ )?(cancer|a tumou?r|a stroke|a heart attack),
    (it is|they found) (cancer|a tumou?r|malignant|terminal), my (cancer|chemo|chemotherapy|tumou?r), (start|starting|having|on) chemo
  unless: cancer free, all clear, remission, beat (\w+ )?cancer
  matches: [I was diagnosed with breast cancer]
  not: [I thought I had cancer]
  unpleasant: |
    A serious illness is an enormous thing to face.
    News like that about your health can change everything at once.
    Living with a serious illness takes so much out of you.
    It's a lot to take in when your own health is at stake.
    Illness like that brings so much uncertainty with it.
infertility:
  cues: >-
    infertil\w+, ivf (failed|did not), can not (have (kids|children|a baby)|get pregnant|conceive), trying (for a baby|to conceive|to get pregnant) <nearby>(not|nothing|years),
    ((want|wanted|hoping) to )?(get|getting|fall) pregnant <nearby>(so hard|did not happen|not happen\w*|month after month|no luck), struggl\w+ to (conceive|get pregnant)
  matches: ["I want to get pregnant but have had no luck", we can't have children]
  unpleasant: |
    It hurts deeply to want a child and not have it happen.
    Hoping for a baby and being disappointed is a grief of its own.
    It's painful when something so longed for stays out of reach.
disaster:
  cues: >-
    (my|our) (house|home|flat|apartment) <just>(burned|burnt|caught fire|on fire|flooded|destroyed), lost (my|our) (house|home)(?! key), (i|we) (am|are|was|were|got|became|have been|am being|are being|am getting) (now |just )?(evicted|homeless), and am being evicted,
    (tornado|hurricane|fire|flood) (went (through|threw)|destroyed|hit) (my|our) (house|home), my (\w+ )?building (\w+ ){0,4}(burned|burnt) down, i am (broke|jobless|unemployed) (and )?homeless,
    (floods?|fire|wildfire|hurricane|tornado) <nearby>(destroyed everything|lost (almost |nearly )?everything)
  matches: [our house burned down]
  not: [I lost my house keys]
  unpleasant: |
    When your home is taken or damaged, it shakes everything else.
    Home is meant to be the safe place, so that is a huge blow.
    Everything is harder when you can't count on your home.
