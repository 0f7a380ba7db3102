# Lines for when only the tone is known, or when the more particular lines have all been used lately.
# `any` fits whatever was said, and comes first. `more` is drawn on once those have been used.
# The others are added when they fit the strength of the feeling or the question asked.
unpleasant:
  any: |
    That sounds hard.
    That doesn't sound easy.
    That's a difficult thing to deal with.
    That sounds tough.
    That sounds rough.
    That can't be easy.
  more: |
    No wonder that got to you.
    No wonder it's on your mind.
    That kind of thing is hard to shake off.
    That's not a nice thing to have to deal with.
    That sounds like a strain.
    You don't have to make light of that here.
    That isn't a small thing to have on your mind.
    It sounds like this has been weighing on you.
    A lot of people would find that hard.
    There's no need to put a brave face on it here.
    It's all right to find that difficult.
    That must take it out of you.
    You've every right to be bothered by that.
    That can't be easy to put out of your mind.
    You really didn't need that.
    That's hard, and there's no getting round it.
    You're allowed to find this a struggle.
    Of course you'd want that to be different.
    That's not a nice feeling to be left with.
    It sounds like that really got to you.
    You're not making a fuss. That's hard.
    That would wear anyone down.
    It sounds like you've had a lot to put up with.
    You don't have to have an answer to it yet.
    That sounds draining.
    It can take a while to get over something like that.
    Give yourself some time with that one.
    That's a lot to keep to yourself, so it's good you said it.
    Whatever else is going on, that part sounds hard.
    Go easy on yourself, if you can.
    It sounds like you could do with a break.
    That's not easy to live with.
    Anyone would feel that.
    It's all right not to be okay about it.
    That's a lot to cope with.
    You shouldn't have to just grin and bear it.
    Take it one bit at a time.
    It sounds like things aren't easy just now.
    You don't have to sort it all out today.
    It's good that you're not bottling it up.
    Try not to expect too much of yourself just now.
    That sounds like hard going.
    You deserve a bit of looking after.
    It's okay to say that it's hard.
    Be as kind to yourself about it as you'd be to a friend.
  mild: |
    That sounds a bit wearing.
    That doesn't sound great.
    Things like that can take the shine off a day.
    You could have done without that.
    Even small things add up.
    It sounds like that isn't sitting well with you.
    That sounds uncomfortable.
    It doesn't have to be a crisis to bother you.
    That kind of thing can nag at you.
    It sounds like things are a bit off.
    That sounds like a bit of a drag.
    That would put a dent in anyone's mood.
  strong: |
    That sounds really hard.
    That's a lot for one person to carry.
    That sounds very difficult.
    It sounds like this has hit you hard.
    That's a heavy thing to be dealing with.
    That sounds really upsetting.
    No wonder it feels like a lot.
    That sounds awful.
    That's a lot to take in.
    That sounds painful.
    It can't have been easy to write that.
  past: |
    That sounds like a hard stretch.
    That can't have been easy.
    It sounds like that took some getting through.
    That was a lot to deal with.
    No wonder if some of that is still with you.
    It sounds like you've had a rough time.
    You've had a lot on your plate.
    It sounds like that took it out of you.
  present: |
    That's a hard place to be.
    It sounds like you're having a hard time right now.
    That's a lot to be feeling.
    You don't have to fix it all this minute.
    It's hard when you're still in the middle of it.
    For now, it's enough to have said it.
    It's good that you checked in, feeling like that.
    Right now doesn't sound easy.
  future: |
    That's a hard thing to have ahead of you.
    It's difficult to rest with that coming up.
    No wonder you're thinking about what's ahead.
    Looking ahead doesn't sound easy at the moment.
    It's tiring to have that hanging over you.
    It sounds like what's coming is weighing on you.
    You don't have to face all of it today.
    That's a lot to have coming.
    It's hard when the days ahead look like that.
pleasant:
  any: |
    That sounds good.
    That sounds lovely.
    That's good to hear.
    That's lovely.
    That's really nice to hear.
    That sounds great.
    That sounds like a reason to smile.
    That sounds like a good thing.
  more: |
    It sounds like that does you good.
    That's a good thing to have in your life.
    That's one to hold on to.
    That sounds like a bright spot.
    That's one to remember on a harder day.
    It's good to hear something's going right.
    Enjoy it.
    That must have given you a lift.
    Something like that can keep you going for a while.
    That's lovely to hear.
    You sound pleased about that.
    Big or small, that's a good thing.
    You're allowed to just enjoy that.
    It's nice when things go that way.
    That's a nice thing to have on your mind.
    Good for you.
    That's great to hear.
    Long may that last.
    That sounds really nice.
    It sounds like that means a lot to you.
    Here's to more of that.
    That's the kind of thing that makes a day better.
    Make the most of it.
    That sounds encouraging.
    You deserve some good things.
    It's nice to hear some good news.
    That sounds like just what you needed.
    Well, that's a nice thing.
  past: |
    That sounds like time well spent.
    That's a good thing to look back on.
    It sounds like that went well.
    That sounds like one to remember.
    It's good that you had that.
    That seems to have done you good.
    It sounds like you enjoyed that.
    That sounds like a good stretch.
  present: |
    That's a good way to feel.
    Enjoy it while it's here.
    Right now sounds pretty good.
    It's nice to catch you at a good moment.
    That's a nice way to be.
    There's no need to rush on from that.
    It sounds like you're in a good place just now.
    That's a good note to check in on.
  future: |
    That's something to look forward to.
    It's good to have that ahead of you.
    Having something good coming can brighten the days before it.
    That's a nice thing to have coming up.
    That sounds promising.
    Looking forward to it is half the fun.
    It sounds like there are good things ahead.
    It's good to be able to look ahead like that.
    Here's hoping it's as good as it sounds.
    That sounds like a good few days.
