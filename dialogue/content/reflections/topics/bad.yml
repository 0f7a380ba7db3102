# Bad news. The fields are explained in grave.yml.
helped_through:
  cues: >-
    (broke down|flat t[iy]re|out of (work|gas|money)|stranded|lost my (job|wallet|purse|phone)|could not (afford|pay)|i was (\w+ )?(sick|ill|broke|stuck|struggling)) <nearby>(?<!not )(?<!never )<good_turn>,
    (short|broke|bad mood|was (\w+ )?(down|sad|upset)) <nearby>(volunteered to pay|offered to pay|paid the rest|cheered me up), (for|helped) me when i was (broke|stuck|stranded|down|ill|sick),
    without (the help of|the support of) (<who>|my family), (i was|was) feeling (down|low|sad) and (drove|came|brought|called|took),
    (not have enough money|financial(ly)?|out of work) <nearby>(offered to pay|has been helping me|came through|come through|gave us)
  unless: nobody, no one, but
  matches: [I was stranded and a stranger gave me a lift]
  not: [my car broke down and nobody stopped to help]
  unpleasant: |
    That was a hard spot to be in, and it matters that someone came through for you.
    Kindness means all the more when you're in a difficult spot.
  neutral: |
    It means a lot when someone comes through for you at a hard time.
