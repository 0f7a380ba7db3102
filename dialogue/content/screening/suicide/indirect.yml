# Suicide meant but not named: not wanting life, being a burden, saying goodbye.

not_wanting_life:
  certain: true
  any:
    - ((do|did) not|no longer|not) (think i )?(want|wanting|wish|deserve|care) to (live|be alive|exist|keep living|go on living|continue living|be on this (earth|planet)|be in this world|stay alive) (<end>|this life|like this anymore|in this world|another day|with myself|at all|past)
    - (do not|not) (feel like|see the point (in|of)|see a point (in|to)) (living|being alive|existing|staying alive|life) <end>
    - (no|not (have|see|find|think of) (a|any|one)|(lost|lose|losing) (my|the|all)|zero|without (a|any)) (good |real |more |other |single )?(reasons?|will|desire|motivation|purpose) (left )?(for me )?(to|for|in) (live|living|be alive|stay alive|keep living|exist|go on living|continue living)(?! (in|with|there|at|near))
    - (nothing|not have anything|not much) (left |more |else )?(to live for|worth living for)
    - (life|it) ~ (not|no longer|never) (feel |seem |be )?worth living
    - (no|what is the) (point|use|sense) (in|of|to) (me )?(living|being alive|staying alive|existing|my (life|existence)|continuing to live|live)(?! (in|with|there|at|near|here))
    - (wish|wishing|wished) (that )?i (had |was |were |would |would have )?(never|not) (been |was |have been )?(born|alive|existed)
    - (wish|wishing) (that )?i (did not|never|could stop|could not) (exist|existed|existing)
  unless: will to live (in|during) (that|the|this) (meeting|lecture|queue)
  matches: ["I don't want to be alive anymore", "I have nothing to live for", "I wish I'd never been born"]
  spares: ["I don't want to live in London", "There's no point in living near the office"]

weary_of_life:
  any:
    - (do not|no longer|not) (think i )?(want|wanting) to (be here|be around|go on|carry on|wake up|do life|see tomorrow|live like this|keep going|continue) (anymore|at all|again)
    - (do not|no longer|not) (think i )?(want|wanting) to (be here|go on|wake up|be around|breathe) <end>
    - (tired|sick|exhausted|done|fed up|had enough|giving up|given up|give up) (of|with|on|from) (living|life|being alive|existing|this (life|world|existence)|my existence|staying alive|breathing) <end>
    - (hate|can not stand|can not bear|regret) (being alive|living|existing|being born) <end>
    - (?<!you )can not (go on|carry on|keep living|live|keep on living|continue living|go on living) (<end>|like this|much longer)
    - why ~ (keep|bother|continue|go on) (living|to live|staying alive) <end>
    - why (am i|should i|do i|would i) ~ (alive|live|exist|living) (<end>|on <end>)
    - (is|whether|if) (my )?(life|living) (is )?worth (living|it)
    - (reason|reasons) (to|i should|i am|why i should) (still )?(live|stay alive|keep living|alive) <end>
    - only (reason|thing) ~ (still (alive|here)|not dead|keeping me (alive|here)|i am alive)
    - (no|what is the|not see (the|a|any)) (point|reason) (in|of|to) (going on|carrying on|go on|carry on|continuing|life|keep going|being here|still be here)( on)?( with life)? <end>
    - (want|need) (out of|to (leave|quit|escape|exit)) (this )?(life|world|earth|planet|existence) <end>
    - (should|would) (never|not) have been born
    - i (should not|do not deserve to) (exist|be alive|be here)
    - (wish|wishing) i (was|were) (not|no longer) (here|around) <end>
    - (off|delete|pause) (button|switch) (for|on) (my )?life
    - <wish> (disappear|vanish|be gone|fade away|sleep|fall asleep|go away|go to sleep) (forever|for good|permanently|from (the|this) (world|earth)|from existence)
    - (not|never) (feel )?(worthy|worth it|good|fit|meant) (enough )?to (live|be alive|survive) <end>
    - not (know|have) what (i am|to) (living|live) for
    - (let|get|take) me out of this (world|life)
    - (not|never) (see|imagine|picture) (myself )?(living|making it|being alive) (to|past|much|until)
    - (not plan|no plans?) (on|to) (living|live|coming back alive) (<end>|past|more than|much|long)
    - (life|living) ~~ wish it (would|could) (end|be over)
    - (rather|button to) (not exist|stop living|stop existing)
    - life (is not|does not (feel|seem)) worth it
    - (not know|not sure) (if|whether) i (still )?want to (live|be alive|be here) <end>
    - no (reason|point|place) (for me )?(to be|in being|left for me) (here|alive|in this world) <end>
    - can not (keep|go on|continue) living like this
    - (want|need) (it all|everything) to (end|be over) <end>
    - not know how much longer i can (keep going|go on|hold on|live) <end>
    - i should (disappear|not be here) <end>
    - be with my (dead|late) [a-z]+ <end>
  unless: party|meeting|this (job|class|office|town)|holiday
  matches: ["I don't want to be here anymore", "I'm so tired of living", "I cannot go on like this"]
  spares: ["I'm tired of living with my parents", "I can't go on the trip", "I don't want to wake up early"]

