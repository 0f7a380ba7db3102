# Smaller or passing bad news, which gives way to anything in bad.yml. The fields are explained in grave.yml.
breakdown:
  cues: >-
    (my|our|the) (new )?(car|truck|phone|laptop|computer|boiler|fridge|washing machine|air conditioner|ac|tv|internet|heating) <just>(broke|broken|died|stopped working|not working|will not start|would not start|crashed|went out), flat t[iy]re,
    (my|our) (car|truck|van) (\w+ )?(\w+ )?(\w+ )?(\w+ )?and broke down,
    (my|our|the) (car|truck|van|furnace|heater|dishwasher|oven) (is |has been )?(giving me (problems|trouble)|acting up|on its last legs|needs (repairs?|fixing)|caught fire), car (trouble|problems|repairs?), (roof|pipe|ceiling) (is |was )?(leak\w+|burst)
  matches: [my car broke down, my phone died]
  unpleasant: |
    It throws everything off when something you rely on stops working.
    That's a hassle you didn't need.
    Things rarely pick a good moment to break.
    Having something give out on you means hassle, and often expense.
lost_thing:
  cues: (lost|misplaced|can not find|could not find) my (\w+ )?(wallet|card|keys?|phone|purse|ring|passport|bag|necklace|watch|glasses)
  unless: returned, found, (it|them) back, brought, turned up
  matches: [I lost my wallet]
  unpleasant: |
    Losing something you need or value is a sinking feeling.
    It's hard to think of anything else when something important goes missing.
    Losing something like that can ruin a whole day.
cancelled:
  cues: >-
    (trip|plans?|holiday|vacation|flight|concert|party|date|game) <just>(cancell?ed|called off|fell through), (cancell?ed|bailed|flaked) on me, had to cancel,
    (it|show|series|event|wedding) (was|got|has been) cancell?ed, (<who>|<pet>|he|she|they) (could|can) not (come|visit), did not (come|show up|turn up) (to|for) (my|our|me),
    (he|she|they) (flaked|bailed)
  matches: ["my aunt did not come to my show", our trip got cancelled]
  unpleasant: |
    It's deflating when something you'd counted on falls through.
    It's a real letdown when it doesn't happen after all.
    It's hard to have counted on something that then doesn't happen.
near_miss:
  cues: >-
    (almost|nearly) (hit|got hit|crashed|ran over|drowned|got into an? (\w+ )?(accident|wreck|crash)|had an accident|ran me off|got run over), close call, near miss,
    (i |^|(?<=\x2c ))(almost|nearly) died(?! (laughing|of|when|from))
  matches: ["I nearly died that night", a van nearly hit me]
  unpleasant: |
    A close call can leave you shaky long after the danger has passed.
    A near miss tends to replay in the mind.
    It's a jolt to come that close.
night_fright:
  cues: (heard|hearing|hear) (a |some )?(\w+ )?(\w+ )?(noises?|footsteps|sounds?|bang|scratching), (following|followed) me, heard a knock, (someone|somebody) (was )?(outside|knocking|banging|trying to get in)
  matches: [I heard a strange noise downstairs]
  unpleasant: |
    It's unnerving not to know who or what is there.
    A moment like that puts every sense on alert.
    It's hard to settle again after something like that.
saw_cruelty:
  cues: (saw|watched|seeing|witnessed) (a|an|some|someone|somebody|people|this) (\w+ )?(\w+ )?(beating|hitting|kicking|abusing|bullying|hurting|mistreating|slap|hit|kick) (up )?(a|an|his|her|their) (\w+ )?(<child>|<animal>|<partner>|animals?|woman|man|girl|boy)
  matches: [I saw a man kicking his dog]
  unpleasant: |
    That's a horrible thing to have seen.
    Seeing someone being hurt can stay with you for a long time.
storm:
  cues: >-
    tornado(es|s)?, hurricanes?, earthquakes?, wildfires?, (bad|huge|terrible|severe|horrible) (thunder)?storms?,
    storming, blizzard, (flash )?flooding
  unless: >-
    prepared, ready, (everything|all) we need\w*, boarded, stocked, shutters?, supplies,
    kit, stock up
  matches: ["it was storming all night", a tornado came through our town]
  unpleasant: |
    Weather like that is frightening.
    Wild weather can be really unsettling.
    It's hard to feel safe in weather like that.
