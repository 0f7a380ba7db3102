# Lines for each family of feelings.
#   follow  comes after the feeling has been named, and fits past and present alike
#   sounds  offers a feeling that only the model has heard, so it is always put as an impression
sad:
  sounds: |
    That sounds sad.
    That sounds upsetting.
    That sounds really sad.
    That must be upsetting.
    That sounds disheartening.
  follow: |
    A feeling like that can make everything else heavier.
    Be gentle with yourself about it.
    It's all right for it to hurt.
    It's natural to feel it when something matters to you.
    Sadness like that deserves some kindness.
    A thing like that can weigh on you.
upset:
  follow: |
    It can take a while to settle after something gets to you.
    It clearly matters to you.
    It's natural for something like that to get to you.
    It's hard to carry on as usual when something has shaken you.
    You don't have to brush it off.
low:
  follow: |
    A feeling like that can make ordinary things an effort.
    That's a heavy way to feel.
    Try to go easy on yourself.
    A feeling like that can be hard to shake.
  # After "I felt bad", which is more often regret or sympathy than low mood.
  looking_back: |
    It sounds like it has stayed with you.
    That shows it mattered to you.
    A moment like that can be hard to put down.
heartbroken:
  follow: |
    Pain like that shows how much it meant.
    Something that deep doesn't pass quickly.
    That can knock the ground from under you.
    There's no quick way through a hurt that size.
    Nobody should expect you to just get over it.
hopeless:
  follow: |
    It's exhausting when you can't see a way forward.
    That's one of the hardest feelings there is.
    It's hard when nothing you do seems to move things.
    You shouldn't have to be alone with that.
lonely:
  sounds: |
    That sounds lonely.
    It sounds like you've been short of company.
    That sounds isolating.
    That sounds like a lonely spot to be in.
  follow: |
    Wanting people close is about as human as it gets.
    Loneliness really can ache.
    It isn't a sign that something is wrong with you.
    It's natural to want company.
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
    That sounds stressful.
    That would put anyone on edge.
    It sounds like that's worrying you.
    That sounds unsettling.
  follow: |
    Worry can crowd out everything else.
    Not knowing how things will go is hard.
    It's tiring to be on alert.
    Worry like that is hard to put down.
    It's hard to relax with that on your mind.
    It's natural to be on edge about something that matters.
    You can feel that in your whole body.
    It's hard to settle when your mind keeps running ahead.
    That can make it difficult to think about anything else.
afraid:
  sounds: |
    That sounds frightening.
    That sounds scary.
    That sounds unnerving.
    That sounds really scary.
  follow: |
    Fear can take over the whole body.
    It can take a while to feel steady again.
    Fear like that can really shake you.
    It's hard to think straight when you're scared.
stressed:
  follow: |
    Pressure like that leaves little room to breathe.
    It's hard to switch off under that kind of load.
    There's only so much one person can hold at a time.
    Stress has a way of spilling into everything.
    That can make even small things feel like too much.
    Being stretched like that is tiring.
    It doesn't all have to be dealt with at once.
    Anyone would be worn down by enough of that.
angry:
  follow: |
    It clearly struck a nerve.
    A feeling that strong can take time to cool.
    Anger like that can take a while to settle.
    It's hard to think about much else when you feel that strongly.
    It's usually the things you care about that make you angry.
annoyed:
  sounds: |
    That sounds frustrating.
    That sounds really frustrating.
    That sounds really irritating.
    That sounds maddening.
    It sounds like that got under your skin.
    That sounds exasperating.
  follow: |
    Things like that can wear your patience thin.
    It's hard to let go of something that grates.
    It's natural to be bothered by that.
    It can help to get that off your chest.
    That sort of thing can sour a whole day.
    There's only so much anyone can put up with.
guilty:
  sounds: |
    It sounds like that's on your conscience.
    It sounds like you feel bad about that.
    It sounds like you regret it.
    That sounds like something you wish had gone differently.
  follow: |
    It's uncomfortable to have something on your conscience.
    It bothers you because you care.
    It isn't easy to look at something like that honestly.
    It's easy to keep replaying a thing like that.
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
    That sounds mortifying.
  follow: |
    Moments like that can make you wince long afterwards.
    It's horrible to feel that everyone's looking.
    That kind of thing can make you want to disappear for a bit.
    Other people usually forget it long before you do.
disappointed:
  sounds: |
    That sounds disappointing.
    That sounds like a letdown.
    It sounds like you'd hoped for better.
    That sounds deflating.
  follow: |
    It hurts when things fall short of what you hoped.
    A letdown can take the wind out of you.
    It's natural to mind when you'd hoped for more.
    It's a shame when something isn't what you hoped for.
    It's a long way down when you'd got your hopes up.
jealous:
  sounds: |
    It sounds like the comparison stings.
    It's hard not to compare.
    It sounds like that's something you'd like too.
  follow: |
    It's hard to see someone else have what you'd like.
    It's very human to want that for yourself too.
    Comparison can really sting.
    Feeling it doesn't make you a bad person.