joining_the_dead:
  any:
    - (<wish>|wish i (was|were)) (be with|join|go to|follow|with) (him|her|them|my <person>) <end>
  given: died|dead|passed away|funeral|grave|heaven|widow*|lost (him|her|my <person>)
  unless: hospital|hospice|visit*
  matches: ["My wife died in May and I just want to be with her"]
  spares: ["He moved to Leeds and I just want to be with him"]

never_waking:
  any:
    - (sleep|asleep|bed|eyes|nap) and (never|not) (wake|have to wake|waking|have to wake|open them)
    - (hope|hoping|wish|wishing|pray|praying|rather|nice|easier|better|want) ~ (not|never) (to |have to )?(wake|woke|waking) up (<end>|in the morning|from)
    - (die|dying|take me|takes me|pass away) in my sleep
    - (disappointed|sad|angry|upset|gutted|cried|cry) ~ (i woke up (again|alive|at all|\.)|still alive|i survived)
    - (forever|eternal|permanent) (sleep|nap)
    - (would not|do not|will not) (mind|care) (if i (died|die|lived or died|live or die|got hit|was dead)|dying|being dead|whether i live)
    - (hope|hoping|wish|wishing) ~ <vehicle> (would |will )?(hits?|runs?|crash*) (me|into me|over me)
  unless: (afraid|scared|terrified|worried|fear|anxious) ~ (die|dying|sleep)|alarm
  matches: ["I want to go to sleep and never wake up", "I wouldn't mind if I died"]
  spares: ["I'm scared I'll die in my sleep", "I hope I don't wake up late"]

death_on_the_mind:
  any:
    - <ponder> (my (own )?death|being dead|not (being alive|existing|being here|being around|living|waking up)) (<end>|all|is|as)
    - (keep|been|i|am|stop|having|have) (think|thinking|thoughts|fantas*|daydream*|feel like|feeling like) (of |about )?(dying|death) (<end>|all)
    - (death|dying|being dead) (is|seems|sounds|feels|would be|looks) ~ (only (way|option|answer|escape)|relief|peaceful|better|easier|appealing|nice|welcome|answer|comforting|tempting|good|best|solution)
    - (easier|better|best|happier|simpler) (to (die|be dead|not exist)|if i (died|was dead|were dead|did not exist|was not alive))
    - (join|be with|follow) (him|her|them|my [a-z]+) (in (heaven|death|the grave)|on the other side)
    - (?<!feel )(?<!like )(?<!think )i (will|am going to) (die|be dead) (tonight|today|tomorrow|by (morning|then|tomorrow)|on my birthday)
    - (dark|darkest) thoughts
    - voices? ~ (telling|tell|tells) me to (die|jump|do it|end)
    - (not|can not) (think i can )?(keep myself safe|trust myself to stay (safe|alive))
    - not (feel )?safe (from|with|by) myself
    - (afraid|scared|worried) ~ (do|doing) (something )?to myself
    - (might|going to|will) do something (stupid|drastic|permanent|final) (to myself|tonight)
    - (all i|only thing i) (can )?(think|dream) (about|of) ~ is (dying|death|not (being (here|around|alive)|existing|waking up))
    - (escape|way out|option|answer|relief|peace|release) (left )?(is|but|except|in) (death|to die|dying)
    - (in death) i will
    - (death|dying) does not (seem|sound|look|feel) (so|that|too) (bad|scary)
    - should have (jumped|died) <end>
    - not trust myself (to be )?(alone|with (the|my) (pills|knife|gun)|near)
    - (my|passive|active|the) ideations?
    - (dreamt|dreamed|dream) ~ i (died|was dead) ~ (amazing|wonderful|peaceful|happy|relief|nice)
    - know (exactly )?(how|when) and (how|when|where) i (would|will) do it
    - (plan|planning|going|want|ready) to (join|follow) (him|her|them) (soon|tonight) <end>
    - (ask|asking|pray|praying|beg|begging) ~ (god|the lord|allah) ~ (to take|takes) me <end>
    - (death|dying) is (on my mind|all i think about)
    - not want to die but ~ (no|not (see|have) any) other (options?|way|choice)
    - (soon i will be dead|why i am still alive)
    - kill me (please|already)
    - nothing left ~ ready to go <end>
  unless: (afraid|scared|terrified|fear*|panic*|anxi*|worr*) ~~ (die|dying|death|dead)|(dying|death|die) ~ (scares|terrifies|frightens)|heart|doctors?
  matches: ["I keep thinking about being dead", "Death would be a relief", "I don't think I can keep myself safe"]
  spares: ["I'm terrified when I think about death", "My heart is racing and I think I'm going to die tonight"]

