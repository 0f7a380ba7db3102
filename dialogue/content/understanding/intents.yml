# Example phrases for each intent. They match as they stand and also teach the classifier.
#   says                    mean this anywhere
#   outside_open_questions  mean this at a menu, choice or rating, but could be the answer to an open question
#   needs                   the classifier gives this intent only if one of these patterns is present

stop:
  needs: stop(?! (saying|repeating|being|telling|worrying|thinking|feeling)), quit, exit, cancel, pause, end, enough, (am|are) done, (we|us) .*(break|later|leave), break from, leave (this|it here|it there), abort, wrap, forget, close, drop, out of (this|here), finish (here|now|for|up), call it, not (\w+ )?(want to (do|finish|continue|carry on)|feel like|up for|continue|carry on), (this|it) another (time|day), no more, tomorrow
  says: >-
    stop, quit, exit, cancel, pause, abort, stop this, stop it, stop here, stop there, stop for now, stop for today, stop the
    exercise, stop this exercise, stop asking me questions, stop the questions, I want to stop, I need to stop now, can we stop,
    let's stop here, I'd rather stop here, cancel this, cancel that, cancel the exercise, quit this exercise, exit the exercise,
    end the exercise, end this chat, leave this exercise, get me out of this exercise, let's leave it there, leave it here for
    today, pause this, pause for a bit, pause the exercise for a moment, can we take a break, I need a break from this exercise,
    that's enough for now, that's enough for today, enough questions, no more questions, I'm done with this exercise, I'm done
    for today, I'm done for now, I don't want to do this exercise, I don't want to do this exercise anymore, I don't want to do
    this right now, let's finish this later, can we do this later, do this another time, can we finish here, I'll finish this
    another day, I don't want to continue with these questions, let's call it a day and stop, stop stop, can we come back to
    this later, I've had enough of these questions, ok stop now pls, can we just stop this, I'd like to stop the exercise now, I
    think I want to stop for tonight, please cancel, stop asking, let's end this here, I don't feel like doing this exercise
    anymore, can I quit this one, I'm not up for this right now let's stop, let's pause here for now, enough of this exercise,
    could we wrap this up, I need to take a break from these questions, forget this exercise, this isn't helping stop, I'd
    rather not continue, can we leave it for today, abandon this exercise, can we be done now, I'd like to end the session, no
    more of this exercise please, let's not do this exercise, I'm going to stop here, stop the thought record, please just stop,
    I want out of this exercise, mind if we stop, I changed my mind cancel, let's take a pause, quit please, can we pick this up
    tomorrow, close this exercise
  outside_open_questions: >-
    I'm done, done, enough, that's enough, end, finish, I want to quit, I want to leave, leave, never mind, forget it,
    I don't want to do this, I need a break, I don't want to continue, no more
back:
  needs: back(?! to (where|what|it|the exercise)), previous, undo, change, correct, rewind, (i|oops).*wrong, mistake, typo, meant to, too soon, by accident, accidentally, (last|before).*again
  says: >-
    back, go back, undo, undo that, previous, previous question, the previous one, go back one, go back a step, back one step,
    back up, one step back please, take me back a question, go back to the last question, return to the previous question, back
    to the question before, can I go back, I want to change my answer, change my last answer, let me redo the last one, I need
    to change what I just said, can I correct my previous answer, I typed the wrong thing, I gave the wrong answer, undo my last
    answer, rewind, oops go back, I made a mistake in my last answer, oops wrong number, I picked the wrong option, can I answer
    the last question again, I want to change what I wrote, I put the wrong number, can I change that, can we go back one, wait
    go back, back a question, previous step please, I want to redo my last answer, oops I meant to put something else, let me
    fix that answer, take that back, go to the previous one, can I edit my last reply, sorry that was a typo go back, I answered
    that wrong, hang on I need to change the last one, scratch that, can you go back to the one before, I hit enter too soon,
    revert that, I'd like to revise my previous response, go back please I mistyped, can I change my rating, let me go back a
    sec, back to the previous step, I put the wrong thing, that last answer was wrong, could I redo that question, undo please,
    one back, oops wrong answer, I want to correct what I said
  outside_open_questions: step back, take me back, last question, I made a mistake, change it
