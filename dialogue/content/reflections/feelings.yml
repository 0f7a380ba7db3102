# Lines for each family of feelings.
#   follow  comes after the feeling has been named, and fits past and present alike
#   sounds  offers a feeling that only the model has heard, so it is always put as an impression
sad:
  sounds: |
    That sounds sad.
    That sounds upsetting.
    It sounds as though there's real sadness in that.
    It sounds as though that got you down.
    That seems a sad thing to be left with.
    That sounds disheartening.
  follow: |
    Sadness usually means that something mattered.
    There's no need to hurry a feeling like that along.
    A feeling like that can make everything else heavier.
    You don't have to talk yourself out of it.
    It deserves some gentleness.
    That kind of ache takes its own time.
    It's all right for it to hurt.
    Sadness can be tiring in its own right.
upset:
  follow: |
    It can take a while to settle after something gets to you.
    It clearly matters to you.
    A reaction like that deserves some room.
    It's hard to carry on as usual when something has shaken you.
    You don't have to brush it off.
low:
  follow: |
    A feeling like that can make ordinary things an effort.
    It can be hard to see past it from the inside.
    You don't have to justify it.
    It can cast a shadow over everything else.
    It takes something to put that into words.
    That's a heavy way to feel.
    It's worth going easy on yourself.
    A feeling like that can be hard to shake.
heartbroken:
  follow: |
    Pain like that shows how much it meant.
    Something that deep doesn't pass on a schedule.
    That can knock the ground from under you.
    There's no quick way through a hurt that size.
    It's as big as it feels.
hopeless:
  follow: |
    It's exhausting when you can't see a way forward.
    That's one of the hardest feelings to sit with.
    You don't have to find the whole way out at once.
    It's hard when nothing you do seems to move things.
    A feeling like that shouldn't have to be carried alone.
    Saying it out loud takes effort.
lonely:
  sounds: |
    That sounds lonely.
    It sounds as though you've been short of company.
    That sounds isolating.
    There seems to be some loneliness in that.
  follow: |
    Wanting people close is about as human as it gets.
    Loneliness can ache in a very real way.
    It can make the hours feel long.
    It isn't a sign that something is wrong with you.
    Going without connection is hard on anyone.
    It's a feeling many people have and few mention.
hurt:
  follow: |
    It stings to be treated as though you don't count.
    That kind of hurt can linger.
    It's natural to want better from people.
    Things like that cut deeper when the person matters.
    Wanting to be treated with care isn't asking too much.
anxious:
  sounds: |
    That sounds nerve-racking.
    That sounds worrying.
    It sounds as though that's an anxious thing to face.
    That sounds like it could put anyone on edge.
    There seems to be some worry in that.
    That sounds unsettling.
  follow: |
    Worry can take up a great deal of room.
    Not knowing how things will go is hard to sit with.
    It's tiring to be on alert.
    Nerves often gather around the things that matter.
    A feeling like that can get into the body as well as the mind.
    It's hard to settle when your mind keeps running ahead.
    That can make it difficult to think about anything else.
    Uncertainty is uncomfortable for almost everyone.
    It uses up energy, even when nothing shows on the outside.
    Telling yourself to relax rarely does the trick.
afraid:
  sounds: |
    That sounds frightening.
    That sounds scary.
    That sounds alarming.
    It sounds as though that could really shake a person.
    That sounds unnerving.
  follow: |
    Fear can take over the whole body.
    It can take a while to feel steady after a fright.
    Fear is a hard thing to sit with.
    Fear like that is hard to reason with.
    There's nothing weak about being frightened.
    It's hard to think clearly with the alarm going.
stressed:
  follow: |
    Pressure like that leaves little room to breathe.
    It's hard to switch off under that kind of load.
    There's only so much one person can hold at a time.
    Stress has a way of spilling into everything.
    That can make even small things feel like too much.
    Being stretched like that is tiring.
    It doesn't all have to be dealt with at once.
    Anyone's reserves run down under enough strain.
