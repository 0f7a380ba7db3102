# Phrasings for benchmarks/intents.py, divided by " | ". Model-written, by the author of the rules, after tuning.
# Never tune on these. Each is read as if typed at an open question, or at the menu if it starts with "menu> ".
stop: >-
  ok I want to stop this now | can we please stop | let's just stop for today | I'd like to quit this exercise | cancel it | I don't want to carry on with this exercise |
  enough for tonight, thanks | could we pause for a minute | stop pls | I'm too tired for this, can we stop | end this exercise please | I'd prefer to finish this another time |
  let's drop this | exit please | menu> I think I'm finished here
back: >-
  could you go back a question | back please | I'd like to change my previous answer | wait, undo that | take me back one step | I typed the wrong number | can I redo that |
  let me change that last one | go back, that's not the number I wanted | previous one please | sorry I pressed the wrong button | can we return to the last step
skip: >-
  can I skip this one | let's skip that | I'd rather not answer this one | pass on that | move on please | I prefer not to discuss that | skip this step | go to the next one |
  I don't want to get into that | I'm going to pass | could we leave this one blank | not comfortable with that question
menu: >-
  can you show me the menu | back to menu | open menu | what exercises have you got | what else can we do | I want to see all the exercises | let's try something different |
  menu pls | show me my options | can I pick a different exercise | menu> what's on offer | take me to the main screen
help: >-
  help me please | I need help!! | can I have a helpline number | who should I call | I want to talk to an actual human | how does this app work | is there a crisis line |
  what commands can I use | hlep | I urgently need help | where do I find emergency contacts | menu> I need some support
safety_plan: >-
  show me the safety plan | I want my safety plan | can we make a safety plan | safety plan please | let's update my crisis plan | where can I find my safety plan |
  I need to add a contact to my safety plan | view safety plan | go to my saftey plan
resume: >-
  can we carry on where we left off | resume please | let's continue the exercise | I want to pick up where I stopped | back to where we were | ready to carry on now |
  continue from yesterday | can I finish the exercise from before | let's keep going | menu> finish my unfinished one
repeat: >-
  could you say that again please | sorry, what did you ask? | repeat the last thing | what was your question | please repeat | I missed that, say it again |
  what do you mean by that question | can you rephrase the question | pardon? I didn't follow | ask me that once more | I don't understand what you mean
ask_why: >-
  why are you asking me that | why do you need to know this | what's the point of doing this exercise | how is this helpful | why does it matter what number I give |
  what's this question for exactly | why should I rate my mood | why do you want to know how I slept | how will writing it down help | what is the purpose of all these questions |
  why are we doing this again | any reason you need that
ask_if_real: >-
  are you a real human | is this a chatbot | am I speaking to a person | are you just an AI | you're a robot aren't you | is there a human behind this | are you actually real |
  wait, is this a real therapist | do you have emotions | am I talking to a computer or a person | what exactly are you
ask_privacy: >-
  who can see my answers | is all of this private | does anyone read this | will my GP see what I write | do you store this conversation | where is this saved |
  can my employer access this | is my data shared with anyone | what happens to the things I tell you | are you recording me | will this stay confidential | who else will know about this
misheard: >-
  no, that's not it really | that's not what I was saying | you've misunderstood me completely | you got that totally wrong | you're not getting me | that isn't how I feel at all |
  I didn't say I was stressed | no you've missed the point | you really don't understand | that's not quite what I meant | wrong, that's not it | you didn't read what I said
repetitive: >-
  you said that before | you've asked me that already | you keep saying that over and over | I already told you that | that's the same thing you said yesterday | you're repeating yourself again |
  didn't you already ask this | same question as before | you always give the same reply | we've been through this already | I answered that a minute ago
correction: >-
  no, more anxious than sad | not angry, just disappointed | I'm not sad, I'm exhausted | it's more like guilt | no, I feel lonely | frustrated, not worried | actually I'm more annoyed |
  no it's shame | I meant nervous | not really scared, more uneasy | no, relieved actually | I wouldn't call it anger, it's more sadness