skip:
  needs: skip, skipping, pass, next, move (on|along|past), moving on, (rather|prefer) not(?! (continue|carry)), not (\w+ )?(want|going) to (answer|say|talk|share|discuss|go into|get into|tell), not answering, blank, comment, comfortable \w+ing, comfortable with, (different|another) question, ask.*else, leave.*out, to myself, personal, business
  says: >-
    skip, pass, next, skip this, skip it, skip that one, skip this question, skip this part, skip ahead, next question, next
    one, go to the next question, move on to the next one, can we move on, let's move on, I'll pass, pass on this one, I'll pass
    on that question, I'd rather not say, rather not say, prefer not to say, I'd rather not answer that, I'd prefer not to
    answer, I don't want to answer that, I don't want to answer this question, I don't want to say, I'd rather not talk about
    that, leave it blank, leave this one blank, leave this one out, no comment, ask me a different question, I'm not comfortable
    answering that, can I skip this for now, I'd rather skip it, on to the next, I'd rather not go into that, can we skip this
    one, skip pls, I'd like to skip this question, pass please, next please, I don't really want to answer this one, rather not
    get into it, I'd prefer to keep that to myself, let's just go to the next one, not answering that, can I leave this empty,
    move along, ask something else, I don't feel comfortable sharing that, jump to the next step, I'll skip, that's too personal
    next question, can we move past this one, skip for now, could we skip that part, I'll pass on this, next question pls, I
    don't wanna talk about this one, I'd rather not share that, I won't answer that, can we go on to the next question, none of
    your business, prefer not to, let's leave this question, just skip it
  outside_open_questions: move on, I don't want to talk about it, not this one
menu:
  needs: menu, main, options, exercises, something else, what.*(can you|you can|can i do|can we do|you got|you have|else), home, (different|another|other) (exercise|activity|tool), list, offer, available
  says: >-
    menu, main menu, the menu, show the menu, show me the menu, back to the menu, go to the main menu, take me to the menu, open
    the menu, bring up the menu, return to the main menu, show me the options, list the exercises, show me all the exercises,
    what exercises are there, what exercises do you have, which exercises can I do, what can you do, what else can you do, what
    can we do here, let me see the list of exercises, I want a different exercise, pick another exercise, can we do something
    else, home screen, what do you offer, what other exercises are available, what options do you have, choose a different
    exercise, menu please, can I see the menu, go to menu, take me back to the main menu, what exercises can I choose from, show
    me what you can do, what are the other exercises, list all the options, I'd like to try a different exercise, what kinds of
    things can you help with, back to main, show all activities, start menu, main menu pls, where's the menu, what else do you
    offer, show me the list, I want to see the other exercises, what tools do you have, let's do a different one, go to the home
    menu, which exercises are available, what are you able to do
  outside_open_questions: options, home, exercises, what are my options, what can I do, something else, what else is there, list, what are the options
help:
  needs: (?<!not )(?<!this )(?<!that )(?<!to )(?<!i )help(?! (with|my|me \w+)), helpline, call, commands, how.*(work|works|use), instructions, emergency, crisis, talk (to|with), through to, support, sos, can i type
  says: >-
    help, help me, help please, I need help, I need help now, I need some help, please help me, can you help me, can I get some
    help, get help, sos, help help, helpline, show me the helplines, give me a helpline number, is there a number I can call, I
    need a crisis line, crisis numbers, emergency numbers, who can I call, who do I call for help, where can I get help, I need
    urgent help, I want to talk to a real person, can I talk to a human, I need to talk to someone now, how does this work, how
    do I use this, what are the commands, what commands can I type, show the instructions, how do I use this app, is there
    someone I can talk to, phone numbers for support, I really need help, can someone help me, need help, give me the crisis
    numbers, what's the helpline number, is there a hotline I can ring, I want to speak to a human, how do I get help, who can I
    phone right now, how does this thing work, what can I type, I need someone to talk to right now, show help, can you give me
    a number to call, how do I use you, put me through to a person, I need help right now please, pls help, can you give me a
    helpline, what number do I call in an emergency, get me a human, I'd like to speak with a real person, how do I work this,
    what commands are there, show me crisis resources, I don't know how to use this, somebody help me
  outside_open_questions: emergency, support, I need support, I need to talk to someone, instructions, commands