angry:
  follow: |
    Anger often means that a line was crossed.
    A feeling that strong can take time to cool.
    It takes a lot of energy to carry that.
    You're allowed to be angry.
    It's hard to think about much else when you feel that strongly.
    Anger usually points at something you care about.
annoyed:
  sounds: |
    That sounds frustrating.
    That sounds really annoying.
    That sounds maddening.
    It sounds as though that got under your skin.
    That sounds exasperating.
    That sounds like enough to make a person cross.
  follow: |
    Things like that can wear your patience thin.
    It's hard to let go of something that grates.
    Frustration builds when things won't go as they should.
    It can help to get that off your chest.
    That sort of thing can sour a whole day.
    Patience has its limits.
    Irritation can be surprisingly draining.
guilty:
  sounds: |
    It sounds as though that weighs on your conscience.
    It sounds as though you feel bad about that.
    There seems to be some regret in that.
    That sounds like something you wish had gone differently.
  follow: |
    Guilt can be a heavy thing to carry around.
    That it bothers you says something about what you value.
    It isn't easy to look at something like that honestly.
    Regret has a way of replaying things.
    One moment isn't the whole of who you are.
ashamed:
  follow: |
    Shame makes people want to hide, so it takes something to say it.
    That's one of the most painful feelings there is.
    Feeling that way isn't a verdict on who you are.
    A feeling like that can linger long after the moment.
    You won't be judged for it here.
embarrassed:
  sounds: |
    That sounds embarrassing.
    That sounds like an awkward moment.
    That sounds like the kind of moment that makes you wince.
    It sounds as though that left you feeling exposed.
  follow: |
    Moments like that can replay long after they're over.
    It's uncomfortable to feel on show.
    Nearly everyone has a moment like that, not that it helps at the time.
    That kind of thing can make you want to disappear for a bit.
    The sting of it can outlast the moment.
disappointed:
  sounds: |
    That sounds disappointing.
    That sounds like a letdown.
    It sounds as though you'd hoped for better.
    That sounds deflating.
  follow: |
    It hurts when things fall short of what you hoped.
    A letdown can take the wind out of you.
    It's natural to mind when you'd hoped for more.
    It can take a while to adjust to how things turned out.
    The hope was real, so the drop is too.
jealous:
  sounds: |
    It sounds as though the comparison stings.
    That sounds like it could stir up some envy.
    It sounds as though that touches something you want too.
  follow: |
    That feeling often points to something you want or fear losing.
    It's a very human feeling, and not an easy one to admit.
    Comparison can really sting.
    Feeling it doesn't make you a bad person.
disgusted:
  sounds: |
    That sounds revolting.
    That sounds really off-putting.
    That sounds hard to stomach.
    That sounds thoroughly unpleasant.
  follow: |
    A reaction that strong can be hard to shake.
    Some things are just hard to stomach.
    It's natural to recoil from something like that.
    That sort of thing can stay with you longer than you'd like.
tired:
  follow: |
    Everything takes more effort on an empty tank.
    Tiredness can colour how everything else looks.
    Needing rest isn't a failing.
    It's hard to be at your best when you're running low.
    Low energy makes even simple things slow going.
    It's fair to ask a little less of yourself at such times.
    Being worn down can fray your mood as well.
    The body has its ways of asking for a break.
    Keeping going like that takes something.
    Hours can feel long without the energy for them.
    Rest counts as something worth doing.
    Patience and focus are often the first things to go.
    There's only so far anyone can run on reserves.
    That kind of weariness is easy to underrate.
flat:
  follow: |
    It's hard to get going when nothing pulls you.
    Flatness can be as wearing as a sharper feeling.
    Time can drag in that state.
    It isn't laziness when the spark is missing.
    That can drain the colour out of things.
    It's a difficult state to push against.
unwell:
  follow: |
    It's hard to feel like yourself when your body is struggling.
    Being under par makes everything more of an effort.
    Mood often dips along with the body.
    It's fair to go slowly.
    That can make a day feel very long.
