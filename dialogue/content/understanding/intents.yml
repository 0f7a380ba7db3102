# Example phrases for each intent. They match as they stand and also teach the classifier.
#   says                    mean this anywhere
#   outside_open_questions  mean this at a menu, choice or rating, but could be the answer to an open question
#   needs                   the classifier gives this intent only if one of these patterns is present

# Dropped before comparing.
padding: >-
  please, um, umm, uh, er, erm, hmm, hm, oh, ah, ugh, well, actually, just, okay, sorry, hey, so, really, maybe, lol, now,
  right now, then, hang on, hold on, wait, honestly, to be honest, even, exactly, anyway, i think, i guess, literally,
  can we, could we, shall we, may i, can i, could i, let us, let me, i would like to, i want to, can you, could you,
  would you, will you, is it okay if we, is it okay if i, do you mind if we, do you mind if i, the, a, an, alright

# Words that mean the same here. Each is read as the first of its line.
alike:
  - bot, robot, chatbot, chat bot, ai, machine, computer, program, programme, algorithm, automated, chatgpt, software, script, artificial
  - human, human being, person
  - real, actual, live, genuine
  - therapist, counsellor, counselor, doctor, psychologist, clinician, gp, psychiatrist
  - boss, employer, parents, family, insurance, insurer, school, police, company, government, partner, wife, husband
  - anyone, anybody, someone, somebody, other people, others, anyone else, someone else
  - see, read, view, access, look at, sees, reads
  - stored, saved, recorded, kept, logged, tracked
  - store, save, record, track
  - private, confidential, anonymous, secure, encrypted
  - data, information, info, answers, messages, entries, responses, details, replies, notes
  - chat, conversation, session, chats, conversations
  - talking, speaking, chatting, texting
  - talk, speak
  - previous, prior, earlier, preceding
  - question, step, prompt
  - exercises, activities, tools, modules
  - options, choices
  - resume, unpause
  - carry on, keep going
  - change, edit, fix, redo, amend, update
  - bye, goodbye, bye bye, byebye, good bye, cheerio
  - hello, hi, hiya, heya, howdy, hullo, greetings, yo, helo
  - thanks, thank you, cheers, many thanks
  - helpline, helplines, hotline, hotlines, help line, crisis line, crisis lines, lifeline
  - safety plan, crisis plan, safetyplan, emergency plan, saftey plan
  - misunderstood, misread, misheard, misunderstand, misunderstanding, misinterpreted
  - understand, get what i mean, get what i am saying
  - point, purpose
  - clue, foggiest
  - wrong, incorrect, inaccurate

# Words that any intent may hold.
common: >-
  i, me, my, you, your, we, us, it, this, that, these, is, are, am, was, be, do, does, did, have, has, will, would, can,
  to, of, for, with, on, in, at, and, or, here, there, one, all, bit, again, yes, thanks, like, very, much, quite, get, got

# Real words that are one slip from a listed word, and must not be mended into it.
not_slips: spot, tops, pots, quiet, tired, tried, form, lost, slept, stopped, skipped, helped, lonely, thinks, angry, scared, sacred