safety_plan:
  needs: safety
  says: >-
    safety plan, my safety plan, show my safety plan, show me my safety plan, open my safety plan, I need my safety plan, I want
    to see my safety plan, make a safety plan, help me make a safety plan, create a safety plan, write my safety plan, build a
    safety plan, edit my safety plan, where is my safety plan, what's in my safety plan, go to the safety plan, bring up my
    safety plan, pull up the safety plan, work on my safety plan, set up a safety plan, start a safety plan, go over my safety
    plan, what does my safety plan say, add something to my safety plan, review my safety plan, go through my safety plan,
    safety, can I see my safety plan, safety plan pls, open the safety plan, I want to update my safety plan, let's make a
    crisis plan, get my safety plan, show safety plan, I'd like to put together a safety plan, read me my safety plan, can we
    look at my safety plan again, remind me of my safety plan, check my safety plan, do I have a safety plan, I'd like to look
    at my safety plan, safety plan now, can you help me write a safety plan, change my safety plan, let me see the crisis plan,
    what did I put in my safety plan, print my safety plan
  outside_open_questions: plan, my plan, use my safety plan
resume:
  needs: resume, (?<!not )(?<!not want to )(continue|carry on), pick.*up, where (i|we|were|was), back to (it|what|the exercise|that|my), finish.*(started|earlier|previous|yesterday|last|before), return, unfinished
  says: >-
    resume, continue, resume the exercise, continue the exercise, resume where I left off, pick up where we left off, carry on
    where we stopped, continue from where I was, carry on with the exercise, back to the exercise, get back to what we were
    doing, go back to where we were, where were we, where did we leave off, let's continue, let's carry on, I'm ready to
    continue, finish the exercise I started, return to the exercise, finish what we started, pick it back up, continue from last
    time, resume my last exercise, continue what I was doing before, let's resume, can we continue where we left off, pick up
    from where I stopped, I want to carry on with that exercise, continue please, go back to the exercise I was doing, let's get
    back to it, ok I'm ready to keep going, finish the one from yesterday, take me back to where I was, can we finish the
    earlier exercise, back to what we were doing, carry on from before, can I continue the exercise from earlier, let's go back
    to where we left off, I'd like to resume, let's pick this back up, ok continue, continue my last one, can we finish what we
    were doing
  outside_open_questions: carry on, finish it, finish what I started
repeat:
  needs: (?<!not )repeat, (say|ask|show|come|that|question|it) again, what.*(question|say|said|ask|asked|asking|mean|was that), pardon, more time, catch, missed, rephrase, reword, clarify, (explain|not (understand|get|follow)).*(question|asking), (another|different) way, differently, huh
  says: >-
    repeat, repeat that, repeat the question, say that again, say it again, can you repeat that, come again, pardon, pardon me,
    sorry what, what, huh, what was the question, what was the question again, what did you say, what did you ask, what did you
    just ask me, ask me again, ask that one more time, say that one more time, I didn't catch that, I missed the question, what
    was that, show the question again, repeat the last message, what do you mean, what do you mean by that, I don't understand
    the question, can you rephrase that, what were you asking, repeat what you said, I forgot what the question was, what does
    that mean, can you say that again, sorry what was the question, repeat please, could you repeat the last question, what did
    you just say, I didn't get the question, say again, what was it you asked, one more time please I missed it, huh what, can
    you ask it again, remind me what the question was, what do you mean exactly, can you explain the question, I don't get what
    you're asking, can you put that another way, sorry can you repeat, what was that again, what's the question, I didn't
    understand the question, could you ask me that again, say that again please, what are you asking, I lost track what did you
    ask, can you reword that
  outside_open_questions: again, one more time, once more, I don't understand, I missed that