slip_up:
  cues: >-
    <i>(tripped|slipped and fell|fell (down|over) (the|in|at|on)|spill(ed|t)), my (pants|trousers|jeans|dress|shorts) (ripped|split|rip|fell), (ripped|split) my (pants|trousers|jeans), card <just>declined,
    <i>(farted|burped|wet myself|fell (flat )?on my (face|butt|bum)|dropped (my|a|the) (\w+ )?(plate|tray|drink|food|lunch)), card <just>denied, (fly|zipper) was (down|open|undone), (walked|went) into the wrong, called (him|her|<who>) (by )?the wrong name, wanted to disappear, everyone (laughed|stared|was staring),
    (fell|choked|froze|sneezed|cried|stuttered) (\w+ )?in front of (everyone|everybody|the (whole|entire) \w+),
    (shirt|top|pants|dress|skirt) (was |were )?(on )?(inside out|backwards), (hugged|waved at|texted|kissed|called) the wrong, wet the bed, toilet paper (stuck|on my), (food|spinach|something) (stuck )?in my teeth, walked into a (\w+ )?(door|pole|wall|window), forgot (my lines|the words), i fell(?= \x2c|$| down| over| off),
    (ran|walked|bumped) into (the|a) (\w+ )?(door|pole|wall), spilling (\w+ )?all over myself, in (my|a) (underwear|nightgown|towel), (passed gas|farting|farted) (in|at|during|and),
    (everyone|everybody|people) (was |were )?(laughed|laughing|stared|staring)( at me)?, crawl (in|into) a hole, i slipped
  unless: >-
    rage, furious, angry, mad
  matches: ["I dropped my tray and everyone stared", I tripped on the stairs]
  unpleasant: |
    A moment like that can make you want the ground to swallow you.
    A mishap like that can leave you red in the face.
    It's over in a second, but it can make you wince for ages.
own_wrong:
  cues: >-
    (i|we) (once |accidentally |recently |just )?(lied|stole|cheated|yelled at|shouted at|snapped at|lost my temper|forgot (my \w+ s birthday|our anniversary)), i (made|have made) a (\w+ )?mistake, i (messed|screwed) up,
    i (\w+ )?(lashed out|forgot to(?! eat| take| drink| sleep)|should not have(?! trusted| believed| listened| relied| bothered)|accidentally (hit|broke|hurt|slapped|kicked|knocked|ran over)),
    i accidentally (spill(ed|t)|scratched|dented|deleted), i ate the last,
    i (had|have) (stolen|lied|cheated), i was (\w+ )?(dishonest|rude|mean|unkind|unfair) (to|with), i (\w+ )?(took|borrowed) <nearby>without (asking|telling|paying), called in sick <nearby>(was not|not really), i (\w+ )?(blamed|hurt|ignored) <who>, i (broke|ruined) my (<person>)s?( s)? \w+, i missed my (<child>|<kin>)s?( s)? (\w+ )?(game|birthday|recital|play|wedding|graduation),
    i (\w+ )?had an affair, i (decided to|tried to) (steal|cheat|lie), i took (\w+ )?money from, i cancell?ed on,
    wish i (did|had) not (cheat|lie|say|said|done|do|yell|hurt)\w*, (^|i )said something (mean|cruel|nasty|hurtful|horrible), i (would|used to) steal, i got caught (stealing|cheating|lying), (because of|for) (something|what) i did
  unless: >-
    (said|says|claimed|claims) (that )?i was
  matches: ["I forgot to ring her back", I snapped at my daughter]
  unpleasant: |
    It's uncomfortable to look back on something you'd do differently.
    It takes honesty to say that, and you won't be judged for it here.
    Your own mistakes can be the hardest to let go of.
    It sounds like that has been on your conscience.
damage:
  cues: >-
    (dent|dented|scratch|scratched|keyed) (in |on )?my (new )?(car|truck), (someone|somebody|<who>|<pet>) <just>(broke|ruined|destroyed|chewed( up)?|smashed) (my|our)(?! heart| trust| life| day),
    (egged|vandali[sz]ed) (my|our),
    (backed|ran|drove) over my(?! <animal>| foot)
  matches: [someone scratched my car]
  unpleasant: |
    It's maddening to have your things damaged.
    It's upsetting when something of yours gets damaged.
