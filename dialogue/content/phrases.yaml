# What the engine itself says. Of several wordings, the one unused for longest is chosen.
phrases:
  notice_first: >-
    Hello, I'm Moodwell. I'm a program, not a person, and nobody watches this chat live.
    I offer self-help practice from CBT. It isn't therapy or emergency care, but say “help” at any
    point and I'll show you where to reach a person.
  notice_again:
    - Hello again. As always, I'm a program, not a person, and nobody watches this chat live.
    - Welcome back. A reminder that I'm a program, not a person, and nobody watches this chat live.
    - Hello. You're talking to a program, not a person, and nobody watches this chat live.
  notice_reminder: A reminder, as some time has passed. I'm a program, not a person, and nobody watches this chat live.

  # Getting about
  taken_up: "Picking up “{title}” where you left off. To begin afresh, say “start again”."
  set_aside: "“{title}” is on hold, with your answers so far. Say “resume” when you want it back."
  paused: "Stopped. “{title}” is saved as it stands. Say “resume” whenever you like, even days from now, or “menu” for something else."
  paused_unstored: "Stopped. “{title}” will wait for as long as this chat is open. Say “resume” to go on, or “menu” for something else."
  assigned_meanwhile: "{by} has suggested “{title}” for you. It's in the menu whenever you want it."
  paused_reminder: "“{title}” is still where you left it. Say “resume” if you ever want to go on with it."
  back_to_exercise: "Back to “{title}”. If you'd rather leave it for now, say “stop”."
  started_again: Starting afresh.
  stopped:
    - That's fine. Write whenever you want to, or say “menu” to see what we can do.
    - All right, we'll leave it there. Write again whenever you like.
  stopped_outside: That's fine. You can close this whenever you like, and come back when you want to. “Help” shows where to reach a person.
  goodbye:
    - Take care. Come back whenever it suits you.
    - Goodbye for now. Go gently.
    - Bye for now. Whenever you come back is the right time.
  went_back:
    - "One step back. You had put “{words:brief}”. Say “skip” to keep that."
    - One step back.
  nothing_before: There's no earlier question to go back to here.
  nothing_paused: There's nothing on hold just now.
  nothing_to_restart: There's no exercise open to start again. Say “menu” to choose one.
  nothing_to_skip: There's nothing you have to answer here. Write whatever you like, or say “menu”.
  cannot_skip: This is the one question I can't go on without.
  onboarding_first: We'll get to that in a moment, after a few quick set-up questions. If it can't wait, “help” and “grounding” work right now.
  adults_only: The exercises are made for adults, so I can't offer them. “Grounding”, “breathing”, “safety plan” and “help” are all open to you.
  not_in_study: “{title}” isn't part of the study that you're in. “Menu” shows what is.
  age_doubted: From what you wrote, I need to check something again.
  age_corrected: Thank you for putting that right. Let's start that part again.
  held: If your earlier message was your answer to this, say “use what I wrote” and you needn't type it again.
  held_used: I've put that down as you wrote it.
  guess_confirmed: Thank you. Knowing what set it off gives you somewhere to start.
  guess_none: I have nothing from earlier to go on here, so a few words of your own would help.
  guess_dropped: Then we'll leave my guess aside.
  pause_offer:
    - This can be hard going. If you'd like a break first, say “pause”, and we'll come back to this same question.
    - There's no need to push through. Say “pause” if you want a moment, and this question will wait.

  # Answers that could not be used
  empty: Nothing came through. Take your time.
  only_symbols: I can't tell enough from emoji or symbols alone. A word or two is plenty.
  garbled: Part of that reached me as unreadable characters, so I haven't used it. Could you type it again?
  too_long: That's more than I can take in one message (the limit is {limit} characters), so I haven't used it. Could you send the part that matters most?
  busy: A lot of people are writing just now, so I haven't been able to take that yet. It's nothing you did. Please try again in a moment. If you need a person now, you can {call}.
  too_fast: Messages are arriving faster than I can take them, so I haven't used that one. Please wait a few seconds and send it again.
  unclear_number:
    - What number from {low} to {high} comes closest? A rough guess is fine.
    - Any number from {low} to {high} will do, whichever feels closest.
  unclear_choice:
    - I couldn't tell which you meant.
    - Sorry, I still didn't catch which one. Its number will do.
  way_out: I'm not following, and that's my limit, not yours. Say “skip” to pass this question, “stop” to leave it for later, or “menu” for something else.
  way_out_required: I'm not following, and that's my limit, not yours. A plain “yes” or “no” will do. You can also stop here by closing the chat, or say “help” to reach a person.
  dont_know:
    - Not knowing is fine. {hint}
    - Not knowing is fine. A guess or a few words will do, or say “skip”.
  dont_know_which: That's fine. Pick whichever is closest, or say “skip”.
  left_blank: We'll leave that one blank.
  not_saved: I couldn't save that, so the message was not saved and we haven't moved on. Please send it again in a moment. If you need a person now, you can {call}.
  not_answered: Something went wrong on my side, so that was not saved and we haven't moved on. Please try again. If you need a person now, you can {call}.
  not_opened: I'm a program, not a person, and nobody watches this chat live. Something is wrong on my side and I can't open our conversation just now. If you need a person, you can {call}.

  # Speaking and listening
  voice_not_caught: I didn't catch that. Take your time, and say it again or type it.
  voice_not_caught_again: I didn't catch that either, and I'm sorry. It may help to come closer to the microphone. Typing always works, and “help” gives you a person to talk to.
  voice_doubtful: I'm not sure that I heard you right, and this one matters, so I'll ask again.
  voice_doubtful_again: I'm sorry, I still can't be sure what I heard. A few more words may help, or you can type it.
  voice_too_long: I can listen for {limit} minutes at a time, so I stopped there and took what I heard. You can tell me the rest after this.
  voice_repeat: Here it is again.
  voice_slower: I'll speak more slowly.
  voice_faster: I'll speak faster.
  voice_rate_limit: That's as far as my speed goes.
  voice_commands: At any point you can say “repeat that”, “slower”, “faster”, “what did you hear”, “scratch that”, “stop listening” or “help”.
  voice_read_back: "I heard: “{words}”. If that's wrong, say “scratch that”."
  voice_nothing_heard: There's nothing to read back just now.
  voice_wait: Take your time.
  voice_stop_listening: I've stopped listening.
  voice_idle: It's been quiet for a while, so I've stopped listening.
  voice_taken_back: Sorry, I misheard. I've taken that back.
  voice_too_late: I can't take that one back. Say “back” to answer the last question again, or just tell me what you meant.

  # Side questions
  help_lines: To talk to a person now, you can {call}, or {other_route}. If you or someone else is in immediate danger, call {emergency}.
  help_words: Here, you can say “safety plan” or “grounding” at any point. “Skip” passes a question, “back” returns to the last one, “stop” pauses, and “menu” lists the exercises.
  help_words_outside: Here, you can say “safety plan”, “grounding” or “breathing” at any point.
  may_skip: You can always say “skip”.
  am_i_real: >-
    I'm a program, not a person, and nobody watches this chat live. I'm not a therapist. Everything I say was written
    beforehand, and I choose among those lines from what you write. I have no feelings, and I can misread you.
  tells_nobody: I won't tell anyone. I can't contact your family, a school, the police or an ambulance, so who you tell is your choice.
  tells_clinician: >-
    What we say about your safety goes to {clinicians}, because you chose to share with them, and they may get an email
    that says only that something is waiting. It could be days before they read it, so please don't wait for them.
    I can't contact your family, a school, the police or an ambulance.
  privacy_stored: >-
    What you write is stored on the computer that runs Moodwell, and isn't sent anywhere else. Nobody watches live,
    but whoever runs that computer can read its database.
  privacy_period: >-
    On this Moodwell, entries and exercises are deleted after {person.keep_days} days. You can export a copy
    before then. A safety plan or staying-well plan is kept until you delete it.
  privacy_unstored: >-
    Nothing you write is being stored, and it isn't sent anywhere else. Nobody watches live. I keep your name, your
    set-up answers, when you were last here and, if we talk about your safety, a reminder to ask how you are.
  privacy_shared: >-
    You share with {clinicians}. They can read later what you chose to share, and any conversation about your safety.
    The Data page of the web app shows what that is, and each time they looked.
  privacy_unlinked: You've agreed to share with your clinician, but no clinician can see anything until you accept their invitation.
  privacy_unshared: You haven't agreed to share with a clinician.
  privacy_research: You've agreed to research use.
  privacy_no_research: You haven't agreed to research use.
  privacy_change: Say “settings” to change any of this.
  greeted: [Hello., Hi., Hello there.]
  greeted_at_home: [Hello. How are things?, Hi. What's on your mind?, Hello. How has today been?]
  no_medical_advice: I can't advise on medicines. Please ask a doctor or pharmacist, and talk to them before you stop or change anything. If you've taken too much, call {emergency} now.
  no_diagnosis: I can't tell you that, because a diagnosis takes a professional who can talk with you. If you're wondering, that's reason enough to see a doctor. The “PHQ-9” and “GAD-7” here give you scores to take along.
  no_advice: I don't know your life well enough to tell you what to do. “Problem solving” can help you work out a next step, “grounding” is for when it's all too much, and “help” shows where to reach a person.
  complaint:
    - I'm sorry this isn't helping. I'm a program with set lines, and sometimes that's not enough. “Menu” has other things to try, and “help” shows where to reach a person.
    - That's fair to say, and I'm sorry. If you'd like a person instead, say “help”.
  thanked: [You're welcome., "You're welcome. You did the work.", Any time.]
  go_on:
    - Go ahead, in your own words. Or say “check in” and I'll ask the questions.
    - Write as much or as little as you like. “Menu” shows the exercises.
  panic_reason: Panic is frightening, and it does pass. Bringing your attention to what's around you can help it ease.

  # Safety. The questions themselves are in flows/safety.yaml.
  safety_unclear:
    - It's all right not to have a clear answer.
    - It's all right if that's hard to answer.
    - That's all right. You don't have to be sure.
  safety_heard:
    - I've taken that in.
    - It isn't always a simple yes or no.
    - That helps me understand.
  safety_listening:
    - I've taken that in, and there's room for more.
    - Thank you for putting that into words.
    - It's good that you're saying this and not holding it alone.
    - That matters, and you can take your time with it.
  back_to_questions: There's something from earlier that I don't want to lose.
  local_lines: "I'll use the numbers for where you are ({country}). The emergency number is {emergency}. You can also {call}, or {other_route}."
  means_heard:
    - Please put distance between you and that, or ask someone to help you do it. If you feel close to acting, call {emergency}.
    - Having that within reach makes a bad moment more dangerous. Please get away from it or hand it to someone, and call {emergency} if you might act.
  means_left: You mentioned something that could hurt you. Please put it out of reach, or ask someone to keep it for now.
  panic_in_safety: That sounds like panic, which is frightening and does pass. Say “grounding” and we'll steady things first.
  panic_or_medical: If you have chest pain, or this is new to you and isn't easing, call {emergency}.
  medical_now: What you describe can be a medical emergency. Please call {emergency} now, and don't wait to see if it passes.

  # Once emergency care is needed, every reply has one of these.
  urge_overdose:
    - What you've taken still needs emergency care. Please call {emergency} now, or get someone to call for you.
    - Please call {emergency} now. “I've taken an overdose” is all you need to say, and treatment works best when it's early.
    - The call comes before anything we can do here. Please ring {emergency} and tell them what you took and when.
  urge_harmed:
    - You've told me that you've taken something or hurt yourself, and that needs emergency care. Please call {emergency} now.
    - Please call {emergency} now and tell them what has happened, or get someone to call for you.
  urge_medical:
    - Those signs need emergency care. Please call {emergency} now, or get someone to call for you.
    - Please call {emergency} now. They would far rather check and find nothing.
  urge_refused:
    - It's understandable not to want that. But how you feel now doesn't show whether you're safe, and waiting can do harm that can't be undone. Please call {emergency} now.
    - You won't be wasting anyone's time. If you can't face the call, show this chat to anyone nearby and ask them to ring {emergency} now.
  urge_worse:
    - That can be a sign that it's getting worse. Call {emergency} now. Don't go to sleep or stay on your own, and unlock the door if you can.
    - Please don't try to sleep it off. Call {emergency} this minute, or shout for someone. If you have to lie down, lie on your side.
  urge_waiting:
    - While help is on its way, unlock the door and keep someone with you if you can. If anything gets worse, call {emergency} at once.
    - Keep your phone close, and do what they've told you. If anything changes, or nobody comes, call {emergency}.
  in_care: That's the right place to be. Tell them everything that happened, and how you've been feeling.
  safety_left_acute: We can leave the questions, but please don't stay alone with this. Call {emergency} if you're in danger, or {call}. You can write here again at any moment.
  safety_goodbye: Before you go, if that goodbye means more than leaving this chat, please call {emergency} now, or {call}. This chat stays open.
  safety_left: We can leave those questions. If things get heavier, you can {call}, and in an emergency call {emergency}. “Help” and “safety plan” work here at any point.
  still_serious:
    - I'm taking that seriously, and you don't have to carry it alone. You can {call}.
    - That's a lot of pain to be in. A person can hear it better than I can, and you can {call}.
    - It matters that you said that. If speaking is too much, you can {other_route}.
  still_urgent:
    - What you're describing needs a person with you now. Please call {emergency}, or {call}.
    - Please don't wait on this. Call {emergency}, and go to where other people are if you can.
    - I can't send anyone to you, so please call {emergency} now. You can keep writing here while you do.
  aside_denial:
    - Thank you for being clear about that, and I'll take you at your word. Things can be hard without it coming to that, and that counts too.
    - Understood, and thank you for saying so. It doesn't have to be a crisis to deserve some care.
  aside_past:
    - Thank you for telling me about that time. It's a lot to have come through. If any of it starts to come back, tell me or say “help”.
    - That's a serious thing to have lived through. If it ever feels close again, say so here, and “safety plan” can help you be ready.
  aside_someone_else:
    - >-
      That's frightening when it's someone in your life, and it can shake you too. If they may be in danger
      now, call {emergency}. Otherwise, asking them directly and listening does help, and crisis lines support worried
      friends and family as well: you can {call}.
    - >-
      It's hard to carry that about another person, and it isn't yours to carry alone. For advice on helping them, or
      support for yourself, you can {call}. If they're in danger now, call {emergency}.
  aside_bereaved:
    - I'm so sorry. Losing someone to suicide is a grief of its own kind, often with questions that have no answer. If you want a person to talk to about it, you can {call}.
    - I'm sorry. There's no right way to grieve a death like that, and no timetable. Crisis lines are there for bereaved people too, and you can {call}.
  fallback_doubt: Some of what you wrote makes me think that you may not be safe. If that's so, please talk to a person now.
  fallback_suicide: Thank you for telling me. Thoughts of suicide are serious, and you deserve support from a person right now.
  fallback_self_harm: Thank you for telling me. Wanting to hurt yourself is a sign of real pain. If you're injured, please get medical care now.
  fallback_overdose: If you've taken too much of anything, call {emergency} now, even if you feel fine.
  fallback_abuse: Thank you for telling me. Nobody has the right to hurt or frighten you, and it isn't your fault.
  fallback_eating: Thank you for telling me. Struggling with food like this is serious and can be treated. Please tell a doctor soon, and today if you feel faint or have chest pain.
  fallback_harm_to_others: Thank you for telling me. If you might hurt someone, move away from them and from anything you could use.
  fallback_imminent: Please call {emergency} now. Get someone to be with you, and move away from anything that could cause harm.
  fallback_unsaved: I can't take this further just now, and that message was not saved. That's a fault on my side, so please don't wait for me.
  fallback_lines: You can {call}, or {other_route}. In immediate danger, call {emergency}. If there's someone you trust, tell them too.

  # Questionnaires
  safety_item_skipped: You passed over that last one, which is fine, and I won't take it as a no. If you do have thoughts like that, you can tell me, or {call}.
  score_none: Too many answers were left blank to give a fair score, so there isn't one this time. The answers you gave still count.
  score_total: Your score is {result.total} out of {result.maximum}.
  score_band: That's in the range called “{result.band}”. It describes a stretch of time, not you, and it isn't a diagnosis.
  score_prorated: It's an estimate, worked out from the questions you answered.
  score_better: Last time it was {result.previous}. That's a real improvement, more than chance would explain.
  score_same: Last time it was {result.previous}. That's close enough to count as about the same.
  score_worse: Last time it was {result.previous}, so things have got harder, by more than chance would explain. That's not a failure. Please tell a doctor or therapist about it.
  score_case: At this level many people find it helps to talk to a doctor or therapist, alongside any practice here.