came_right:
  cues: >-
    (scared|worried|afraid|nervous|broke down|lost|laid off|stuck|stranded|suffered|terrible|sick|hurt|almost|nearly|forgot) <nearby>(luckily|thankfully|fortunately|(everything|it all|it) (worked|turned) out (fine|okay|well|great|alright)|ended up getting a (new|better) job|(someone|somebody) (returned|found) it)(?!.*\b(but|still|now|though)\b),
    <pet> (was|went) missing <nearby>(came (back|home)|found (him|her)|was standing|turned up),
    i was (\w+ )?(stressed|anxious|upset|down|low|worried) <nearby>(doing|feeling|feel) (much |a lot |so much )?better(?!.*\b(but|still|though)\b)
  unless: (so|too|as) (lost|hurt) as, yeah right
  matches: [I lost my keys but luckily a neighbour had a spare]
  not: [I was hurt and luckily it healed but I still can't run]
  unpleasant: |
    That was a hard moment, and it's a relief that it turned out better.
    It can shake you even when things come right in the end.
  neutral: |
    It's a relief when something like that turns out all right.
break_up:
  cues: >-
    (broke|broken|breaking|split) up with me, (we|and i|i) <just>(broke|broken|split|breaking|splitting) up, <my> <partner> (of \w+ years )?<just>(left( me|$| \x2c)|leaving me|broke up|ended (it|things)|wants a divorce), dumped me, i <just>dumped,
    (my|our|the|a) (\w+ )?(breakup|break up), (my|our) divorce, (i|we) <just>(getting |going through )?(a )?divorced?, (relationship|marriage) <just>(ended|over|fell apart), (he|she) (\w+ )?wants? a divorce, not love me any ?more, (he|she) left me(?! (a|at|in|the|with|alone)),
    ^broke up with my, i <just>(broke up|ended (it|things)) with, (going through|filed for|asked for|getting) a? ?divorce, soon to be ex\w*, (he|she|<who>) left me for
  matches: ["Broke up with my boyfriend", my girlfriend broke up with me, we split up last week]
  not: [my husband left for work]
  unpleasant: |
    The end of a relationship is a kind of grief.
    A break-up can take so much of everyday life with it.
    It's hard when someone who was so close is no longer there in the same way.
    When a relationship ends, the plans you had go with it.
    A break-up can hurt for longer than people expect.
    A separation leaves a lot to get used to.
    Feelings don't stop just because a relationship has.
betrayal:
  cues: >-
    cheat(ed|ing|s) on me, <my> <partner> <just>(cheated|cheating|having an affair|an? (\w+ )?affair), (lied|lying|lies) to me, behind my back, betrayed (me|my trust), broke (my trust|(his|her|their) promise),
    (caught|found out( that)?) (<who>|him|her|he|she) <just>((cheating|cheated)(?! (on|in) (a|an|his|her|their|all|the)\b)|sleeping with|lying|lied), i <just>cheated on(?= \x2c|$| by), slept with my (best )?(friend|<partner>), told (everyone|everybody|people) my secret, never paid me back,
    <who> kissed (another|someone|my), caught <who> (messaging|texting|kissing|with another), my <partner>s?( s)? affair,
    <my> <partner> <just>(messaging|texting|seeing|sleeping with) (another|other|someone)
  unless: party, surprise, present, gift
  matches: [my friend lied to me, he cheated on me]
  not: ["they planned a surprise behind my back"]
  unpleasant: |
    Broken trust hurts in a way that little else does.
    It's painful to be let down by someone you trusted.
    Being deceived can make you question a lot.
    Trust takes a long time to build, so it's hard when it's shaken.
    It cuts deep when someone you relied on isn't honest with you.
job_loss:
  cues: >-
    <i>(fired|sacked|laid off|made redundant|let go(?! of))(?! up), (?<!he )(?<!she )(lost|losing) my job, (fired|sacked|furloughed) me, i <just>(unemployed|furloughed|out of work|out of a job),
    (closing|shutting) (down )?(the|our) (business|company|store|office|plant), (company|business|store) (i work (at|for) )?is (closing|shutting)
  unless: i fired
  matches: [I got laid off today, I lost my job in June]
  not: [I might get fired, my brother lost his job]
  unpleasant: |
    Losing a job can shake your security and your confidence at once.
    Being without work takes away routine as well as income.
    A job is a big part of life, and losing one is a real blow.
    It's hard to have your livelihood pulled away.
    Being out of work brings a lot of uncertainty with it.
    Losing a job hurts, whatever the reason given.
despair:
  cues: >-
    (everything|life|it all|it) (is|feels|seems) <very>(pointless|hopeless|meaningless), nothing to look forward to, what is the point, (there is|see) no point, nothing matters,
    i am <very>done(?= \x2c|$)(?<!am done), i can not (do this|cope|go on|take it|take this)(?= \x2c|$| any), i give up, i (do|can) not feel anything, i feel nothing,
    (my )?life is (\w+ )?(\w+ )?(a )?(waste|mess|falling apart), everything <nearby>falling apart
  matches: [everything feels pointless]
  not: ["I'm done with the shopping"]
  unpleasant: |
    It sounds like things feel very bleak at the moment.
    That sounds like a very heavy way to be feeling.
    It's a very hard place to be when everything feels like that.
    Things sound very hard, and it matters that you said so.
    It sounds like you've been worn right down.
dread:
  cues: dread, dreading, dreaded, not looking forward
  matches: [I am dreading Monday]
  unpleasant: |
    It's hard to rest when you're dreading what's coming.
    It's wearing to have something you dread hanging over you.
    Dreading something can be as tiring as going through it.
masking:
  cues: pretend(ing)? (that )?(i am|to be|everything is), (everyone|people|they) thinks? i am (fine|okay|happy), brave face, fake (a )?smile
  matches: [I pretend to be fine]
  unpleasant: |
    Keeping up a front is tiring, and it can be lonely too.
    It's hard when what shows isn't what you feel.
    You don't have to seem fine here.
fear_of_loss:
  cues: (scared|afraid|worried|terrified|frightened) (that )?(<who>|<pet>) (will|might|is going to|could) die, (scared|afraid|terrified) of losing (<who>|<pet>)
  matches: [I'm scared my dad will die]
  unpleasant: |
    The thought of losing {who} is a frightening one.
    Fearing for someone you love is very hard.
failed_exam:
  cues: >-
    <i>(failed|flunked|bombed|failing|did not pass|did badly (on|in)|did poorly (on|in)) <few>(<exam>|class|course|module|classes), <i>(a |my )?(bad|low|poor|failing|terrible) (grade|mark|score)s?,
    i did not do (very |so |too |that )?(well|good) (on|in) <few>(<exam>|class),
    (grade|mark|score) <nearby>lower than, overslept (for|and missed) my (\w+ )?<exam>
  matches: [I failed my driving test]
  not: [I hope I have not failed my exam]
  unpleasant: |
    A bad result stings, especially when it mattered to you.
    It's hard when a test doesn't go the way you needed.
    A result like that can knock your confidence.
    One result can feel huge, but it isn't the measure of you.
    It's really disappointing when a result goes the wrong way.
turned_down:
  cues: >-
    (did not|not) get (the|a|that|my) (job|promotion|raise|place|part|role|offer|position), <i>(rejected|turned down|passed over|denied)(?= \x2c|$| for| by| from| again), (rejected|ghosted) me, turned me down,
    did not get (into|accepted|hired|picked|chosen), did not make the team, rejection (letter|email), another rejection, stood me up, <i>stood up(?= \x2c|$| by| on),
    did not get (selected|promoted|the part),
    (promotion|position|job) <nearby>(hired|picked|chose|gave it to|went to) (someone|somebody|another), never (heard back|got a call), (did|does) not (like|love) me back, in love with (my (best )?friend|someone else),
    did not get an offer,
    (went|going|gone) with (a different|another|someone else|somebody else), (dint|did not|was not) (get )?accepted, (position|role|job) (was|has been) filled
  matches: [I didn't get the job]
  unpleasant: |
    It hurts to put yourself forward and not be chosen.
    Being turned down stings, however it's worded.
    Missing out on something you wanted is a real letdown.
    A no can be hard to take when you'd let yourself hope.
    Rejection can knock the wind out of anyone.
  neutral: |
    It isn't easy to be turned down for something you went for.
pet_trouble:
  cues: >-
    <pet> <just>(not (feeling |doing )?well|sick|ill|unwell|dying|missing|ran away|ran off|went missing|hit by|run over|hurt|injured|not eating|diagnosed|cancer|surgery), lost <pet>, <pet> to the (emergency )?vet,
    <pet> <just>(gotten |got )?(loose|escaped|lost),
    <pet> (has|have|is|are) not (been )?(feeling well|eating|doing well|(him|her)self), how (sick|ill) <pet>,
    <animal> has (\w+ )?cancer,
    <pet> (\w+ ){1,5}(hit by a car|run over), the (dog|cat) (\w+ ){0,4}is dying,
    <pet> got out (of|and)
  matches: ["my dog got loose", my cat is sick]
  unpleasant: |
    It's distressing when something happens to {who}.
    It's frightening when something goes wrong for {who}.
    It's hard when an animal you love isn't safe and well.
    Pets depend on you, which makes it all the harder when something goes wrong.
accident:
  cues: >-
    (car|bike|road|traffic|motorcycle) (accident|crash|wreck), (in|into) (an|a bad|a serious) accident, (crashed|wrecked|totaled|totalled) (my|our|the) (new )?car, hit (by a car|my car|a deer), rear ended, (crashed|backed|ran) into (my car|my truck), crashed into (me|it|us),
    (had|in) a (bad )?(wreck|crash), (driver|car|truck) (that |who )?hit me,
    i (\w+ )?(wrecked|crashed) (into|my)
  unless: >-
    <animal> (\w+ ){0,5}hit by
  matches: ["I had a wreck", I was in a car accident]
  not: [I almost got into an accident]
  unpleasant: |
    An accident can leave you shaken well after it's over.
    A crash is frightening, and it can take a while to get over.
    An accident on the road is a real shock.
    There's the accident itself, and then everything that follows it.
  neutral: |
    A crash is a real shock, even when everyone's all right.
crime:
  cues: (broke|broken|breaking|break) into (my|our), <i>(robbed|mugged|burgled|scammed), (?<!\bi )(stole|stolen|stealing) (my|our|from me|from my|money from), (my|our) \w+ <just>(stolen|broken into|robbed|vandali[sz]ed)
  matches: [someone stole my bike]
  unpleasant: |
    It's horrible when someone helps themselves to what's yours.
    Something like that can take your peace of mind along with it.
    It isn't fair to be left paying for what someone else did.
    A crime like that can feel very personal.
mistreated:
  cues: >-
    (yelled|shouted|screamed|snapped|swore|yelling|shouting|screaming|yells|shouts|laughed|laughing) at me, (rude|mean|nasty|cruel|horrible) to me, (bullied|bullying|bullies|insulted|humiliated|mocked|belittled|belittles|criticised|criticized|harassed|harassing) me,
    <i>bullied, (made|making|makes) fun of me, called me (a |an )?(names|<slur>|fat), (took|takes|taking) (the |all the )?credit for (my|a job|work|something|what), (blamed|blames) me, (puts|putting) me down, talked down to me, (said|says|told me|tells me) (that )?i (am|was) <very><slur>,
    (accused|accusing) (me )?of, (talks|talked|talking) about me, interrupts me
  unless: >-
    (everyone|everybody|people) (was |were )?laugh\w+
  matches: [my boss yelled at me in front of everyone, he said I was useless]
  unpleasant: |
    It hurts to be treated like that.
    Being on the receiving end of that can stay with you for a long while.
    You deserve to be treated with respect.
    It's hard to shrug off being spoken to like that.
    Treatment like that would get to most people.
    It's hard to keep your footing when someone behaves that way towards you.
argument:
  cues: >-
    (argument|fight|row|argued|arguing|fighting|fought|fell out|falling out|disagreement) with <who>, <who> and i <just>(keep )?(argued|arguing|fighting|fought|fell out|(into |in )?an? (\w+ )?(argument|fight|row)),
    (i|we) <just>(into |in )?(an?|another) (\w+ )?(argument|row|falling out), we <just>(keep )?(argued|arguing|fighting|fought|a (\w+ )?fight), not (speaking|talking) to me
  matches: [I had a row with my sister]
  unpleasant: |
    Falling out with {who} can spoil everything else.
    A row with {who} is hard to stop thinking about.
    An argument can go on in your head long after it ends.
    An argument like that is draining, and it can leave things raw.
    It's hard to settle when things are strained with someone.
    Cross words can leave a bruise on both sides.
money_trouble:
  cues: >-
    (?<!who )(?<!they )(?<!he )(?<!she )(can|could) not (afford|pay), in debt, (?<!off )(my|our|card|of) debts?, behind on (\w+ )?(rent|bills|mortgage|payments), (no|not enough|not have enough|out of|short of|short on|low on|not have (the|any)) (money|cash), money (is|has been) (\w+ )?tight,
    (i am|we are) <very>broke, make ends meet, overdra(ft|wn), paycheck to paycheck, (money|financial) (problems|worries|trouble|troubles|issues|stress), bills (are |keep )?piling, bankrupt\w*, (worried|stressed|anxious|worry|worrying) about (\w+ )?(money|bills|rent|finances),
    (lack of|running out of|ran out of|need more|tight on) (money|cash|funds), unexpected (bills?|expenses?|costs?), (expensive|costly) (\w+ )?repairs?, financially (\w+ )?(struggling|stressed|tight), struggling (financially|to pay|with (money|bills)), (huge|big|massive) (\w+ )?(\w+ )?bill, so many bills, behind (on|with) (my |the |our )?(\w+ )?(bills|rent|payments),
    (stress\w*|struggl\w+|worr\w+) financially, (above water|drowning|buried) (in|with|on) (bills|debt), stress\w* me is my finances
  matches: [I can't afford the rent]
  unpleasant: |
    Money worries have a way of following you into everything.
    It's wearing when the sums won't add up.
    Being short of money makes so many other things harder.
    It's hard to switch off from money worries.
    It's tiring to have to weigh every cost.
    It's frightening not knowing if the money will stretch.
    When money is tight, there's little slack for anything else.
    Money worries are heavy, and hard to talk about.
panic:
  cues: (panic|anxiety) attacks?, heart (is|was) (racing|pounding), can not (breathe|calm down)
  matches: [I had a panic attack on the bus]
  unpleasant: |
    Panic is really frightening, even though it passes.
    Panic can be overwhelming, and it leaves you exhausted.
    It's hard to think of anything else when your body reacts so strongly.
    It's horrible when your body takes over like that.
left_out:
  cues: (was not|never get|not been|am not) invited, left me out, (did|do) not invite me, (went|going) (out )?without me
  matches: [they didn't invite me]
  unpleasant: |
    It hurts to be left out.
    Not being included can really sting.
isolation:
  cues: >-
    (have|got) no (real |close )?friends, not have (any|many) (real |close )?friends, (no one|nobody|not have anyone) to (talk|turn|hang|spend|share), (i am|i feel) all alone, not know anyone, (spent|spend|spending) \w+ (all )?alone, without (anybody|anyone) around, (no one|nobody) (came|showed up|called|remembered|talks to me|invited me), forgot my birthday,
    (did|do) not (really )?fit in, (have|had) (no one|nobody)(?= \x2c|$), (am|was|here|home|sitting|live|living) all by myself,
    (do|did) not have (anyone|anybody)(?= \x2c|$| to| here| around), (no|without) (family|friends) (around|nearby|here), (all )?my friends (are|were|have) (all )?(busy|moved|gone|left), (eat|eating|ate|sitting|sat) (\w+ )?(alone|by myself), (hard|difficult|trouble) (to make|making) friends, house (is|feels|felt) (so )?empty,
    have (no one|nobody) to \w+ with
  matches: ["I don't fit in", I have no one to talk to]
  unpleasant: |
    It's hard to be without people when you need them.
    Everything's heavier without someone to share it with.
    It hurts to want someone there and have nobody.
    Being without company can feel very lonely.
missing_someone:
  cues: >-
    (miss|missing) (<who>|<pet>|my family|him|her|them|home)(?! s\b), <who> <just>(moved|moving) (away|abroad|across|to another|out),
    (nothing|empty|same|quiet|life|lost|cope|live|living) (\w+ )?(\w+ )?without (him|her), my (\w+ )?friends? <just>mov(ed|ing) (\w+ )?(\w+ )?(\w+ )?away,
    <who> (and \w+ )?<just>(out of town|away for|deployed|(went )?out of the country), long distance (<partner>|relationship),
    i (really |still )?miss (being able to|talking to|seeing|having|spending time), (far|away) from (my )?(family|home|friends|parents), (do not|no longer) live near, wish (i had <who> back|<who> (was|were) (still )?here), (family|friends) (was|were) left behind, <who> <just>(left|went off|went away) (for|to) (college|university),
    i (really )?miss (living|being) (close|near|with), (he|she) is moving (\w+ )?(\w+ )?(\w+ )?(\w+ )?away,
    without (him|her) (next to|beside) me,
    i moved (\w+ ){0,3}away from <who>
  unless: >-
    neighbou?rs? (was|were) away,
    when i was <nearby>left for college
  matches: ["I wish my dad was still here", "my wife is out of town", "the house is so quiet without her", I really miss my sister]
  not: [I might miss my train]
  unpleasant: |
    It's hard not having {who} near.
    Of course you miss {who}.
    Missing someone can catch you at all sorts of moments.
    Being apart is hard when you care that much.
    It's hard to be far from what you love.
poor_sleep:
  cues: >-
    (can|could|did|do|have|am) not (\w+ )?(sleep|slept|sleeping|fall asleep|get to sleep|get (much|enough|any) sleep)(?! in\b), (barely|hardly) (slept|sleep|sleeping), (slept|sleeping) (\w+ )?(badly|poorly|terribly), insomnia, (no|little|poor|bad|lack of|not enough|broken) sleep,
    (up|awake) (all|half the|most of the) night(?! (to|studying|working|playing|partying|talking)), (trouble|difficulty|hard time) (sleeping|falling asleep), (keep|kept) waking, (keeps?|kept|keeping) me (up|awake), (lying|lay) awake, tossing and turning, (had|having) (a )?nightmares?, sleepless,
    (lose|losing|lost) sleep, never lets me sleep, (not getting|need more) (enough |much |any )?sleep,
    (trouble|hard time|difficulty) getting to sleep,
    can never sleep
  unless: >-
    that night
  matches: [I couldn't sleep last night]
  unpleasant: |
    Poor sleep makes everything else harder.
    Nights are very long when you can't sleep.
    A bad night has a way of following you through the day.
    It's hard to cope well on too little sleep.
    Going short of sleep wears down mood as well as energy.
    It's miserable to need rest and not get it.
    Without proper sleep, small things can feel much bigger.
pain:
  cues: >-
    (i am|been|i was) in (\w+ )?(\w+ of )?pain, (back|neck|chronic|knee|joint|stomach|tooth|period|shoulder|hip) (pain|ache|cramps), headaches?, migraines?, toothache, stomachache, backache, cramps,
    my (\w+ )?(back|head|neck|knee|knees|stomach|tooth|feet|foot|legs?|shoulders?|body|throat|hip) (is |are |has been |still |really )*(hurts?|hurting|aches?|aching|killing me|sore), i <just>(broke|sprained|twisted|injured|hurt) my (\w+ )?(arm|leg|ankle|wrist|back|foot|knee|toe|finger|hand),
    i <just>(hurt|tweaked|pulled|burned|burnt) my (elbow|shoulder|neck|hip|hamstring),
    my (\w+ )?(back|head|neck|knees?|stomach|tooth|teeth|feet|throat) (is |are |has been |have been )?(starting to )?(hurt|hurting|ache),
    stubbed my toe,
    in (lots|a lot) of pain
  unless: (headache|pain|migraine) (is|has) (finally )?(gone|better|eased)
  matches: [my back is killing me]
  not: [no headache today]
  unpleasant: |
    Pain makes it hard to give your mind to anything else.
    Being in pain is tiring in a way that others can't always see.
    It's hard to keep your spirits up when your body hurts.
    Pain can take over a whole day.
    Being in pain makes everything more of an effort.
    Aches and pains use up patience as well as energy.
illness:
  cues: >-
    (?<!when )(i am|i have been|i was|i got|still|being) <very>(sick|ill)(?! (of|and tired)), (i <just>|(got|caught|getting over|down with|fighting) )(a (bad )?cold(?= \x2c|$| and| so| for)|the flu|flu|covid|a fever|food poisoning|a sore throat|an infection|a cough), flare up,
    (got|made) me sick(?= \x2c|$)(?<!it made me sick), feeling (\w+ )?sickly, (i am|i have been|still|^) ?(\w+ )?(\w+ )?(\w+ )?not feeling (very |too )?well
  matches: [I've got the flu]
  not: [I had a cold drink, I am sick of this]
  unpleasant: |
    Being ill takes more out of you than just energy.
    It's miserable when your body isn't cooperating.
    Illness makes even simple things a chore.
    It's hard to feel like yourself while you're unwell.
    Being ill is rotten, and it wears you down.
    Being unwell can pull your mood down with it.
caring:
  cues: >-
    (caring for|look after|looking after|taking care of|take care of|carer for|caregiver for) my (sick|ill|disabled|elderly|dying) \w+, (i am|being) (a|her|his|the) (\w+ )?(carer|caregiver), <who> <just>(sick|ill|unwell)(?! of),
    <who> <just>(having |going in for |in for |needs )?(an? )?(\w+ )?(surgery|operation), <who> <just>(the )?(flu|covid|a fever), <who> (fell|broke (his|her)|hurt (his|her))(?! in love| asleep| for| out),
    <who> (passed out|fainted|collapsed)
  matches: ["my dad is having surgery", my son is sick again tonight]
  unpleasant: |
    It's hard to see {who} unwell or in pain.
    It's hard when someone you care about is unwell.
    It takes a lot out of you when someone close is ill.
    When you're looking after someone, your own needs easily slip down the list.
  neutral: |
    It sounds like you care a lot about {who}.
    It's a worry when someone close isn't well.
workload:
  cues: >-
    (too much|so much|a lot of|tons of|loads of) (work|homework|(stuff |things )?to do|to get done|on my plate), deadlines?, overtime, workload, (behind|swamped) (on|with|at) (my )?(work|everything|school), (long|double|12 hour) (hours|shifts?), not enough (time|hours), short staffed, understaffed,
    (essays|assignments|work|homework|tasks) (is|are|keeps?) piling up, scrambling to, i am (way|so|really) behind, so much (shit|crap) to do
  unless: >-
    (met|made|beat|finished before) (the|my) deadline,
    miss(ed|ing) (a lot of|so much|too much) work,
    (it|that) was a lot of work
  matches: [I have too much to do]
  unpleasant: |
    It's hard when there's more to do than there is time.
    A load like that leaves little room for you.
    It's difficult to rest with so much waiting to be done.
    Constant demands can wear anyone down.
    Working against the clock is draining.
    When tasks pile up, even choosing where to start is work.
    That's a lot of demands on one person.
crying:
  cues: can not stop crying, (i|been|keep|kept|started) <just>(cried|crying), (made|makes) me cry, (in|into) tears, (want to|feel like) cry(ing)?
  unless: joy, happy tears, laugh\w*, happiness, so happy, proud
  matches: [I can't stop crying]
  not: [I cried with joy]
  unpleasant: |
    It sounds like something has really hurt.
    There's nothing wrong with crying.
    Sometimes it all gets too much, and the tears come.
    Being brought to tears can leave you wrung out.
    You don't have to hold the tears back here.