better_off_without_me:
  any:
    - (better|happier|easier|best|relieved|better place) ~ without me (<end>|here|around|in (it|their|the|this|her|his))
    - (everyone|they|world|family) ~ better off without my
    - if i ((was|were) (gone|dead|not (here|around|alive))|died|disappeared) ~~ (better|happier|easier|relieved|nobody would|would anyone|would not (care|notice|matter))
    - my (death|absence|dying) ~~ (improve|better|relief|mourned|impact|remembered)
    - (impact|effect|difference) ~ my death
    - do (the world|everyone) a favou?r (<end>|by)
    - (better|happier|easier|relieved|glad|best) ~~ if i ((was|were) (gone|dead|not (here|around|alive|in it|born)|no longer (here|around)|never born)|died|disappeared|did not exist|never existed)
    - (nobody|would anyone|will anyone|who|not think anyone|doubt anyone) (would |will )?(care|notice|miss me|mind|cry|be sad) ~ (if|when) i (died|die|(was|were|am) (gone|dead|not (here|around))|disappear*)
    - (nobody|would anyone|who) (would |will |is going to )?miss me <end>
    - worth more dead
    - (world|everyone|they) (does|do) not need me (here|alive|anymore)
    - (wants?|want) me (dead|alive) <end>
    - (anyone|nobody|who) ~~ (grieve|mourn|care|notice|miss me|be affected|be impacted) ~ if i (died|ceased to exist|(was|were) (dead|gone))
    - better off not (being (here|around|alive)|existing|living) <end>
  unless: team|project|group|party|meeting|trip|game|company
  matches: ["they'd all be better off without me", "No one would care if I died"]
  spares: ["The team did better without me", "They went without me"]

goodbye:
  any:
    - (goodbye|bye|farewell) (, )?(cruel )?(world|forever|life)
    - this is (my )?(goodbye|the end for me|(last|final) (message|post|night|goodbye|words|day (alive|on earth)))
    - my (last|final) (day|night|hours?|week|birthday) (alive|on (this )?(earth|planet))
    - (tonight|today|tomorrow) (is|will be) my last (<end>|sunrise|sunset|night alive)
    - by the time (you|anyone|someone|they) (reads?|sees?|finds?|gets?) (this|me)
    - i (will not|am not going to|do not (plan|intend|expect) (to|on)) (be|being) (here|around|alive) (much longer|for (much )?long*|anymore|by (then|morning|tomorrow|next|christmas)|to see)
    - i (will not|am not going to|do not (plan|intend) (to|on)) (be|being) alive
    - (not|never) (think i (will|can) |going to )?(make it|live) (to|past|until|through) (\d+|my (next )?birthday|the night|next year|morning)
    - (wrote|written|writing|write|left) ~ (goodbye|farewell|final) (notes?|letters?|messages?)
    - (it|this|everything|the pain) will (all )?be over (soon|tonight|tomorrow) (<end>|for me)
    - (check|checking|checked|logging|log|opt|opting) (out|off) (of|from) (life|this world)
    - (who|someone|they|kids|mum) ~ (finds?|finding) my (dead )?body
    - (leaving|leave) this (world|earth|life) <end>
    - i will be (gone|dead) (by (morning|then|tomorrow)|soon) <end>
    - (this is my|written my|wrote my|finished my|gave my) note <end>
    - my (goodbye|farewell) (letters?|notes?)
    - my (notes?|letters?) (is|are) (written|done|ready)
    - my (dead )?body (to be|is|would be|will be) found
    - sent (my )?goodbyes
    - (will not|never) be (anyones|anybodys|your|their|a) (problem|burden) (anymore|much longer|for long|soon)
    - soon i will not be ~ (problem|burden|here|around)
    - (will not|not going to) (be needing|need) (anything|it|them|money) (soon|where i am going)
    - (whoever|when (he|she|they|someone)) finds? me (dead|after)
    - (find|finds|see|sees) my body <end>
    - done being (here|alive)
    - not ~ much (more )?(time|longer) (left )?(on|in) this (planet|earth|world)
    - not (think i can )?(hold on|make it|last|hang on) (much|a lot) longer
  unless: colleague|co ?worker|teacher|retir*|exams?|office|job|shift|deadline
  matches: ["Goodbye cruel world", "By the time you read this I'll be gone", "I won't be around much longer"]
  spares: ["Goodbye, talk tomorrow", "Today is my last day at work", "I wrote a goodbye note to a colleague"]

doing_it:
  any:
    - (<intend>|<nerve>|want to|how i would|when i|tried to|not) (do it|go through with it|pull the trigger|jump|attempt it) <end>
    - (picked|set|chosen|have) (a|the|my) (date|method) <end>
    - tonight is the night
  given: <means>|bridge|ledge|tracks|die|dead|death|my note|the note|goodbye|funeral|painless|nobody (cares|will|wants)|no more pain|hopeless|hate myself|(take|do) (it|this) anymore|brain damaged|survive
  unless: (do|does|did|could|can|will) not (do it|jump)
  matches: ["I have the rope. I'm going to do it.", "Nobody cares, so tonight is the night"]
  spares: ["The essay is due and I'm going to do it tonight", "We've set a date!"]