mess:
  cues: >-
    (pooped|peed|puked|vomited|threw up) (\w+ )?(on|in|near|all over), (forgot|forgotten|did not) (to )?flush, (cockroach|roach)(es)?, maggots?, mou?ldy, (hair|bug|fly|worm) in my (food|soup|salad|drink|sandwich), dog (poop|poo|mess),
    (bugs|worms|ants) in (it|my|the), dead (mouse|rat|bird|animal),
    a hair in my
  unless: i (\w+ )?(threw up|puked|vomited|peed|pooped)
  matches: [the cat threw up on my bed]
  not: ["I threw up in the sink"]
  unpleasant: |
    Nobody wants to have to deal with that.
    That's a horrible thing to come across.
    That would turn most people's stomachs.
passed_by:
  cues: >-
    (like|likes|love|loves|prefer|prefers) (him|her|them|<who>) (better|more), (always )?(spoils?|favou?rs?) <who>, (got|gets) (the|a) (\w+ )?(promotion|job|raise) (instead|over me|(that )?i wanted), wish i (had|could have|could afford) (one|that|what|his|her|their),
    everyone else (has|gets|is getting|seems), why not me,
    i (\w+ )?envied (him|her|them), <who> (\w+ )?(\w+ )?<just>(promoted|selected|picked) <nearby>(i thought|i also|i did not|i was not|not me),
    (got|gets|had) (\w+ )?before i did, (<who>|he|she) <nearby>(the|a) (job|promotion|car|house|role|part) (that )?i (\w+ )?(wanted|deserved|applied for|was hoping for), should have been (me|mine),
    (made|got) the (\w+ )?(team|job|part|role|promotion) (over|instead of) me, <who> (has|got|bought) <nearby>i (can only afford|only have|have an old|am stuck with|can not afford),
    (we were both|i was also) going for, wish i (had )?won, had my eye on, (got|gets) to go <nearby>i (could|can) not,
    (promotion|job|raise) (that )?i thought i (was going to|would) get
  matches: [everyone else has a partner]
  unpleasant: |
    It stings to see someone else get what you'd like.
    It's hard not to compare, and it can feel very unfair.
    It's hard to watch someone else have what you were hoping for.
wearing_habit:
  cues: >-
    (taking|takes|took) advantage of me, wasting my time, (can|could) not stand (him|her|them), <who> <nearby>(can|could) not stand it(?! any), on my (last )?nerves?, (<who>|<pet>|he|she|they) (will|would) not stop (?!crying|screaming|bleeding|drinking|hitting|hurting)\w+ing, (<who>|<pet>|he|she|they) never (listens|helps|cleans), (someone|somebody|<who>) (ate|took|used) my,
    (<who>|<pet>) (ate|eats|drank|wears|wore|borrows|takes) (all )?(of )?(my|the last), (<who>|<pet>|he|she|they) <just>(keeps? )?(bothering|pestering|nagging) me, <who> (refuse|refuses) to(?! eat| see| get help| take)
  unless: >-
    takes my (hand|side|breath),
    any ?more
  matches: ["my brother ate all my crisps", he never listens]
  not: ["I can't stand it anymore"]
  unpleasant: |
    It's wearing when someone doesn't think about how it affects you.
    That would try anyone's patience.
    It's irritating when someone isn't considerate.
let_down_by_service:
  cues: >-
    (order|package|parcel|delivery|food) <just>(wrong|late|lost|damaged|cold|never (came|arrived)), (messed|screwed) up my order, wrong order, overcharged, (on hold|in line|in a queue) for (an|\w+) hours?,
    (wait|waited|waiting|stood|stand) in (a )?(line|queue) for, (terrible|bad|awful|poor|horrible) (customer )?service, (waiter|waitress|cashier|server) was (\w+ )?rude, dragging their feet,
    ordered <nearby>still (not|has not) (here|come|arrived), telemarketers?, spam calls, robocalls?
  matches: [my parcel never arrived]
  unpleasant: |
    It's reasonable to expect to get what you were promised.
    Being let down like that wastes your time as well as your patience.
    It's a nuisance when something simple isn't done properly.
drinking:
  cues: (drank|drinking|drink) (way |far )?too much, <i>relapsed, hungover, hangover, started (drinking|smoking) again
  matches: [I drank too much again]
  unpleasant: |
    It takes some honesty to say that, and you won't be judged for it here.
    The day after can be rough, in body and mood.
    One slip doesn't decide what comes next.
stuck_in_bed:
  cues: in bed all (day|morning|weekend), (can|could) not get out of bed, no (energy|motivation), can not be bothered
  unless: lovely, nice, cosy, cozy, relax\w*, sick, flu
  matches: [I couldn't get out of bed]
  unpleasant: |
    Some days even getting started is a lot.
    It's hard to get going when there's nothing in the tank.
    Having so little energy isn't a failing, but it is hard.