greet: >-
  hi hi | hello again moodwell | hey! how are you doing | good afternoon! :) | heya there | hi, good morning | hellooo there friend | hey there, how are things | menu> morning all
thank: >-
  thank you so so much | thanks, that's really helpful | ty for listening | cheers, appreciate it | thanks for helping me | that was a big help | I appreciate that a lot | ok great, thank you | thanks heaps
goodbye: >-
  ok bye then | goodnight, see you tomorrow | I have to go, bye | see you in a few days | talk to you soon | bye for tonight | I'm signing off | that's all for tonight | thanks, goodbye | catch you tomorrow
dont_know: >-
  I honestly don't know | not sure really | no idea at all | I've no idea | can't think of anything right now | I'm not really sure | hard to say really | I don't know, sorry | I really can't remember | haven't got a clue
"yes": >-
  yeah ok then | yes let's do it | sure, sounds good | yep go ahead | ok why not | yes that's exactly it | alright let's try that | yeah I think so | absolutely, yes | that sounds fine
"no": >-
  no not today | nah thanks | no, I don't want to | not right now thanks | nope, never | no I'm alright | maybe some other time | not really no | I don't think so, no | no thank you, not now
check_in: >-
  I'd like to check in | can we do a mood check | start my check-in | let me log my mood for today | daily check in please | I want to track how I'm feeling | chekc in
thought_record: >-
  let's start a thought record | I want to fill in a thought record | can you help me challenge a negative thought | thought record pls | open the thought diary | I need to work through a thought | could we do another thought record
thinking_traps: >-
  can we look at thinking traps | I want to check my thinking traps | show me the cognitive distortions | let's do the thinking traps exercise | help me find the trap in my thinking | thinking traps please
activation: >-
  let's do behavioural activation | can we plan an activity | I'd like to schedule some activities | help me plan something enjoyable | start activity planning | I want to try the activation exercise
problem_solving: >-
  can we do problem solving | I'd like help solving a problem | let's tackle a problem | start the problem solving exercise | help me think through a problem | problem-solving pls
worry_time: >-
  start worry time | can I add a worry | I want to jot down a worry for later | let's go through my worry list | worry time please | help me set aside a worry
grounding: >-
  can we do some grounding | grounding exercise please | I want to try the 5 4 3 2 1 thing | help me get grounded | walk me through grounding | let's do the five senses exercise
breathing: >-
  I'd like a breathing exercise | let's do some slow breathing | can you help me slow my breathing | start breathing exercise | breathe with me please | teach me a breathing technique
sleep: >-
  I want to fill in my sleep diary | can we work on my sleep | sleep diary please | help me sleep better | let's do the sleep module | menu> I'd like some sleep tips
good_things: >-
  let's do three good things | I'd like to do my gratitude list | three good things please | can I note down some good things | start the good things exercise | open gratitude journal
staying_well: >-
  let's do the staying well plan | I want to work on relapse prevention | staying well please | can we make a plan to stay well | show me my staying well plan
phq9: >-
  I'd like to do the PHQ-9 | depression questionnaire please | can you check how depressed I am | start phq 9 | let me take the depression test
gad7: >-
  can we do the GAD-7 | anxiety questionnaire please | I want to check my anxiety level | start gad 7 | let me take the anxiety quiz
share: >-
  I can't stop thinking about it | I had to help my dad move | I'm going back to uni in May | I skipped breakfast again | my manager asked why I was late | I wish the noise would stop |
  nobody ever helps me | I don't know how to tell my wife | why does this always happen to me | I need to quit my job | they never listen | it was the same argument as always |
  I said goodbye to her at the station | no energy at all | yes I went but I hated it | I couldn't catch my breath | I barely sleep | I keep worrying about money | am I a bad person |
  what if they see me fail | stop drinking so much coffee | ask a friend for help | go for a walk | I'm not good at anything | my plan fell apart | I made a mistake at work |
  I feel like nobody is real with me | I want the pain to end | I checked in on my neighbour | I tried deep breathing on the bus | I have to repeat the year | back pain mostly |
  I'm thankful for my kids | next month's rent | this is too hard for me | I don't want to go to the party | who would want me | I got the answer wrong in class | sad and a bit angry | can't switch off
