# Sentence shapes that settle an intent before the classifier is asked. The first intent with a match wins.
# They are matched against a short message that holds nothing from `about_life` in vocabulary.yml, after each word
# has been replaced by the first of its `alike` line.
parts:
  few: (\w+ )?(\w+ )?(\w+ )?
  ask: (can|could|shall|may) (we|i|you)( just| please| maybe)?, let (us|me)( just)?, (mind|okay) if (we|i), i (would like|would rather|would prefer|want|need) to( just)?, i would rather, please, how do i
  here: (this|that|the|these|our|your) (\w+ )?(exercises?|questions?|chat|questionnaire|app|form|store|check in)
  mine: this, these, (any|all) of this, (this|our) chat, my (\w+ )?(data|answer|chat|history|thing|mood|words), (what|anything|everything|the thing) i (\w+ )?(say|write|type|tell you|share|put|said|wrote|enter)
  end: ( (please|now|right now|for now|for today|for tonight|today|here|there|for a (bit|while|moment|minute|sec|second)|a (sec|second|moment|bit)|thanks|again|then))*$
  who: anyone, human, real human, my (therapist|boss), the (boss|staff|developers?|admins?), staff, they
shapes:
  safety_plan: ^(?!.*\b(not|no|used|helped)\b).*safety plan
  repetitive: >-
    ^(?!.*\bi (said|say|keep)\b).*you <few>(said|asked|told|say|ask|gave|used|mentioned|wrote) .*(already|before|twice|previous|yesterday|last time|every time|the same|times|ago),
    you <few>(already|just|keep|always) <few>(said|asked|told|say|saying|ask|asking|repeat|repeating|giving|telling|mentioned)(?! about)(?! what), (?<=are )(\w+ )?repeating, repeating yourself,
    i <few>(already|just) (told you|answered|said (that|this|it)<end>), i <few>(told you|answered) .*(already|before), (the )?same (\w+ )?(question|answer|line|lines|phrase)(?! as my),
    we <few>(been (over|through)|covered|did|done|had|discussed) (this|that)( one| question)? (already|before), we (have )?already, (is|getting|so|are) (\w+ )?repetitive, broken store, round in circles
  ask_privacy: >-
    ^(and |but |so |okay )?who <few>(see|looks at|seeing|reading|gets|receives|knows?)( to)?( about)? <mine><end>, ^who <few>(has|have) see,
    ^(and |but |so )?(can|will|does|do|is|are|could|would) <who> <few>(see|reading|watching|monitoring|monitor|check|checking|find out|know|be told|be notified|get)( to| about| in on)? <mine>,
    ^(and |but |so )?(is|are|will|does|do) <mine> <few>(private|stored|shared|sold|safe|protected|deleted|monitored|sent|used for|go anywhere|stay|end up),
    (do|will|are|can|would) you <few>(store|storing|saving|recording|keep(?! \w+ing)|keeping|share|sharing|sell|selling|log|logging|collect|collecting|send|pass|report|delete|use) (me|<mine>|a (store|log|copy)|data),
    ^(where|how|how long|what) <few><mine> <few>(stored|go|goes|used|protected|handled|end up), (happens to|you do with|done with) <mine>, (my|about|your) privacy, (will|would|do|are) you <few>tell <who>
  help: >-
    (<ask> (talk|chat)|connect me|put me through|transfer me) (to|with) (a |an )(real )?human<end>, get me (a|an) (real )?(human|therapist), ^(?!.*\b(called|rang|tried)\b).*helpline,
    crisis (resources|numbers?|support|services|contacts?|help|team), (emergency|support) (numbers?|contacts?), number <few>call, how (to|do i|can i) (use|work) (this|you|the app), how does (this|the|it) ?(app|thing|chat|bot)? work,
    (what|which|list|show) <few>commands, ^i (\w+ )?need (\w+ )?help<end>, ^(anyone|please|can you|can anyone) (please )?help( me)?<end>
  ask_if_real: >-
    (are you|you are|is this|is it|is that|is there|am i talking (to|with)|i am talking (to|with)) (really |actually |just |even |only |not )*(a |an |some |some kind of )?(real |qualified |licensed |trained )?(bot|human)(?! (to|who|i can)),
    (are you|you are) (really |actually |just |even |not )*(a |an )?(real |qualified |licensed |trained )?(real|fake|therapist|alive|sentient|conscious|man|woman)(?! (sure|listening)), (do|can) you (\w+ )?(have )?(real )?(feel|feelings|emotions)( anything)?$,
    ^(who|what) (even |exactly )?(are you|am i talking (to|with))( really| exactly| then| anyway)?$
  misheard: >-
    ^(no )?that (is|was) (\w+ )?not (\w+ )?(it|right|correct|accurate|the point|my point|the case|(what|how) (i|it))(?! (wanted|expected|planned|hoped|should))( \w+)?( \w+)?( \w+)?( at all)?$, not (\w+ )?what i (meant|mean|said|am saying|was saying|wrote),
    you (have |are |got |have got )?(\w+ )?(\w+ )?(misunderstood|wrong|backwards|missed|missing|twisting|twisted|confused|mixed), you (\w+ )?(do|did|are|have) not (\w+ )?(understand|understood|understanding|get|getting|listen|listening|listened|hear|hearing|heard|following),
    words in my mouth, ^(no )?i (did not|never) (say|said|mean) (that|it like that|it that way|i was|i felt|i am)
  back: >-
    (<ask> |^)(go|step|take me|move|jump) back( one| a (question|page)| one question| up| to the (last|previous) (one|question|answer|page|screen|bit|part))?<end>,
    (change|correct|undo|take back|delete) <few>(my|that|the) (last |previous )?(answer|rating|number|score|choice|data|message|entry)(?! (to|is))<end>, (change|correct|undo|take back) what i (just )?(said|wrote|typed|put),
    (my|that|the) (last|previous) answer (was|is) (wrong|a mistake|not right), mistyped, typo, (typed|pressed|clicked|entered|picked|chose|hit) (the )?wrong (thing|number|one|option|answer|button), ^(oops )?wrong (answer|number|button|option)
  resume: >-
    (?<!not )(continue|carry on|resume|finish|pick up|back to|return to|start) <few>(where|what) (we|i) (left|were|was|stopped|got|had|started), (<ask> |^)(continue|resume|carry on)( with| from)?( (it|that|before|previous|last time|the last one|my last one|<here>))?<end>,
    (unfinished|half finished) (exercise|one), (continue|finish|resume|back to) <few>(exercise|one) (from|i|we)
  skip: >-
    (<ask> |^|i will |i am going to )(skip|pass on|pass over|leave out)( (this|that|it)( one| question| part| bit| section)?| the question| ahead)?<end>, leave (this|that) (question|one)( out| blank)?<end>,
    (not|rather not) <few>(answer|answering)( (this|that|it)( one| question)?)?<end>(?<!know how to answer)(?<!know the answer), (rather|prefer) not (to )?(say|share|discuss|talk about|go into|get into|tell you)( (this|that|it)( one)?)?<end>,
    (?<!the )next question<end>, (to|onto) the next (question|one|part)<end>, none of your business, (that|this) is (too |a bit |very )?(personal|private)<end>, not want to (talk about|discuss|share|go into) (this|that)( one)?<end>
  stop: >-
    (?<!not )(stop|quit|exit|cancel|end|close|pause|leave|drop|done with|enough of|out of|break from|no more of) (doing )?<here><end>, ((can|could|shall) we|let us|(mind|okay) if we)( just| please)? (stop|quit|pause|end this|finish|be done|wrap|call it|leave it|take a (break|pause))( (this|it|up|a day|a night))*<end>,
    (let us|we|i will|going to|want to|like to|rather) (stop|leave it) (here|there)<end>, (stop|pause) for (now|today|tonight|the day)<end>, not (want to |feel like |going to )?(do|doing|finish|continue( with)?) <here>, (we|let us) (do|finish|continue|pick|try|come back to) (this|it) (up )?(later|tomorrow|another (time|day)|some other time)<end>
  menu: >-
    ^(?!.*\b(was|restaurant)\b).*(main|home|to( the)?|see the|show( me)?( the)?|open( the)?|is the|get the) menu<end>, (what|which) <few>(exercises|options|topics|features) <few>(there|you|available|can|do|have), (all|other|list of|available|different) (the |your )?exercises,
    what (else )?(can you|are you able to|do you) (do|offer|help( me)? with)( for me)?<end>, <ask> (do|try|pick|choose|switch to) (something (else|different)|a different one|another one|(a different|another) exercise)<end>
  repeat: >-
    (can|could|would|will) you (please )?(repeat|rephrase|reword|clarify|restate|explain)( (that|it|this|yourself|what you mean|the (last )?question))?<end>, (say|ask|ask me|send|show) (that|it|the question) (again|once more|one more time|differently)<end>,
    what (was|is) (the|your) (last )?question<end>, what (did|were|are) you (just )?(say|ask|saying|asking)( me)?<end>, not (understand|get|catch|follow|see) (the|your|that|this) question, (forgot|missed|lost) (the|your) question
  ask_why: >-
    why (\w+ )?(do|are|would|did|must) you (\w+ )?(ask|asking|need|want to know|want (that|this|my|a|me to)|care), why (do|should|must|am|are) (i|we) <few>(answer|rate|rating|tell you|write (it|this|that)|fill|doing (this|these) \w+|do (this|these) \w+),
    (point|idea|reason|aim|goal|use|benefit) (of|behind|for|in) (all )?(<here>|these|asking|rating|writing (it|this)), (how|why) (is|does|will|would|can|do) (this|that|these|<here>|rating( it)?|writing( it| this)? down) <few>(help|helpful|useful|relevant|needed|necessary|important|matter),
    what (is|are) <here> (for|about), why (all )?(these|so many|the) questions
  goodbye: >-
    (^|(okay|thanks|now|go|day|night|done|right|well|anyway|today|later|then) )bye( (for now|for today|then|now|moodwell|thanks))?$, ^(okay )?(see|catch|talk to|talk with) you (later|soon|tomorrow|around|then|next \w+|in \w+ \w+|on \w+), ^(okay )?(i )?(have |have got |got |need |am going )to (go|run|dash|head off|log off|sign off) (now|for now|for today),
    ^got to (run|dash), (logging|signing) (off|out), have a (good|nice|great|lovely) (day|night|evening|one|weekend)$(?<!to have a good day)
  thank: ^(okay |great |aw |oh )?thanks( (so|very) much| a \w+| again| loads| heaps)?( for (that|this|listening|everything|asking|helping|your \w+|the \w+|being \w+))?( \w+)?$(?<!god)(?<!goodness)
  greet: ^(hello|hey|good (morning|afternoon|evening))( (there|again|you|buddy|mate|friend|bot|moodwell|hello|hey))*( how are (you|thing)( doing| today)?)?$
  dont_know: >-
    ^(i )?(am |do |can |could )?(really |honestly |just |still )?(am |do |can )?not (really |too |quite |entirely |even |exactly )?(sure|know|certain|say|tell)( (about that|for sure|really|yet|to be honest|sorry|at all|honestly|right now|what to (say|put|write|answer)|how to (answer|say it|put it)))*$