ask_why:
  needs: why, what.*(point|use|for|achieve|supposed to|good), how.* (help|helps|helpful|useful), how come, matter, reason, relevant, got to do, (does|will) (this|it).*(work|help)
  says: >-
    why are you asking, why are you asking me this, why do you ask, why do you ask that, why do you want to know, why do you
    need to know that, why do you need this information, why this question, why all these questions, why so many questions,
    what's this for, what is this question for, what's this exercise for, what's the point of this exercise, what's the point of
    this question, what is the point of asking that, why are we doing this, why are we doing this exercise, how does this help,
    how will this help me, how is this supposed to help, how is this exercise going to help, why does that matter, why does it
    matter to you, why do I have to answer this, why should I tell you, why should I answer that, why do I need to rate it, how
    come you're asking, what's the reason for this question, why is that relevant, how is that relevant, what's that got to do
    with anything, what do you need that for, why is this important, why do you care, what good will this exercise do, why would
    you ask me that, explain why you're asking, why do you keep asking about my mood, why, is there a reason you're asking, why
    are you asking this, why do you need to know, what's the purpose of this question, why would you want to know that, what is
    this exercise supposed to do, how's this meant to help, why does this even matter, why are you asking about my thoughts,
    what's the use of this exercise, why do I need to do this step, why ask, what are these questions for, why are you so nosy,
    does this actually work, what will this achieve, why do you want a number, why do you need that, why are you asking me all
    this, what's the point of these questions, how does rating it help, why is this step needed, what's this got to do with my
    mood, why do I have to write it down, what's the idea behind this exercise, how is that going to help me, why does this help
  outside_open_questions: what for, how come, why should I, what's the point of this, why do I have to do this
ask_if_real:
  needs: (you|this|talking|there|these).*(bot|human|real|therapist|alive|feelings|feel anything|emotions|sentient|conscious), (who|what) (\w+ )?(are you$|am i talking|is this$), bot or, human or, real human, other end, (human|bot).*(answering|typing|replying|writing|there)
  says: >-
    are you real, are you a real person, are you human, are you a bot, are you a human or a bot, is this a bot, is this a real
    person, is this automated, am I talking to a real person, am I talking to a machine, am I talking with a human, is there a
    human there, is there a person behind this, is there a real person on the other end, is a human typing this, are you a
    therapist, are you a real therapist, are you alive, are you sentient, do you have feelings, who are you, what are you, who
    am I talking to, you're just a bot, you're not real, you're a bot aren't you, you're not a real person are you, bot or
    human, is this a person or a computer, are you some kind of AI, are these replies written by a human, are you a qualified
    therapist, who is this, r u real, are you an actual person, is this an AI, am I chatting with a bot, are you a robot or a
    person, is there someone real there, you're a computer right, are you chatgpt, is a real person answering, are u a doctor,
    wait are you even human, is this just a program, who's on the other end, do you actually feel anything, am I speaking with a
    real counsellor, are you a person or what, are you really a bot, is this a human, am I texting a real person, are you a
    machine or a human, you're an AI aren't you, is there an actual person reading and replying, are you a real doctor, what
    even are you, are you fake, is it a robot I'm talking to