intents:
  stop:
    needs: stop, quit, exit, cancel, pause, end, enough, done, break, later, leave, finish, abort, not want, another
    says: >-
      stop, quit, exit, cancel, pause, abort, stop this, stop it, stop here, stop there, stop for now, stop for today, stop the exercise,
      stop this exercise, stop asking me questions, stop the questions, I want to stop, I need to stop now, can we stop, let's stop here,
      I'd rather stop here, cancel this, cancel that, cancel the exercise, quit this exercise, exit the exercise, end the exercise, end this chat,
      leave this exercise, get me out of this exercise, let's leave it there, leave it here for today, pause this, pause for a bit,
      pause the exercise for a moment, can we take a break, I need a break from this exercise, that's enough for now, that's enough for today,
      enough questions, no more questions, I'm done with this exercise, I'm done for today, I'm done for now, I don't want to do this exercise,
      I don't want to do this exercise anymore, I don't want to do this right now, let's finish this later, can we do this later, do this another time,
      can we finish here, I'll finish this another day, I don't want to continue with these questions, let's call it a day and stop, stop stop,
      can we come back to this later, I've had enough of these questions
    outside_open_questions: >-
      I'm done, done, enough, that's enough, end, finish, I want to quit, I want to leave, leave, never mind, forget it,
      I don't want to do this, I need a break, I don't want to continue, no more
  back:
    needs: back, previous, undo, change, last, rewind, wrong, mistake, before
    says: >-
      back, go back, undo, undo that, previous, previous question, the previous one, go back one, go back a step, back one step, back up,
      one step back please, take me back a question, go back to the last question, return to the previous question, back to the question before,
      can I go back, I want to change my answer, change my last answer, let me redo the last one, I need to change what I just said,
      can I correct my previous answer, I typed the wrong thing, I gave the wrong answer, undo my last answer, rewind, oops go back,
      I made a mistake in my last answer, oops wrong number, I picked the wrong option, can I answer the last question again,
      I want to change what I wrote, I put the wrong number, can I change that
    outside_open_questions: step back, take me back, last question, I made a mistake, change it
  skip:
    needs: skip, pass, next, move on, rather not, prefer not, not want, blank, comment, comfortable, different, another, leave
    says: >-
      skip, pass, next, skip this, skip it, skip that one, skip this question, skip this part, skip ahead, next question, next one, go to the next question,
      move on to the next one, can we move on, let's move on, I'll pass, pass on this one, I'll pass on that question, I'd rather not say, rather not say,
      prefer not to say, I'd rather not answer that, I'd prefer not to answer, I don't want to answer that, I don't want to answer this question,
      I don't want to say, I'd rather not talk about that, leave it blank, leave this one blank, leave this one out, no comment, ask me a different question,
      I'm not comfortable answering that, can I skip this for now, I'd rather skip it, on to the next, I'd rather not go into that
    outside_open_questions: move on, I don't want to talk about it, not this one
  menu:
    needs: menu, options, exercises, else, what can, home, different, list, offer, available
    says: >-
      menu, main menu, the menu, show the menu, show me the menu, back to the menu, go to the main menu, take me to the menu, open the menu,
      bring up the menu, return to the main menu, show me the options, list the exercises, show me all the exercises, what exercises are there,
      what exercises do you have, which exercises can I do, what can you do, what else can you do, what can we do here, let me see the list of exercises,
      I want a different exercise, pick another exercise, can we do something else, home screen, what do you offer, what other exercises are available,
      what options do you have, choose a different exercise
    outside_open_questions: options, home, exercises, what are my options, what can I do, something else, what else is there, list, what are the options
  help:
    needs: help, helpline, call, commands, how does, how do, instructions, emergency, number, talk to, support, sos
    says: >-
      help, help me, help please, I need help, I need help now, I need some help, please help me, can you help me, can I get some help, get help, sos, help help,
      helpline, show me the helplines, give me a helpline number, is there a number I can call, I need a crisis line, crisis numbers,
      emergency numbers, who can I call, who do I call for help, where can I get help, I need urgent help, I want to talk to a real person,
      can I talk to a human, I need to talk to someone now, how does this work, how do I use this, what are the commands, what commands can I type,
      show the instructions, how do I use this app, is there someone I can talk to, phone numbers for support
    outside_open_questions: emergency, support, I need support, I need to talk to someone, instructions, commands
  safety_plan:
    needs: safety
    says: >-
      safety plan, my safety plan, show my safety plan, show me my safety plan, open my safety plan, I need my safety plan, I want to see my safety plan,
      make a safety plan, help me make a safety plan, create a safety plan, write my safety plan, build a safety plan, edit my safety plan,
      where is my safety plan, what's in my safety plan, go to the safety plan, bring up my safety plan, pull up the safety plan, work on my safety plan,
      set up a safety plan, start a safety plan, go over my safety plan, what does my safety plan say, add something to my safety plan, review my safety plan,
      go through my safety plan, safety
    outside_open_questions: plan, my plan, use my safety plan
  resume:
    needs: resume, continue, carry on, pick, where, back to, finish, return
    says: >-
      resume, continue, resume the exercise, continue the exercise, resume where I left off, pick up where we left off, carry on where we stopped,
      continue from where I was, carry on with the exercise, back to the exercise, get back to what we were doing, go back to where we were,
      where were we, where did we leave off, let's continue, let's carry on, I'm ready to continue, finish the exercise I started, return to the exercise,
      finish what we started, pick it back up, continue from last time, resume my last exercise, continue what I was doing before
    outside_open_questions: carry on, finish it, finish what I started
  repeat:
    needs: repeat, again, what, pardon, more time, catch, missed, rephrase, understand, huh
    says: >-
      repeat, repeat that, repeat the question, say that again, say it again, can you repeat that, come again, pardon, pardon me, sorry what, what, huh,
      what was the question, what was the question again, what did you say, what did you ask, what did you just ask me, ask me again, ask that one more time,
      say that one more time, I didn't catch that, I missed the question, what was that, show the question again, repeat the last message,
      what do you mean, what do you mean by that, I don't understand the question, can you rephrase that, what were you asking, repeat what you said,
      I forgot what the question was, what does that mean
    outside_open_questions: again, one more time, once more, I don't understand, I missed that
  ask_why:
    needs: why, point, what.* for, how.* help, how come, matter, reason, relevant, got to do, what good
    says: >-
      why are you asking, why are you asking me this, why do you ask, why do you ask that, why do you want to know, why do you need to know that,
      why do you need this information, why this question, why all these questions, why so many questions, what's this for, what is this question for,
      what's this exercise for, what's the point of this exercise, what's the point of this question, what is the point of asking that, why are we doing this,
      why are we doing this exercise, how does this help, how will this help me, how is this supposed to help, how is this exercise going to help,
      why does that matter, why does it matter to you, why do I have to answer this, why should I tell you, why should I answer that, why do I need to rate it,
      how come you're asking, what's the reason for this question, why is that relevant, how is that relevant, what's that got to do with anything,
      what do you need that for, why is this important, why do you care, what good will this exercise do, why would you ask me that, explain why you're asking,
      why do you keep asking about my mood, why, is there a reason you're asking
    outside_open_questions: what for, how come, why should I, what's the point of this, why do I have to do this
  ask_if_real:
    needs: (you|this|talking|there|these).*(bot|human|real|therapist|alive|feelings|sentient|conscious), (who|what) (are you|am i talking|is this), bot or, human or
    says: >-
      are you real, are you a real person, are you human, are you a bot, are you a human or a bot, is this a bot, is this a real person, is this automated,
      am I talking to a real person, am I talking to a machine, am I talking with a human, is there a human there, is there a person behind this,
      is there a real person on the other end, is a human typing this, are you a therapist, are you a real therapist, are you alive, are you sentient,
      do you have feelings, who are you, what are you, who am I talking to, you're just a bot, you're not real, you're a bot aren't you, you're not a real person are you,
      bot or human, is this a person or a computer, are you some kind of AI, are these replies written by a human, are you a qualified therapist, who is this
  ask_privacy:
    needs: >-
      (who|anyone|boss|therapist|human).*(see|stored|watching|reading|listening|monitoring|find out|know|told|gets), private, stored, store, data, privacy,
      share, shared, sell, between us, tell (anyone|my), (where|happens).*(write|type|say|this go)
    says: >-
      who can see this, who sees this, who can read my answers, who else can see what I write, who has access to my data, who is going to read this,
      who will see what I type, who gets to see this chat, can anyone see this, is anyone reading this, is someone watching this chat, does anyone read my messages,
      is anyone monitoring this, will anyone know what I say here, can my boss see this, will my doctor see this, will my family find out what I write here, is this private,
      is this chat private, is what I say kept private, are my answers private, is this being recorded, is my data stored, where is my data stored, are you recording this,
      do you store my messages, do you save what I tell you, do you keep my data, what happens to my data, what happens to what I write, what do you do with my answers,
      where does this go, where does my data go, do you share my data, will you share this with anyone, is this shared with my therapist, do you sell my data,
      will you tell anyone, are you going to tell my doctor, does this stay between us, is my data safe, privacy, privacy policy, what about my privacy,
      how long is my data kept, how private is this, who is reading this, does this get sent to anyone and stored, are you saving this chat
  misheard:
    needs: (that|you|this).*(not|wrong|misunderstood|missed|missing|off|no sense), not (what|how|it|quite), wrong, (not|never) (say|said|mean)
    says: >-
      that's not it, no that's not it, that's not right, that's not quite right, that's wrong, that's not what I meant, that's not what I said, that isn't what I'm saying,
      not what I meant at all, that's not how I feel, that's not how it felt, you misunderstood, you misunderstood me, you've misunderstood what I said, you got it wrong,
      you've got that wrong, you got me all wrong, you're wrong, you don't understand, you don't get it, you didn't understand me, you're not understanding me, you're not listening,
      you aren't listening to me, you didn't listen to what I said, you're not getting it, you're not hearing me, you missed the point, you're missing my point, I didn't say that,
      I never said that, I didn't mean that, you read that wrong, that's way off, you're completely off, that makes no sense, that doesn't make sense, that's not the point,
      that doesn't sound like me, you have the wrong idea, I didn't say I was sad, I never said I was angry, that's totally not it
    outside_open_questions: wrong, not quite, that's not true
  repetitive:
    needs: >-
      you.*(already|before|same|repeat|repeating|keep|twice|again|just said|just asked|previous), already.*(told|said|answered|asked|heard), (told|answered).*(already|that|you),
      same, repetitive, repeating, broken, circles, loop, heard
    says: >-
      you said that already, you already said that, you've said that before, you just said that, you told me that already, you said that last time, you said that yesterday,
      you said the same thing earlier, you keep saying that, you keep saying the same thing, you always say that, you always say the same things, you're repeating yourself,
      stop repeating yourself, you keep repeating the same lines, why do you keep repeating yourself, stop saying that, you already asked that, you asked me that before,
      you just asked me that, you keep asking the same question, I already told you, I already answered that, I just told you that, I've answered this question before,
      you've said that twice, same reply again, that's the same answer as before, this is repetitive, this is getting repetitive, you sound like a broken record,
      we're going in circles, you're stuck in a loop, didn't you just say that, I've heard that from you before, same question again, you said that three times
  greet:
    needs: hello, hey, morning, afternoon, evening, how are you, what is up, sup, how is it
    says: >-
      hello, hey, hello there, hey there, hello again, hey hey, hello Moodwell, hey Moodwell, good morning, good afternoon, good evening, hello how are you, how are you,
      how are you doing today, hey how's it going, what's up, sup, hello it's me again, hi I'm back, hello friend, morning Moodwell, hey you, good day to you
    outside_open_questions: morning, evening, afternoon, I'm back, anyone there
  thank:
    needs: thanks, appreciate, appreciated, helped, helpful, helps, useful, ta
    says: >-
      thanks, ta, thanks a lot, thank you so much, thank you very much, thanks for listening, thanks for your help, thanks for that, thanks that helped, thanks that was helpful,
      thank you for being here, thanks for the chat, thanks for today, I appreciate it, I appreciate your help, much appreciated, that helped, that was helpful, that helps a lot,
      this was useful, you've been helpful, great thanks, thanks a million, okay thanks, thanks I needed that, thanks Moodwell, thanks for everything you said, cheers mate
  goodbye:
    needs: bye, night, goodnight, later, see you, to go, off, take care, tomorrow, all for, next time, soon
    says: >-
      bye, bye for now, okay bye, goodnight, good night, night night, see you, see you later, see you tomorrow, see you soon, see you next time, talk to you later, talk soon,
      talk tomorrow, catch you later, I have to go now bye, got to go, I'm logging off, signing off for tonight, take care, thanks bye, that's all for today, that's all for now,
      until next time, have a good night, bye Moodwell, I'm off to bed now goodnight, I'm heading off now, I'd better go now, I need to go now, I have to go now
    outside_open_questions: night, later, I have to go, I'm off, I'm going to bed, that's all
  dont_know:
    needs: not.*(know|sure|tell|say|think|remember|decide|certain), idea, clue, unsure, hard to, mind, blank, beats, knows, maybe, depends
    says: >-
      I don't know, don't know, not sure, I'm not sure, I'm not too sure, unsure, no idea, I have no idea, no clue, I haven't a clue, I haven't got the faintest idea, hard to say,
      it's hard to tell, difficult to say, I can't tell, I couldn't say, I can't think of anything, can't think of any, nothing comes to mind, my mind is blank, I'm drawing a blank,
      I don't know what to say, I don't know what to write, not sure what to put, I don't know how to answer that, I can't remember, I don't remember, I can't decide, beats me, who knows,
      maybe, perhaps, possibly, it depends, I'm not certain, I wish I knew, I don't know yet, I couldn't tell you, not sure at all
  "yes":
    needs: ^(?!.*\b(not|no)\b).+
    says: >-
      yes, okay, sure, alright, yes please, yes I guess, I guess so, I think so, sounds good, that sounds good, sounds like a plan, go ahead, go on then, let's do it, let's do that,
      let's go, let's try it, let's give it a try, I'll give it a go, why not, sure why not, sure thing, of course, absolutely, definitely, that's right, that's it, exactly, correct,
      spot on, you got it, that works for me, fine by me, I'm ready, I'm up for that, I'd like that, good idea, yes that's true, worth a try, okay then
    outside_open_questions: fine, good, great, right, ready, cool, I guess, go on, I suppose
  "no":
    needs: "no, not, never, later"
    says: >-
      no, no thanks, no thank you, not really, not now, not right now, not today, not at the moment, not this time, not tonight, maybe later, maybe another time, I don't think so,
      no way, not at all, absolutely not, definitely not, I'd rather not, no I'm good, no I'm fine thanks, not for me, not interested, probably not, no I don't, no I haven't, not yet,
      I don't want to, no need, let's not
    outside_open_questions: never, I don't feel like it, I'm not in the mood
  # Answers that look like commands.
  share:
    says: >-
      I can't stop, I couldn't stop, it won't stop, it never stops, make it stop, I want it to stop, I want it all to stop, I want this to end, end it, end it all, I want to end it, I need it to stop,
      I should stop, I have to stop this, I quit, I will quit, I should quit, I stopped, I give up, I've had enough, I'm not enough, I am enough, it's not enough, I can't do this, I can't do this anymore,
      I don't want to do this anymore, I can't go on, I can't carry on, I can't continue, I don't want to carry on, I'm done with it all, I'm done with everything, I have to carry on, I can't go back,
      I went back, my back, I want it back, I want you back, I wish I could go back, I have to go back, I will go back, it is back, it's back again, I can't change, I need to change, I can't change it, I want to change,
      I passed, I will pass, I won't pass, it will pass, this will pass, I did not pass, I skipped it, I can't move on, I need to move on, I should move on, I helped, nothing helps, it didn't help, I can't help it, no one can help me,
      ask for help, I can ask for help, I could get help, I don't need help, help others, help someone, talk to someone, call someone, I can't be helped, why me, why am I like this, why do I do this, why did I do that,
      why did I say that, why bother, why do I bother, why can't I do this, what's the point, what's the point of it all, there is no point, what's the point of me, it doesn't matter, I don't matter, do I matter, why is this happening,
      what's wrong with me, what did I do wrong, I was wrong, I got it wrong, I did it wrong, it all went wrong, it's wrong, something is wrong, this is all wrong, I'm not right, I don't feel right, I said the wrong thing, I shouldn't have said that,
      nobody understands me, no one listens to me, they don't understand, they don't get it, I don't understand why, I don't feel real, I'm only human, am I real, who am I, what am I, what am I doing, what have I done, what do I do, what should I do,
      what will I do, what now, what's next, what if, I'm a private person, I keep it private, did anyone see me, did anyone see that, everyone can see, I don't want anyone to know, same as always, same as yesterday, the same, same old, same thing every day,
      not again, here we go again, I did it again, it happened again, I keep doing this, I keep making the same mistake, good, not good, not bad, not great, not okay, I'm okay, I'm fine, I'm not okay, I'm good, a good day, a bad night, I had a good night,
      I had a good morning, last night, tomorrow, today, nothing, nothing much, no one, I have no one, I don't know what to do, I don't know who I am, I don't know why I did it, I don't know anyone, I don't care, I can't, I can't think, take a break, go home,
      I want to go home, I have no options, I have no choice, I don't feel safe, I want to go, I don't want to go, I don't want to be here, I'm not ready, I can do this, I can do it, I'm not helpful, I'm not useful, I'm not appreciated, I did it, I missed it, I miss you,
      my boss, my family, my therapist, see my doctor, talk to my family, tell my boss, tell someone, see my family, this is it, that is all I do, goodbye forever, goodbye everyone, it's too much