confused:
  follow: |
    It's uncomfortable when things won't come clear.
    You don't have to have it all worked out.
    It's tiring when your mind can't find a footing.
    Clarity sometimes takes longer than you would like.
happy:
  sounds: |
    That sounds like a happy thing.
    It sounds as though there's real joy in that.
    That sounds delightful.
    That sounds like a real pleasure.
  follow: |
    That's a feeling worth making room for.
    Times like that are worth remembering.
    It's worth noticing what helped bring that about.
    A good mood can make everything a little lighter.
    That deserves to be enjoyed.
    It's good when things feel that way.
    It's good to catch a feeling like that in words.
    That's something to come back to on a greyer day.
calm:
  sounds: |
    That sounds peaceful.
    It sounds as though there's some contentment in that.
    That sounds settled.
    That sounds quietly satisfying.
  follow: |
    Quiet feelings like that are easy to overlook.
    A bit of ease can go a long way.
    Simple satisfaction is worth having.
    It's good when nothing needs to be different for a while.
    Mind and body both get a rest at times like that.
    Not every good feeling has to be a loud one.
    It's worth knowing what helps you settle.
    There's a lot to be said for an even keel.
    That leaves some room to breathe.
    Ease like that can be restoring.
excited:
  sounds: |
    That sounds exciting.
    It sounds as though there's a real buzz about that.
    That sounds like something to get excited about.
    Your enthusiasm seems to come through.
  follow: |
    That kind of buzz is a pleasure in itself.
    It's good to have something that lights you up.
    Excitement like that can carry you along.
    It clearly means a lot to you.
    That energy comes through in your words.
energetic:
  follow: |
    Things come easier with some fuel in the tank.
    It's good to have some momentum.
    It's worth noticing what gives you that drive.
    That can make a real difference to a day.
    Energy like that is good to have on your side.
proud:
  sounds: |
    That sounds like something to be proud of.
    It sounds as though there's some pride in that.
    That sounds like a proud moment.
  follow: |
    That's worth taking a moment over.
    Pride like that deserves its place.
    It's good to give credit where it's due.
    That's a feeling to keep hold of.
grateful:
  sounds: |
    It sounds as though you really appreciate that.
    That sounds like something to be thankful for.
    There seems to be real gratitude in that.
  follow: |
    It's good to notice what you value.
    Appreciating something can make it last longer.
    That's a warm thing to carry with you.
    It sounds as though you don't take it for granted.
hopeful:
  sounds: |
    That sounds hopeful.
    It sounds as though you have some faith in how this will go.
    There seems to be some optimism in that.
  follow: |
    Hope can make the next step easier.
    It's good to see some light ahead.
    A sense of possibility is worth a lot.
    It shows how much you'd like this to go well.
confident:
  follow: |
    It's good to feel on solid ground.
    Trusting yourself makes a difference.
    That's a steady place to start from.
    It's worth remembering what that feels like.
relieved:
  sounds: |
    That sounds like a relief.
    It sounds as though a weight has lifted.
  follow: |
    It's good when a weight comes off.
    Relief can show how much you'd been holding.
    That's a chance to breathe out.
loved:
  follow: |
    It means a lot to matter to someone.
    That kind of closeness is worth a great deal.
    It's good to have people on your side.
impressed:
  sounds: |
    That sounds impressive.
    It sounds as though that made a real impression on you.
  follow: |
    It's a pleasure when something turns out better than expected.
    Things like that can stay with you.
    It's good to come across something worth admiring.
surprised:
  sounds: |
    That sounds like quite a surprise.
    It sounds as though you didn't see that coming.
    That sounds unexpected.
  follow: |
    The unexpected can take a moment to sink in.
    It can take a little while to catch up with something like that.
    Some things catch you completely off guard.
nostalgic:
  follow: |
    Looking back can be sweet and sore at once.
    Some memories keep their pull.
    The past can feel very close at times.
quiet:
  follow: |
    Not every moment has to be a high or a low.
    That's worth noting as much as anything stronger.
    It's useful to notice the in-between states too.
    If there's more underneath, there's room for that too.
    That's as good an answer as any.