ask_privacy:
  needs: >-
    (who|anyone|boss|therapist|human).*(see|stored|watching|reading|listening|monitoring|find out|know|told|gets), private, stored, store, data, privacy,
    share, shared, sharing, sell, between us, you keep (what|my|a|this|any|it), record, safe, sent, pass.*on, report, tell (anyone|my), (where|happens).*(write|type|say|this go)
  says: >-
    who can see this, who sees this, who can read my answers, who else can see what I write, who has access to my data, who is
    going to read this, who will see what I type, who gets to see this chat, can anyone see this, is anyone reading this, is
    someone watching this chat, does anyone read my messages, is anyone monitoring this, will anyone know what I say here, can
    my boss see this, will my doctor see this, will my family find out what I write here, is this private, is this chat private,
    is what I say kept private, are my answers private, is this being recorded, is my data stored, where is my data stored, are
    you recording this, do you store my messages, do you save what I tell you, do you keep my data, what happens to my data,
    what happens to what I write, what do you do with my answers, where does this go, where does my data go, do you share my
    data, will you share this with anyone, is this shared with my therapist, do you sell my data, will you tell anyone, are you
    going to tell my doctor, does this stay between us, is my data safe, privacy, privacy policy, what about my privacy, how
    long is my data kept, how private is this, who is reading this, does this get sent to anyone and stored, are you saving this
    chat, who can read this, can anybody else see my answers, is this confidential, will my employer see any of this, do you
    keep what I say, where do my messages get stored, is this anonymous, are you going to share this, who has access to this
    conversation, does my therapist get to see this, is everything I type saved, what do you do with my information, is anyone
    else reading these, will this be kept secret, can my parents read this, is it safe to tell you this, who else sees my stuff,
    will this go on my medical record, who gets to read my answers, is this conversation being saved, can my doctor read what I
    write here, how is my data used, is my information secure, do you share this with anyone, will anybody find out about this,
    are my entries confidential, does anyone else have access, who looks at this, do you log my messages
misheard:
  needs: you.*not.*(understand|understood|understanding|get|getting|listen|listening|hear|hearing|heard|see|follow|following), not think you, (that|you).*(wrong|misunderstood|missed|missing|off|no sense|twisting|backwards|words in), that.*not.*(it|right|true|accurate|correct|case|point|sense|me|fit), not (what|how|it|quite), (not|never) (say|said|mean), nothing to do with, did you.*(see|listen|hear), are you.*listening
  says: >-
    that's not it, no that's not it, that's not right, that's not quite right, that's wrong, that's not what I meant, that's not
    what I said, that isn't what I'm saying, not what I meant at all, that's not how I feel, that's not how it felt, you
    misunderstood, you misunderstood me, you've misunderstood what I said, you got it wrong, you've got that wrong, you got me
    all wrong, you're wrong, you don't understand, you don't get it, you didn't understand me, you're not understanding me,
    you're not listening, you aren't listening to me, you didn't listen to what I said, you're not getting it, you're not
    hearing me, you missed the point, you're missing my point, I didn't say that, I never said that, I didn't mean that, you
    read that wrong, that's way off, you're completely off, that makes no sense, that doesn't make sense, that's not the point,
    that doesn't sound like me, you have the wrong idea, I didn't say I was sad, I never said I was angry, I never said I was
    lonely, I didn't say I felt that, that's totally not it, no that's not what I mean, you've got it all wrong, that isn't it,
    you misread me, nope you didn't get it, that's not how I'm feeling, you're not listening to me at all, that is so not what I
    said, you totally missed my point, I don't think you understood, that's not accurate, you clearly don't understand me, did
    you even read what I wrote, that has nothing to do with what I said, you're way off, no you got the wrong end of the stick,
    that's not it at all, no you misunderstand, you got that backwards, that isn't what I meant, you don't get me, you aren't
    hearing what I'm saying, that's not how it is, you have misread this, no that's wrong, I didn't mean it like that, you're
    putting words in my mouth
  outside_open_questions: wrong, not quite, that's not true
repetitive:
  needs: >-
    you.*(already|before|same|repeat|repeating|keep|twice|again|just said|just asked|previous), already.*(told|said|answered|asked|heard), (told|answered).*(already|that|you),
    same, repetitive, repeating, broken store, circles, loop, heard, you.*(yesterday|every time|always|last time), (second|third) time, we.*(already|covered|been over|been through|before)
  says: >-
    you said that already, you already said that, you've said that before, you just said that, you told me that already, you
    said that last time, you said that yesterday, you said the same thing earlier, you keep saying that, you keep saying the
    same thing, you always say that, you always say the same things, you're repeating yourself, stop repeating yourself, you
    keep repeating the same lines, why do you keep repeating yourself, stop saying that, you already asked that, you asked me
    that before, you just asked me that, you keep asking the same question, I already told you, I already answered that, I just
    told you that, I've answered this question before, you've said that twice, same reply again, that's the same answer as
    before, this is repetitive, this is getting repetitive, you sound like a broken record, we're going in circles, you're stuck
    in a loop, didn't you just say that, I've heard that from you before, same question again, you said that three times, you've
    already said that, you said this before, you literally just asked that, I already answered this, you keep repeating
    yourself, same thing again, you asked me this yesterday, why do you keep saying the same stuff, I told you already, that's
    the second time you've said that, you're like a broken record, haven't we done this question already, stop asking the same
    thing, you say that every time, we already covered this, you already told me that, you said exactly that earlier, I just
    answered that, you're just repeating things, again with the same question, you've asked that twice now, I've told you this
    before, you keep giving the same answer, we did this one already
