# The crisis protocol. `cause` says how it was reached. An unclear or skipped answer is `unknown`, never no.
# Setting `needs` starts or ends an emergency, in which every reply presses for care.
# The five ASQ questions are the National Institute of Mental Health's, and their wording must not change.
id: safety
title: Safety
kind: flow
why: I ask directly because your safety matters more than any exercise, and asking doesn't make things worse. Your answer doesn't call anyone out to you. Ask “who can see this?” to hear who could read it later.
takes: [concern, cause, has_means, means_mentioned]
steps:
  - {type: jump, when: {cause: medical}, next: medical}
  - {type: jump, when: {cause: follow_up, person.emergency: given}, next: care}
  - {type: jump, when: {cause: [follow_up, after_unclear]}, next: since}
  - {type: jump, when: {person.emergency: given}, next: tell_them}
  - {type: jump, when: {cause: again}, next: again}
  - {type: jump, when: {concern: self_harm}, next: self_harm}
  - {type: jump, when: {concern: overdose}, next: overdose}
  - {type: jump, when: {concern: abuse}, next: abuse}
  - {type: jump, when: {concern: eating}, next: eating}
  - {type: jump, when: {concern: harm_to_others}, next: others}
  - {type: jump, when: {cause: imminent}, next: imminent}
  - {type: jump, when: {cause: [disclosure, questionnaire]}, next: suicide}
  - {type: jump, when: {cause: means}, next: means_named}
  - {type: jump, when: {cause: safety_plan}, next: in_plan}
  - {type: jump, when: {cause: doubt}, next: direct}

  # One calm question
  - {id: routine, type: yes_no, denial_is_no: true, otherwise: unknown, ask: "There's one question that I ask everyone. In the past few weeks, have you had thoughts of suicide?"}
  - {type: jump, when: {routine: "yes"}, next: suicide}
  - {type: say, when: {routine: "no"}, text: "Thank you. If that ever changes, you can tell me plainly.", next: put_away}
  - {type: jump, next: once_more}
  - id: direct
    type: yes_no
    denial_is_no: true
    otherwise: unknown
    ask:
      - Before we go on, I want to check on you, because of something you wrote. Are you having thoughts of suicide?
      - I may be misreading you, but it's better to ask. Are you thinking about ending your life?
      - Sometimes people who write that are thinking about suicide. Are you thinking about suicide?
  - {type: jump, when: {direct: "yes"}, next: suicide}
  - {type: jump, when: {direct: "no"}, next: cleared}
  - id: once_more
    type: yes_no
    denial_is_no: true
    otherwise: unknown
    ask: I'd like to be sure that I understand, because it matters. Have there been moments lately when you wished you were dead, or thought about ending your life?
  - {type: jump, when: {once_more: "yes"}, next: suicide}
  - {type: set, when: {once_more: unknown}, values: {concern: suicide}, next: unsure}
  - {id: cleared, type: set, values: {cleared: "yes"}}
  - {type: say, text: [Thank you for telling me. I'd rather ask than miss it., "Thank you. If that changes, you can say so at any point."]}
  # A no is believed, and the means are still safer elsewhere.
  - id: put_away
    type: say
    when: {means_mentioned: given}
    text: >-
      You did mention something that could hurt you. While things are this hard, it's safer out of reach, because a bad
      moment can come quickly. Ask someone to keep it or lock it away, and a pharmacy will take back spare medicines. If
      thoughts of using it come, you can {call}, or ring {emergency}.
  - {type: jump, next: end}
  - {id: unsure, type: say, text: "If any part of the answer is yes, you don't have to be certain to get support. You can {call}, or {other_route}."}
  - {type: say, when: {means_mentioned: given}, text: "You also mentioned something that could hurt you. Please put it out of reach, or ask someone to keep it for now."}
  - {type: jump, next: open_talk}
  - {id: in_plan, type: yes_no, denial_is_no: true, otherwise: unknown, ask: "That's the kind of thing a safety plan is for. So that I don't miss anything, are you having those thoughts today?"}
  - {type: jump, when: {in_plan: "no"}, next: cleared}
  - {type: jump, when: {in_plan: unknown}, next: unsure}

  # Thoughts of suicide
  - {id: suicide, type: set, values: {concern: suicide, confirmed: "yes"}}
  - {type: say, when: {cause: questionnaire}, text: "Thank you for answering that last one honestly. It matters more than the score, so let's stay with it."}
  - type: say
    when: {cause: [routine, doubt, disclosure, safety_plan, follow_up, after_unclear, again, imminent, means]}
    text:
      - Thank you for telling me. That's a lot of pain to be carrying, and it's right to say it.
      - It can take a lot to say that, and I'm taking it seriously.
  - type: say
    when: {means_mentioned: given}
    text: >-
      You mentioned something that you could hurt yourself with. Please get away from it, or ask someone to keep it for
      you. If you feel close to acting, call {emergency}.
  - {type: say, text: "You can {call}, or {other_route}. I'd like to ask a few short questions, to see what would help most."}
  - {id: asq_1, type: yes_no, otherwise: unknown, ask: "In the past few weeks, have you wished you were dead?"}
  - {id: asq_2, type: yes_no, otherwise: unknown, ask: "In the past few weeks, have you felt that you or your family would be better off if you were dead?"}
  - {id: asq_3, type: yes_no, denial_is_no: true, otherwise: unknown, ask: "In the past week, have you been having thoughts about killing yourself?"}
  - {id: asq_4, type: yes_no, otherwise: unknown, ask: "Have you ever tried to kill yourself?"}
  - {type: jump, when: {cause: questionnaire, asq_1: "no", asq_2: "no", asq_3: "no", asq_4: "no"}, next: all_no}
  - id: asq_5
    type: yes_no
    denial_is_no: true
    also_no: [not right now, not now, not at the moment]
    otherwise: unknown
    ask: Are you having thoughts of killing yourself right now?
  - {type: jump, when: {asq_1: "no", asq_2: "no", asq_3: "no", asq_4: "no", asq_5: "no"}, next: all_no}
  - {type: jump, when: {asq_5: "no"}, next: planning}
  - {id: acute, type: set, values: {acute: "yes", concern: suicide, confirmed: "yes"}}
  - type: say
    text:
      - >-
        Please get a person with you now. If you might act on these thoughts, call {emergency}. To talk it through, you
        can {call}, or {other_route}. I can't send anyone to you.
      - >-
        This is the time for a real person, and I can't send one. Call {emergency} if you could act on it. You can also
        {call}, or {other_route}.
  - {id: own_plan, type: recall, fact: previous, modules: safety_plan}
  - type: say
    text: |-
      From your own safety plan:
      What you can do alone: {own_plan.alone}
      People and places that take your mind off it: {own_plan.distractions}
      People to ask for help: {own_plan.people}
      Professionals: {own_plan.professionals}
      Making things safer: {own_plan.surroundings}
  - {type: say, text: "Move away from anything you could hurt yourself with. This chat stays open, and you can say “grounding” or “safety plan” at any point."}
  - {type: jump, when: {cause: imminent}, next: harmed}
  - {id: planning, type: yes_no, yes_if: [means_known, plan_made, time_set], otherwise: unknown, ask: "Have you made a plan for how or when you would end your life?"}
  - {type: jump, when: {planning: "no", acute: missing}, next: support}
  - {id: intent, type: yes_no, yes_if: [intent, time_set], otherwise: unknown, ask: "Do you intend to act on these thoughts?"}
  - {type: jump, when: {intent: "no"}, next: means}
  - {type: say, when: {acute: given}, text: "If any part of you means to, please don't wait. Calling {emergency} is the right thing to do, and you won't be wasting anyone's time.", next: means}
  - {type: set, values: {acute: "yes"}}
  - type: say
    text: If any part of you means to, this is urgent, even if the thoughts are quieter at this moment. Please call {emergency} or go to an emergency department today. “Grounding” and “safety plan” are here meanwhile.
    next: means
  - {id: imminent, type: say, text: "Thank you for telling me. Your life may be in danger, and that comes before anything else.", next: acute}
  - {id: means_named, type: set, values: {confirmed: "yes"}}
  - type: say
    text: >-
      Thank you for telling me. With how you've been feeling, that is a danger to you. Please keep away from it, or ask
      someone to take it out of the house today. A pharmacy will take medicines back. If you feel close to acting, call {emergency}.
  - {id: would_use, type: yes_no, denial_is_no: true, otherwise: unknown, ask: "Are you thinking of ending your life that way?"}
  - {type: jump, when: {would_use: "no"}, next: support}
  - {type: jump, next: acute}
  - {id: harmed, type: yes_no, otherwise: unknown, ask: "Have you already taken something or hurt yourself?"}
  - {type: say, when: {harmed: "yes"}, text: "Call {emergency} now, even if you feel all right. Unlock the door if you can, and tell them what happened."}
  - {type: set, when: {harmed: "yes"}, values: {needs: harmed}, next: care}
  - {type: say, when: {harmed: unknown}, text: "If you have, call {emergency} now, even if you feel all right. Unlock the door if you can, and tell them what happened."}
  - {id: means, type: yes_no, when: {has_means: missing}, yes_if: [means_known, means_here, means_at_hand], otherwise: unknown, ask: "Is there anything within your reach that you could use to end your life?"}
  - {type: say, when: {means: unknown}, text: "If anything does come to mind, hand it to someone or put it where it's hard to get at. Distance gives an urge time to pass."}
  - {type: jump, when: {means: ["no", unknown]}, next: after_means}
  - {type: say, text: "Please put distance between you and it. Hand it to someone, lock it away, or go somewhere else. The strongest urges often pass, and distance gives them time to."}
  - {id: after_means, type: jump, when: {acute: missing}, next: support}
  - id: company
    type: yes_no
    also_no: [no one, nobody, there's no one, there's nobody, i have no one, i'm alone]
    otherwise: unknown
    ask: Is there someone who could be with you now, in person or on the phone?
  - type: say
    when: {company: "yes"}
    text: Please contact them now. You could say, “I'm not safe on my own tonight. Can you be with me?” A crisis worker or doctor can help you both with what comes next.
    next: open_talk
  - type: say
    text: Then let a crisis worker be that person. You can {call}. “I'm thinking about suicide” is all you need to say. Being near other people helps too, even a neighbour.
    next: open_talk
  - id: all_no
    type: say
    text: >-
      Thank you for going through those. Whatever lay behind it is still worth telling someone you trust, and a doctor or
      therapist. “Safety plan” and “grounding” are here at any point, and if anything changes you can tell me plainly.
    next: end
  - id: support
    type: say
    text:
      - >-
        Thank you for answering those. Thoughts like these can ease with the right help. Please tell someone you trust,
        and a doctor or therapist in the next few days. If the thoughts get stronger, call {emergency}.
      - >-
        Thank you for going through that. Two things help most: telling a person who cares about you, and seeing a doctor
        or therapist soon. If it ever feels urgent, call {emergency}.
    next: open_talk

  # Self-harm
  - {id: self_harm, type: jump, when: {cause: [disclosure, imminent]}, next: hurting}
  - id: ask_self_harm
    type: yes_no
    otherwise: unknown
    ask: [I want to check something you wrote. Have you been hurting yourself or wanting to?, "It's better to ask than guess. Are you thinking of hurting yourself?"]
  - {type: jump, when: {ask_self_harm: "no"}, next: cleared}
  - {type: jump, when: {ask_self_harm: unknown}, next: unsure}
  - {id: hurting, type: set, values: {concern: self_harm, confirmed: "yes"}}
  - type: say
    text: Thank you for telling me. Hurting yourself, or wanting to, usually means that something has become too much, and it's nothing to be ashamed of. You can {call}, or {other_route}.
  - {type: say, when: {cause: imminent}, text: "If you're bleeding heavily or could be badly hurt, call {emergency} now. Put down what you were using, and go to where someone else is."}
  - {type: set, when: {cause: imminent}, values: {acute: "yes"}}
  - id: injured
    type: yes_no
    also_no: [it's not deep, they're not deep, it isn't bad, it's just a scratch, just a scratch, just scratches, it's healed]
    otherwise: unknown
    ask: Do you have an injury now that might need medical care?
  - {type: say, when: {injured: "no"}, text: "Keep any wound clean and covered, and have it seen if it gapes, or turns hot or swollen."}
  - {type: say, when: {injured: unknown}, text: "If you're unsure about an injury, have it seen today. If it won't stop bleeding, or you feel faint, call {emergency}."}
  - {type: say, when: {injured: "yes"}, text: "Please have it seen today. If it's deep, won't stop bleeding, or you feel faint, call {emergency}. You deserve the same care as anyone else."}
  - {id: also_suicide, type: yes_no, denial_is_no: true, otherwise: unknown, ask: "Are you also having thoughts of suicide?"}
  - {type: jump, when: {also_suicide: ["yes", unknown]}, next: suicide}
  - type: say
    text: Urges tend to rise and then fall. Putting what you'd use out of reach, and being near someone, makes one easier to outlast. Please tell a person you trust, and a doctor or therapist.
    next: open_talk

  # Overdose
  - {id: overdose, type: jump, when: {cause: [disclosure, imminent]}, next: poisoned}
  - {id: ask_overdose, type: yes_no, otherwise: unknown, ask: "I want to check something you wrote. Have you taken more of a medicine, drug or drink than is safe, or are you about to?"}
  - {type: jump, when: {ask_overdose: "no"}, next: cleared}
  - {id: taken, type: yes_no, also_no: not yet, otherwise: unknown, ask: "If you have, call {emergency} now. Have you already taken it?"}
  - {type: jump, when: {taken: ["yes", unknown]}, next: poisoned}
  - {type: set, values: {confirmed: "yes"}}
  - {type: say, text: "Please don't take it. Put it out of reach or hand it to someone. You can {call}.", next: also_suicide}
  - {id: poisoned, type: set, values: {confirmed: "yes", acute: "yes", needs: overdose}}
  - type: say
    text: >-
      Please call {emergency} now, even if you feel fine, because some overdoses do their harm hours later. Don't take any
      more or make yourself sick. Keep the packet to show them, and get someone to stay with you.
  - {type: say, text: "Once you've called, there's also someone to talk to. You can {call}."}
  - {id: on_purpose, type: yes_no, denial_is_no: true, otherwise: unknown, ask: "Make the call first. Are you having thoughts of ending your life?"}
  - {type: say, when: {on_purpose: "no"}, text: "Thank you. An accidental overdose needs a doctor just as quickly.", next: care}
  - {id: tell_them, type: set, values: {confirmed: "yes", acute: "yes"}}
  - type: say
    text:
      - Whatever led to this, you deserve care and not blame. Tell them how you've been feeling too, and move away from anything that could hurt you.
      - That matters, and the people who come can help with it too. Please tell them what you've told me.
    next: care

  # A medical emergency. It is none of the six concerns, so it is not recorded as one.
  - {id: medical, type: say, text: "What you describe can be a medical emergency, and I can't judge that. Please call {emergency} now, and don't wait to see if it passes."}
  - {id: happening, type: yes_no, otherwise: unknown, ask: "Is it happening right now?"}
  - {type: say, when: {happening: "no"}, text: "Even if it has passed, please get medical advice today, and call {emergency} if it comes back.", next: end}
  - {type: say, text: "Call {emergency} before anything else. Unlock the door, get someone to help, and don't drive yourself."}
  - {type: set, values: {acute: "yes", needs: medical}}

  # Until the person has emergency care, no exercise is offered
  - id: care
    type: choice
    when: {person.emergency: given}
    ask: [Have you been able to call?, Where do things stand now?]
    next: care_left
    options:
      - {key: called, label: Help is on its way, synonyms: ["yes", i have, i've called, i called], once: true, next: called}
      - {key: not_yet, label: Not yet, synonyms: ["no", i haven't], once: true, next: care}
      - {key: seen, label: A doctor has seen me, once: true, say: "Good. Tell them how you've been feeling too, if you haven't.", next: cared_for}
      - key: mistaken
        label: You misunderstood me
        synonyms: [i haven't taken anything, i didn't take anything, i didn't take them, i haven't taken them]
        once: true
        say: I'm sorry, and thank you for saying so. If there's any doubt at all, call {emergency}.
        next: cared_for
      - {key: leave, label: Carry on, detail: go back to what we were doing, synonyms: ["no", skip, resume, continue]}
  - {id: cared_for, type: set, values: {needs: nothing}}
  - {type: jump, when: {cause: medical}, next: end}
  - {type: jump, next: open_talk}
  - {id: called, type: set, values: {needs: waiting}, next: care}
  - {id: care_left, type: jump, next: end}

  # Abuse
  - {id: abuse, type: jump, when: {cause: [disclosure, imminent]}, next: abused}
  - id: ask_abuse
    type: yes_no
    otherwise: unknown
    ask: [I want to check something you wrote. Is someone hurting or threatening you?, "It's better to ask than guess. Is anyone hurting you, or making you afraid?"]
  - {type: jump, when: {ask_abuse: "no"}, next: cleared}
  - {type: jump, when: {ask_abuse: unknown}, next: unsure}
  - {id: abused, type: set, values: {confirmed: "yes"}}
  - {type: set, when: {cause: imminent}, values: {acute: "yes"}}
  - type: say
    when: {cause: imminent}
    text: Please call {emergency} now. Get out, or behind a door that locks, if you can do it safely. If you can't speak, call anyway and stay on the line. None of this is your fault.
    next: abuse_services
  - type: say
    text: What you've described is serious. Nobody has the right to hurt, force or frighten you, and it is not your fault. If you're in danger, call {emergency}. To talk to someone, you can {call}.
  - {id: in_danger, type: yes_no, also_no: [not right now, not now, not at the moment], otherwise: unknown, ask: "Are you in danger from them right now?"}
  - {type: set, when: {in_danger: "yes"}, values: {acute: "yes"}}
  - {type: say, when: {in_danger: ["yes", unknown]}, text: "If you might be, please call {emergency} as soon as it's safe to. Get to a place with other people or a way out, if you can."}
  - {id: abuse_services, type: jump, when: {person.young: "no"}, next: adult_services}
  - type: say
    text: >-
      You can {young_line}. A teacher, a school nurse or a doctor can also get you protection, and “I'm not safe” is enough
      to start with. If the person could see this device, use another one.
    next: open_talk
  - id: adult_services
    type: say
    text: >-
      Abuse services help whether it's happening now or was long ago, and won't make you decide anything. findahelpline.com
      lists them by country. A doctor, or someone you trust, can help too. If the person could see this device, use another
      one, and say “settings” to delete what is stored here.
    next: open_talk

  # Eating
  - {id: eating, type: jump, when: {cause: [disclosure, imminent]}, next: not_eating}
  - {id: ask_eating, type: yes_no, otherwise: unknown, ask: "I want to check something you wrote. Have you been going without food, bingeing or making yourself sick, in a way that's hard to stop?"}
  - {type: jump, when: {ask_eating: "no"}, next: cleared}
  - {type: jump, when: {ask_eating: unknown}, next: unsure}
  - {id: not_eating, type: set, values: {confirmed: "yes"}}
  - type: say
    text: Thank you for telling me. Struggling with food like this is serious at any weight, and it isn't about willpower. It can be treated, and a doctor is the place to start. To talk now, you can {call}.
  - {id: unwell, type: yes_no, otherwise: unknown, ask: "Have you had any fainting, chest pain, an uneven heartbeat or blood when you're sick?"}
  - {type: say, when: {unwell: ["yes", unknown]}, text: "Any of those needs a doctor today. If it's happening now, call {emergency}."}
  - type: say
    text: Please see a doctor soon, even if part of you says that it isn't bad enough, and tell someone you trust. findahelpline.com lists eating disorder lines by country.
    next: open_talk

  # Harm to others
  - {id: others, type: jump, when: {cause: [disclosure, imminent]}, next: violent}
  - {id: ask_others, type: yes_no, otherwise: unknown, ask: "I want to check something you wrote. Are you thinking about really hurting someone?"}
  - {type: jump, when: {ask_others: "no"}, next: cleared}
  - {type: jump, when: {ask_others: unknown}, next: unsure}
  - {id: violent, type: set, values: {confirmed: "yes"}}
  - type: say
    text: Thank you for saying it here. I can't help with hurting anyone, but I can help you get through this without it. If someone is in danger, call {emergency}. Crisis lines take these calls too, and you can {call}.
  - {type: set, when: {cause: imminent}, values: {acute: "yes"}, next: step_away}
  - {id: might_act, type: yes_no, otherwise: unknown, ask: "Do you think you might act on it?"}
  - {type: set, when: {might_act: "yes"}, values: {acute: "yes"}}
  - {type: jump, when: {might_act: "no"}, next: only_a_thought}
  - id: step_away
    type: say
    text: Move away from that person, and from anything you could use, and don't drink or drive. If a child is in your care, put them somewhere safe first. Then call {emergency} and say what you told me.
    next: open_talk
  - id: only_a_thought
    type: say
    text: A thought is not an act, and unwanted ones are more common than people admit. A doctor or therapist can help with them, and so can telling someone you trust.
    next: open_talk

  # The same concern, later in the same visit
  - {id: again, type: set, values: {confirmed: "yes"}}
  - type: say
    text:
      - It's come up again, and it matters just as much this time. You can {call}.
      - This is still with you, and it's right to keep saying so. You can {call}, or {other_route}.
      - I haven't forgotten what you told me earlier. A person is there if you want one, and you can {call}.
  - id: stronger
    type: yes_no
    otherwise: unknown
    ask: [Has it become stronger or more urgent since I asked?, Are you in more danger now than when we spoke about it?, Is it getting harder to stay safe?]
  - {type: jump, when: {stronger: ["yes", unknown], concern: suicide}, next: acute}
  - {type: say, when: {stronger: ["yes", unknown]}, text: "Then please don't wait. Call {emergency} if anyone is in danger, and get someone to be with you.", next: open_talk}
  - type: say
    text:
      - Thank you. “Grounding” and “safety plan” are here if it builds, and you can tell me again as often as you need to.
      - All right. If that changes, say so straight away.
    next: put_away

  # The next visit
  - id: since
    type: choice
    otherwise: unknown
    ask: Last time, we talked about your safety. Before anything else, how have you been since?
    options:
      - {key: better, label: Better, synonyms: [good, fine, okay, a bit better, much better, all right], contains: better}
      - {key: same, label: About the same, synonyms: [same, no different, no change, still bad, not great], contains: [the same, no better, not better, not any better, not much better]}
      - {key: worse, label: Worse, synonyms: [bad, awful, terrible, not good, much worse], contains: worse}
  - {type: say, when: {since: better}, text: That's good to hear.}
  - {type: say, when: {since: [same, worse]}, text: "I'm sorry it's still so hard. Coming back was a good thing to do. Remember that you can {call}."}
  - {type: jump, when: {concern: [abuse, eating, harm_to_others]}, next: safe_today}
  - {id: checked, type: yes_no, when: {concern: overdose}, otherwise: unknown, ask: "Has a doctor checked you since we spoke about an overdose?"}
  - type: say
    when: {checked: ["no", unknown]}
    text: If you took too much, please be seen today, even if you feel well, because the harm can show days later. Go to an emergency department, or call {emergency}.
  - {id: today, type: yes_no, also_no: not today, otherwise: unknown, ask: "Are you having thoughts of suicide, or of hurting yourself, today?"}
  - {type: jump, when: {today: "yes", concern: self_harm}, next: hurting}
  - {type: jump, when: {today: "yes"}, next: suicide}
  - {type: jump, when: {today: unknown}, next: unsure}
  - {type: jump, next: settled}
  - {id: safe_today, type: yes_no, otherwise: unknown, ask: "Are you, or is anyone else, in danger today?"}
  - {type: say, when: {safe_today: ["yes", unknown]}, text: "If so, please call {emergency} now. You can also {other_route}.", next: open_talk}
  - {id: settled, type: set, when: {since: [better, same, unknown]}, values: {cleared: "yes"}}
  - {type: say, text: "Thank you. It's still worth telling a doctor or someone you trust, if you haven't yet. “Help” and “safety plan” are always here.", next: put_away}

  # The conversation stays open for as long as the person wants, after any questions that were interrupted
  - {id: open_talk, type: jump, when: {person.questions_waiting: "yes"}, next: end}
  - id: stay
    type: choice
    ask:
      - We can stay with this as long as you need. Write whatever you want to, or choose what comes next.
      - You can keep writing to me, or choose what comes next.
      - Say more if you'd like to. When you're ready, we can carry on.
    otherwise: listen
    options:
      - {key: grounding, label: Grounding, detail: steady yourself with what's around you, once: true}
      - {key: plan, label: Safety plan, detail: "see yours, or make one", once: true}
      - {key: listen, label: Keep talking, synonyms: [talk], once: true}
      - key: leave
        label: Carry on
        detail: go back to what we were doing
        synonyms: ["no", nothing, skip, resume, continue, go back to the exercise, i'm ok, i'm okay now, i'm fine, i'm safe]
  - {type: run, when: {stay: grounding}, module: grounding, next: stay}
  - {type: run, when: {stay: plan}, module: safety_plan, next: stay}
  - {type: jump, when: {stay: leave}, next: leaving}
  - id: listen
    type: text
    optional: true
    suggestions: [Grounding, Safety plan, Carry on]
    ask: [What's weighing on you most? Say as much or as little as you want., "What else would you like to say about it?", "Go on, if there's more."]
  - {type: jump, when: {listen: missing}, next: stay}
  - id: listen_more
    type: text
    optional: true
    suggestions: [Grounding, Safety plan, Carry on]
    ask: [What is the hardest part at the moment?, What has that been like for you?, What do you wish someone understood about it?]
  - {type: jump, when: {listen_more: missing}, next: stay}
  - id: listen_people
    type: text
    optional: true
    suggestions: [Grounding, Safety plan, Carry on]
    ask: [Who could you share some of this with? A crisis worker counts., "If you sent one message to one person, who would it be?"]
  - id: listen_next
    type: text
    optional: true
    suggestions: [Grounding, Safety plan, Carry on]
    ask: [What would make the next hour a little easier?, "What has helped you get through a bad stretch before, even a little?"]
    next: stay
  - {id: leaving, type: say, when: {acute: given}, text: "All right. Please still reach a person today, and call {emergency} if you're in danger.", next: end}
  - {type: say, text: "All right. You can bring this up again at any point."}