# Nothing is known here, so these are short and make no show of understanding.
neutral:
  any: |
    Thanks for telling me about that.
    Thanks for sharing that with me.
    Thank you for telling me about it.
  more: |
    I see. Thanks for telling me.
    So that's what's been on your mind.
    Okay, I'm following.
    I see.
    Okay, thank you.
    All right, I'm with you.
    Thanks, I've got that.
    Got it, thank you.
    That makes sense.
    Fair enough.
    Right, I see.
    Okay. That's good to know.
    Thanks, that helps.
    You'll know better than I do how that feels.
    I won't guess how you feel about that, but thanks for telling me.
    All right. Thanks for saying.
    Okay, I've got that.
    Thanks for explaining.
    I see what you mean.
    Right. Thank you.
    Okay. It doesn't have to be big news to be worth saying.
    Understood, thank you.
    Ah, I see.
    All right, thanks.
    Thanks. You can tell me anything here, big or small.
    Okay, that makes sense.
    Thanks for that.
    Right, I'm with you.
    Ah, okay.
    That's helpful to know.
    Okay, I see.
    Thanks. Ordinary things are welcome here too.
    I follow you.
    All right, I see.
    Right, got it.
    Thanks for taking a minute to write that.
    Okay. Thanks for telling me.
    I can't tell if that's good or bad for you, and either is fine to say here.
    Ah, right. Thank you.
    Good to know, thanks.
    Thanks, I understand.
    Right, that makes sense.
    Okay, got it.
  past: |
    So that's how it's been.
    Thanks for catching me up.
    So that's what's been going on.
    Okay, so that's how it went.
    Thanks for telling me how it's been.
    I see, so that's what you've been up to.
  present: |
    So that's where things are.
    So that's how it is just now.
    Thanks for telling me how you are.
    Okay. However you are is fine to say here.
    All right, that's how things are for now.
    It isn't always easy to say how you feel, so thank you.
  future: |
    So that's what's coming up.
    Okay, so that's what's next.
    We'll see how it goes.
    Here's hoping it goes smoothly.
    One day at a time, then.
    You can tell me how it goes, if you like.
    All right, so that's what's ahead.
    Thanks for telling me what's coming up.

# Something good, from a person who has just rated their mood low. It is noticed, and not cheered.
glimmer: |
  That counts for something, even when you're feeling low.
  There can be a good part and you can still feel low.
  That doesn't have to make the rest all right.
  That's something, on a day that sounds hard.
  You said your mood is low, and this doesn't cancel that.
  A better moment can sit beside a hard day.
  It's all right if that hasn't lifted your mood.
  Even on a low day, there's that.
  You don't have to feel cheerful about it.
  It can be hard to feel the good in things when you're low.

# After both sides of a mixed feeling have been named.
mixed: |
  Both can be true.
  Neither one cancels the other.
  You don't have to pick one.
  There's room for both.
  Feelings often come mixed like that.
  It makes sense to feel more than one thing.
  That can be a lot to feel at once.
  It can be confusing, feeling both.
  Hardly anyone feels just one thing at a time.
  It's all right to feel both.
  Few days are all one thing.
  They don't have to add up neatly.
  One doesn't make the other less real.

# After a pleasant word that the rest of the message puts in doubt.
more_to_it: |
  It sounds like there may be more to it than that.
  It doesn't sound like it's all been simple, though.
  It sounds like there's another side to it too.

# After a pleasant word in a message that also holds something harder, or reads low.
uncheered: |
  That's worth noticing, whatever else is going on.
  That counts, alongside everything else.
  Thanks for telling me the rest of it too.
  That matters, even if not everything is easy.

# After grave news has been acknowledged.
grave: |
  There's no right way to feel about it.
  Take whatever time you need here.
  You can say as much or as little about it as you like.
  Thank you for telling me something so personal.
  Whatever you feel about it is allowed.
  You don't have to be all right about it.
  Nothing I say can make it smaller, and I won't try to.
  Be gentle with yourself.
  You don't have to find the right words for it.
  Nobody should have to carry that alone.

# For "nothing much" and "I don't know".
little: |
  That's all right. There doesn't have to be much to say.
  That's a perfectly good answer.
  No problem. Some days are hard to put into words.
  That's fine. There's no need to dig for something.
  All right. A short answer is welcome too.
  That's okay. We can leave that one there.
  Fair enough. Not everything needs an answer.
  That's all right. No pressure.
  Okay. There's no right amount to say.
  That's okay. Turning up is enough.
  That's fine. It can be hard to pin down.
  All right. We don't need to force it.
  Okay. Short is fine here.
  That's okay. You can always add something later.
  That's fine. Something may come to you later, or not.