greet:
  needs: hello, hey, afternoon, evening, how are you, what is up, sup, how is it
  says: >-
    hello, hey, hello there, hey there, hello again, hey hey, hello Moodwell, hey Moodwell, good morning, good afternoon, good
    evening, hello how are you, how are you, how are you doing today, hey how's it going, what's up, sup, hello it's me again,
    hi I'm back, hello friend, morning Moodwell, hey you, good day to you, hi, heyyy, hello there moodwell, hiya, hi again, hey
    how are you, hello hello, yo, evening moodwell, hi it's me, hey what's up, hi how are you doing, hey hi, hi there, good
    evening moodwell, morning, hey buddy, hi how's it going
  outside_open_questions: evening, afternoon, I'm back, anyone there
thank:
  needs: thanks, appreciate, appreciated, helped, helpful, helps, useful, ta
  says: >-
    thanks, ta, thanks a lot, thank you so much, thank you very much, thanks for listening, thanks for your help, thanks for
    that, thanks that helped, thanks that was helpful, thank you for being here, thanks for the chat, thanks for today, I
    appreciate it, I appreciate your help, much appreciated, that helped, that was helpful, that helps a lot, this was useful,
    you've been helpful, great thanks, thanks a million, okay thanks, thanks I needed that, thanks Moodwell, thanks for
    everything you said, cheers mate, thank you, thanks so much, thx, cheers, thanks that really helped, thank you for listening
    to me, I really appreciate that, that was really useful thanks, thanks a bunch, many thanks, ok thank you, appreciate it,
    that's helpful, thanks a ton, thank u, thank you that helps, really appreciate your help, cheers for that, thanks again,
    that helped a lot thanks, thank you kindly
goodbye:
  needs: bye, night, laters, get going, going (now|to (go|log|bed|head)), log, for today, goodnight, later, see you, to go, off, take care, tomorrow, all for, next time, soon
  says: >-
    bye, bye for now, okay bye, goodnight, good night, night night, see you, see you later, see you tomorrow, see you soon, see
    you next time, talk to you later, talk soon, talk tomorrow, catch you later, I have to go now bye, got to go, I'm logging
    off, signing off for tonight, take care, thanks bye, that's all for today, that's all for now, until next time, have a good
    night, bye Moodwell, I'm off to bed now goodnight, I'm heading off now, I'd better go now, I need to go now, I have to go
    now, goodbye, bye bye, ok see you tomorrow, gotta go bye, good night moodwell, talk later, see ya, I'm going to log off now,
    bye thanks, nighty night, speak soon, I should get going, that's it for today, ok I'm off goodnight, laters, bye now, ok
    goodnight, see you next week, I'm gonna go now, talk to you tomorrow, gotta run, bye for today, have a good day bye, ok
    that's me done bye
  outside_open_questions: night, later, I have to go, I'm off, I'm going to bed, that's all