disgusted:
  sounds: |
    That sounds revolting.
    That sounds really off-putting.
    That sounds hard to stomach.
    That sounds thoroughly unpleasant.
  follow: |
    That's not an easy thing to get out of your head.
    Some things are just hard to stomach.
    It's natural to recoil from something like that.
    That sort of thing can stay with you longer than you'd like.
tired:
  follow: |
    Everything takes more effort on an empty tank.
    Needing rest isn't a failing.
    It's hard to be at your best when you're running low.
    Even simple things are slow going without energy.
    It's all right to ask a bit less of yourself.
    Being worn down can fray your mood as well.
    It sounds like you need a break.
    It takes a lot to keep going like that.
    Rest when you can. It isn't wasted time.
    Nobody can run on empty for ever.
    Other people don't always see how much that takes.
  # Tired, in a message that is otherwise fine.
  mild: |
    Some rest should be welcome.
    It sounds like a chance to wind down would do you good.
    Take it gently, if you can.
    Rest when you get the chance.
flat:
  follow: |
    It's hard to get going when nothing pulls you.
    Feeling flat can be as hard as feeling sad.
    Time can really drag.
    It doesn't mean that you don't care.
    That can drain the colour out of things.
    You can't just snap out of it.
unwell:
  follow: |
    It's hard to feel like yourself when your body is struggling.
    Being under par makes everything more of an effort.
    It can drag your mood down too.
    Take it slowly.
    That can make a day feel very long.
confused:
  follow: |
    It's unsettling when you can't make sense of things.
    You don't have to have it all worked out.
    It's tiring to go round and round.
    It can take a while for things to get clearer.
happy:
  sounds: |
    That sounds wonderful.
    That sounds like a real source of happiness.
    That sounds like a real pleasure.
  follow: |
    Enjoy every bit of it.
    Times like that are worth remembering.
    It's good to have moments that lift you.
    A good mood can make everything a little lighter.
    Let yourself enjoy it.
    It's good when things feel that way.
    That's a feeling worth savouring.
    It's good to have something that makes you feel that way.
calm:
  sounds: |
    You sound content.
    It sounds like you feel good about how things are.
    That sounds quietly satisfying.
  follow: |
    Contentment is a lovely thing.
    A bit of ease can go a long way.
    Sometimes that's all you need.
    It's worth savouring.
    It's nice when things feel easy.
    The simple things can be the best.
    It's good when things feel right.
    That can do you a lot of good.
excited:
  sounds: |
    That sounds exciting.
    That sounds like something to get excited about.
    You sound excited about it.
  follow: |
    It's a great feeling to have something to be excited about.
    It's good to have something that lights you up.
    Excitement like that can carry you along.
    It clearly means a lot to you.
    Enjoy the excitement.
energetic:
  follow: |
    Things come easier with some fuel in the tank.
    It's good to have some momentum.
    Make the most of it while it's there.
    That can make a real difference to a day.
    It's nice to feel up to things.
proud:
  sounds: |
    That sounds like something to be proud of.
    You sound proud, and no wonder.
    That sounds like a proud moment.
  follow: |
    Take a moment to enjoy that.
    You've every right to be.
    It's good to give credit where it's due.
    That's a feeling to keep hold of.
grateful:
  sounds: |
    It sounds like you really appreciate that.
    That sounds like something to be thankful for.
    You sound really grateful for that.
  follow: |
    It's good to have things to be thankful for.
    That clearly means a great deal to you.
    That's a lovely feeling to have.
    It sounds like you don't take it for granted.
hopeful:
  sounds: |
    That sounds hopeful.
    It sounds like you have high hopes for it.
    You sound hopeful about it.
  follow: |
    It helps to feel that way about things.
    Here's hoping it goes your way.
    It shows how much you'd like this to go well.
confident:
  follow: |
    It's good to feel on solid ground.
    Trusting yourself makes a difference.
    That's a steady place to start from.
    Hold on to that feeling.
relieved:
  sounds: |
    That sounds like a relief.
    It sounds like a weight has lifted.
  follow: |
    It's good when a weight comes off.
    You can put that one down now.
    That's a chance to breathe out.
loved:
  follow: |
    It means a lot to matter to someone.
    That kind of closeness is worth a great deal.
    It's good to have people on your side.
impressed:
  sounds: |
    That sounds impressive.
  follow: |
    It's great when something is that good.
    It's good to come across something worth admiring.
surprised:
  sounds: |
    That sounds like quite a surprise.
    It sounds like you didn't see that coming.
    That sounds unexpected.
  follow: |
    A thing like that takes a moment to sink in.
    It can take a little while to catch up with something like that.
    Some things catch you completely off guard.
  welcome: |
    That's the nice kind of surprise.
    A good surprise can brighten the whole day.
nostalgic:
  follow: |
    Looking back can be sweet and sore at once.
    Some memories keep their pull.
    The past can feel very close at times.
quiet:
  follow: |
    Not every moment has to be a high or a low.
    That's a perfectly reasonable place to be.
    There's nothing wrong with in between.
    If there's more to it, you can say so.
    It's fine to take things at your own pace.