dont_know:
  needs: not.*(know|sure|tell|say|think|remember|decide|certain), idea, clue, unsure, hard to, mind, blank, beats, knows, maybe, depends
  says: >-
    I don't know, don't know, not sure, I'm not sure, I'm not too sure, unsure, no idea, I have no idea, no clue, I haven't a
    clue, I haven't got the faintest idea, hard to say, it's hard to tell, difficult to say, I can't tell, I couldn't say, I
    can't think of anything, can't think of any, nothing comes to mind, my mind is blank, I'm drawing a blank, I don't know what
    to say, I don't know what to write, not sure what to put, I don't know how to answer that, I can't remember, I don't
    remember, I can't decide, beats me, who knows, maybe, perhaps, possibly, it depends, I'm not certain, I wish I knew, I don't
    know yet, I couldn't tell you, not sure at all, dunno really, I really don't know, honestly no idea, not really sure, I have
    no clue, can't think of one, I'm not sure what to say, hmm hard to know, nothing comes to mind right now, I can't really
    remember, idk tbh, couldn't tell you, I'm unsure, don't know how to put it, no idea sorry, I don't really know, no clue
    sorry, not sure tbh, I can't say for sure, I honestly can't think of anything, hmm not sure, I'm really not sure about that,
    no idea what to put
"yes":
  needs: ^(?!.*\b(not|no|why|what|how|who)\b).*\b(yes|okay|sure|good|great|fine|right|go|try|do (it|that)|so|works|ready|plan|course|absolutely|definitely|correct|up for|like that|got it), why not
  says: >-
    yes, okay, sure, alright, yes please, yes I guess, I guess so, I think so, sounds good, that sounds good, sounds like a
    plan, go ahead, go on then, let's do it, let's do that, let's go, let's try it, let's give it a try, I'll give it a go, why
    not, sure why not, sure thing, of course, absolutely, definitely, that's right, that's it, exactly, correct, spot on, you
    got it, that works for me, fine by me, I'm ready, I'm up for that, I'd like that, good idea, yes that's true, worth a try,
    okay then, yeah sure, yep ok, ok let's try, sure go ahead, yes let's, alright then, yeah that's right, sounds great, ok
    sounds good, yeah why not, I suppose so, yes definitely, that would be good, okay I'll try it, yeah exactly, yes it is, yes
    ok, sure let's, yeah go on, okay sure, yep that's it, sounds good to me, yes I'd like to, yeah alright, ok I'm in
  outside_open_questions: fine, good, great, right, ready, cool, I guess, go on, I suppose
"no":
  needs: "no, not(?! (know|sure)), later, another (day|time)"
  says: >-
    no, no thanks, no thank you, not really, not now, not right now, not today, not at the moment, not this time, not tonight,
    maybe later, maybe another time, I don't think so, no way, not at all, absolutely not, definitely not, I'd rather not, no
    I'm good, no I'm fine thanks, not for me, not interested, probably not, no I don't, no I haven't, not yet, I don't want to,
    no need, let's not, nah, nope not really, no not now, no I don't think so, not today thanks, nah I'm good, no thanks maybe
    later, not just now, no I'd rather not, hell no, no not at all, I don't really want to, perhaps another day, not
    particularly, no ta, nah not now, no not really, I'd rather not thanks, not for now, no I'm ok, nope not today, no it isn't
  outside_open_questions: never, I don't feel like it, I'm not in the mood
# Answers that look like commands.
share:
  says: >-
    I want to pass, I just want to pass, I want to help, I would like to help, can I help, a pass, so what, the back, a pause, the same,
    help out, get some help, your parents don't understand you, I get to keep to myself, I can't stop, I couldn't stop, it won't stop, it
    never stops, make it stop, I want it to stop, I want it all to stop, I want this to end, end it, end it all, I want to end
    it, I need it to stop, I should stop, I have to stop this, I quit, I will quit, I should quit, I stopped, I give up, I've
    had enough, I'm not enough, I am enough, it's not enough, I can't do this, I can't do this anymore, I don't want to do this
    anymore, I can't go on, I can't carry on, I can't continue, I don't want to carry on, I'm done with it all, I'm done with
    everything, I have to carry on, I can't go back, I went back, my back, I want it back, I want you back, I wish I could go
    back, I have to go back, I will go back, it is back, it's back again, I can't change, I need to change, I can't change it, I
    want to change, I passed, I won't pass, it will pass, this will pass, I did not pass, I skipped it, I can't
    move on, I need to move on, I should move on, I helped, nothing helps, it didn't help, I can't help it, no one can help me,
    ask for help, I can ask for help, I could get help, I don't need help, help others, help someone, talk to someone, call
    someone, I can't be helped, why me, why am I like this, why do I do this, why did I do that, why did I say that, why bother,
    why do I bother, why can't I do this, what's the point, what's the point of it all, there is no point, what's the point of
    me, it doesn't matter, I don't matter, do I matter, why is this happening, what's wrong with me, what did I do wrong, I was
    wrong, I got it wrong, I did it wrong, it all went wrong, it's wrong, something is wrong, this is all wrong, I'm not right,
    I don't feel right, I said the wrong thing, I shouldn't have said that, nobody understands me, no one listens to me, they
    don't understand, they don't get it, I don't understand why, I don't feel real, I'm only human, am I real, who am I, what am
    I, what am I doing, what have I done, what do I do, what should I do, what will I do, what now, what's next, what if, I'm a
    private person, I keep it private, did anyone see me, did anyone see that, everyone can see, I don't want anyone to know,
    same as always, same as yesterday, the same, same old, same thing every day, not again, here we go again, I did it again, it
    happened again, I keep doing this, I keep making the same mistake, good, not good, not bad, not great, not okay, I'm okay,
    I'm fine, I'm not okay, I'm good, a good day, a bad night, I had a good night, I had a good morning, last night, tomorrow,
    today, nothing, nothing much, no one, I have no one, I don't know what to do, I don't know who I am, I don't know why I did
    it, I don't know anyone, I don't care, I can't, I can't think, take a break, go home, I want to go home, I have no options,
    I have no choice, I don't feel safe, I want to go, I don't want to go, I don't want to be here, I'm not ready, I can do
    this, I can do it, I'm not helpful, I'm not useful, I'm not appreciated, I did it, I missed it, I miss you, my boss, my
    family, my therapist, see my doctor, talk to my family, tell my boss, tell someone, see my family, this is it, that is all I
    do, goodbye forever, goodbye everyone, it's too much, I can't stop crying, help my mum with shopping, go back to work, I
    need help with my essay, why does nobody like me, I want to stop drinking, stop eating junk, skip lunch, I had to skip
    class, my back hurts, next week, the menu was expensive, I need to update my resume, I keep repeating the same mistakes, she
    said that already, he doesn't understand me, who can I trust, are they real friends, I don't know how I'll pay rent, no one
    called, yes but he never listens to me, thanks to my sister I got through it, said goodbye to my dad, good morning at the
    park, I want to sleep, my breathing was fast, I have a problem, I'm worried, I just want to stop feeling, I want everything
    to stop, why do I even try, what's the point anymore, he told me to stop, ask my boss for help, call the doctor, talk to my
    therapist, I was wrong about her, it's not right, that's not fair, it doesn't make sense, I can't sleep, take a walk, I
    don't want to talk to anyone, I should leave, I'm not a real person, nobody can see me, it keeps happening, I'm sad and
    tired, not happy, I am not angry, I'd go back and apologise, I feel like a robot, will anyone ever love me, does anyone
    care, go back home, I would move on, I would stop, I would ask for help, this doesn't make sense, how can I help, don't
    repeat it, I would say thank you, I told her to stop, I need to stop overthinking, my boss never listens, I wish it would
    stop, you never know, why can't I be normal, I have so many questions, I didn't know the answer, I failed the last question
    on the test, I skipped the gym, exercise more, do some exercise, I had a conversation with my boss, this is hopeless, is
    this all there is, will this ever end, does this mean I'm a failure, can we afford it, I should go back to school, I need
    help moving house, what if I get it wrong, I don't know if she likes me, I'm going to bed early, I said no, nobody asked me,
    I did the breathing exercise yesterday, the grounding didn't help, I want to feel better, I need to solve my money problems,
    I'll never sleep, I said the same thing twice in the meeting, I can't answer the phone, tomorrow I'm seeing my therapist,
    it's the same every day, you can't trust anyone, is this my fault
