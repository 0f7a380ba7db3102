# Lines for when only the tone is known, or when the more particular lines have all been used lately.
# `any` fits whatever was said, and comes first. `more` is drawn on once those have been used.
# The others are added when they fit the strength of the feeling or the question asked.
unpleasant:
  any: |
    That sounds hard.
    That doesn't sound easy.
    That's a difficult thing to deal with.
    It makes sense that this would get to you.
    It's understandable to be affected by that.
    That sounds tough.
    Something like that can stay on your mind.
    That sounds unpleasant to go through.
    That sounds rough.
    It's no wonder this is on your mind.
    Things like that can be difficult to shake off.
  more: |
    That sounds like a strain.
    You don't have to make light of that here.
    That isn't a small thing to have on your mind.
    It sounds as though this has been weighing on you.
    That would be hard for a lot of people.
    There's no need to put a brave face on it here.
    It's all right to find that difficult.
    That sounds as though it takes something out of you.
    It's fair to be bothered by that.
    That can't be easy to set aside.
    Something like that can take up a lot of room.
    That sounds like more than you needed.
    It's worth saying plainly that this is hard.
    You're allowed to find this a struggle.
    It makes sense to want that to be different.
    That's not a comfortable thing to be left with.
    It sounds as though this has left a mark.
    That deserves to be taken seriously.
    You don't need a better reason than that to feel it.
    That sounds like a hard thing to sit with.
    That sounds trying.
    This seems to have asked a lot of you.
    You don't have to have an answer to it yet.
    That sounds like a weight.
    It can take a while for something like that to settle.
    It's reasonable to need some time with that.
    That's a lot to keep to yourself, so thank you for saying it.
    Whatever else is going on, that part sounds hard.
    It sounds as though you could do with a bit of gentleness.
  mild: |
    That sounds a bit wearing.
    That doesn't sound ideal.
    Things like that can take the shine off a day.
    That sounds like something you could do without.
    Even smaller things can add up.
    It sounds as though that isn't sitting well with you.
    That sounds less than comfortable.
    It doesn't have to be a crisis to count.
    That kind of thing can nag at you.
    It sounds as though things are a little off.
    That sounds like a bit of a drag.
    That's enough to put a dent in anyone's mood.
  strong: |
    That sounds really hard.
    That's a lot for one person to carry.
    That sounds very difficult.
    It sounds as though this has hit you hard.
    That's a heavy thing to be dealing with.
    That sounds deeply upsetting.
    It's no wonder if this feels like a lot.
    That sounds awful to go through.
    That sounds like a great deal to take in.
    That would shake most people.
    It can't have been easy to write that.
  past: |
    That sounds like a hard stretch.
    That can't have been easy.
    It sounds as though it took some getting through.
    That was a lot to deal with.
    It makes sense if some of that is still with you.
    That sounds like a difficult time to look back on.
    You've had a fair amount to contend with.
    It sounds as though that took its toll.
  present: |
    That sounds like a hard place to be right now.
    It sounds as though this moment is a difficult one.
    That's a lot to have with you just now.
    You don't have to fix it all this minute.
    It's hard when you're still in the middle of it.
    For now, it's enough to have said it.
    You've stopped to check in even so.
    Right now doesn't sound easy.
  future: |
    That's a hard thing to have ahead of you.
    It's difficult to rest with something like that coming.
    It makes sense that what's ahead is on your mind.
    Looking ahead doesn't sound easy at the moment.
    The time before something can be the hardest part.
    It's tiring to carry what hasn't happened yet.
    What's coming sounds as though it weighs on you.
    You don't have to face all of what's ahead today.
    That's a lot to see on the horizon.
    It's hard when the days ahead look like that.
pleasant:
  any: |
    That sounds good.
    That sounds like a bright spot.
    It sounds as though that means something to you.
    That's a nice thing to be able to say.
    That sounds like a lift.
    That sounds heartening.
    That sounds like something going right.
    That sounds like a reason to smile.
    That sounds encouraging.
  more: |
    That's worth noticing.
    It sounds as though that does you good.
    That's a good thing to have in your life.
    That sounds welcome.
    Good things deserve their share of attention.
    That sounds like something to hold on to.
    It's worth pausing on something like that.
    That belongs on the good side of the ledger.
    That sounds lovely.
    There's something good in that.
    That's the kind of thing that's easy to hurry past, and you didn't.
    It sounds as though that sits well with you.
    That's worth keeping in mind for harder days.
    It's good to have something like that to report.
    That seems worth savouring.
    That sounds like a real plus.
    Things like that can carry you a fair way.
    It's useful to know what leaves you feeling this way.
    That has a good ring to it.
    It's good to take that in properly.
    That counts, however big or small.
    There's some warmth in how you describe that.
    That sounds like it adds something to your days.
    You're allowed to simply enjoy that.
    That's good to have written down.
    It's nice when things go that way.
    That deserves a place in the record too.
    A good thing tends to last longer once you've put it into words.
    It sounds as though there's something to appreciate there.
    That's a pleasant thing to have on your mind.
    Noticing the good parts is a habit worth having.
  past: |
    That sounds like time well spent.
    That's a good thing to look back on.
    It sounds as though that went well.
    That sounds like one to remember.
    It's good that you had that.
    That seems to have done you good.
    It sounds as though there was some real good in it.
    That's a nice thing to have behind you.
  present: |
    That sounds like a good place to be right now.
    It's worth staying with this moment a little.
    Right now sounds pretty good.
    It's good to catch a moment like this while it's here.
    That's a nice way to be, just now.
    There's no need to rush on from that.
    It sounds as though this is a good moment.
    That's a good note to check in on.
  future: |
    That sounds like something to look forward to.
    It's good to have that ahead of you.
    Having something good coming can brighten the days before it.
    That's a nice thing to have on the horizon.
    It sounds as though what's ahead has some promise.
    Looking forward is part of the pleasure.
    That gives the coming days something to lean towards.
    It's good to be able to look ahead like that.
    That sounds like a welcome prospect.
    There's something hopeful in that.
neutral:
  any: |
    Thank you for telling me about that.
    Thank you for putting that into words.
    That helps me follow what's going on for you.
    Thanks for describing it.
    So that's what has been on your mind.
    Thank you for bringing that here.
    Thanks for filling me in.
  more: |
    Thanks for setting that out.
    That gives me a better picture.
    It helps to have that in your own words.
    Thank you for taking the time to say so.
    I've taken that in, thank you.
    That fills in some of the picture.
    It can help just to set things down like that.
    Thank you for saying how it is.
    That's useful to know.
    Thanks for letting me in on that.
    Thank you for spelling that out.
    That tells me a little about how things are.
    Writing it down is a way of noticing it.
    Thanks for giving me a sense of it.
    Whatever you make of it, it's worth having said.
    I'll take that just as you've put it.
    You know best how that sits with you.
    Thanks for stopping to think about it.
    It doesn't need a label to be worth mentioning.
    Thank you for that glimpse of things.
    That adds to the picture.
    Thanks for telling it as it is.
    It's worth having that written down.
    Thank you for going into that.
    That gives us somewhere to start.
    Saying it plainly is enough.
    Thank you for giving that some thought.
    That's part of the story, so thank you for including it.
    There's room here for all of that.
    Thanks for finding the words for it.
    Taking stock like that has its uses.
    Thank you for mentioning it.
    I won't guess at how that feels, but thank you for telling me.
  past: |
    So that's how it has been.
    Thanks for looking back over it.
    That gives me a sense of how things went.
    Thank you for catching me up.
    It can be useful to go back over things like that.
    So that's what has been happening.
    Thanks for retracing it.
    That tells me something about the time just gone.
  present: |
    So that's where things stand.
    Thanks for pausing to notice how things are.
    That gives me a sense of this moment.
    So that's how it is just now.
    Thank you for checking in with yourself.
    That's a snapshot of right now.
    However things are at the moment, it helps to notice.
    So that's where this finds you.
  future: |
    So that's what lies ahead.
    Thanks for looking ahead with me.
    That gives me a sense of what's coming.
    It can help to say what's on the way.
    So that's what is on the horizon.
    Thank you for thinking ahead a little.
    That's something to keep in view.
    So that's how the next while looks from here.
    It's useful to have what's next in words.
    We'll see how that turns out.

# After both sides of a mixed feeling have been named.
mixed: |
  Both can be true.
  Neither one cancels the other.
  You don't have to pick one.
  There's room for both.
  Feelings often come in mixtures like that.
  It makes sense to feel more than one thing.
  Each of those deserves its place.
  It takes some attention to notice both.
  People are rarely just one thing at a time.
  It's useful to see the whole mixture.
  One feeling needn't crowd out the rest.
  You can give each its due.
  That's a fuller picture than one word could give.
  Different feelings can sit side by side.
  There's no contradiction in that.
  Few days are all one thing.
  They don't have to add up neatly.
  One doesn't make the other less real.

# After a pleasant word that the rest of the message puts in doubt.
more_to_it: |
  It sounds as though there may be more to it than that.
  That may not be the whole of it, and there's room for the rest.
  I won't assume that it's all been simple.
  There seems to be another side to it too.

# After grave news has been acknowledged.
grave: |
  There's no right way to feel about it.
  Take whatever time you need here.
  You can say as much or as little about it as you like.
  Thank you for telling me something so personal.
  Whatever you feel about it is allowed.
  You don't have to be all right about it.
  Nothing I say can make it smaller, and I won't try to.
  It's all right to go gently.
  You don't have to find the right words for it.
  It's not something anyone should have to carry alone.

# For "nothing much" and "I don't know".
little: |
  That's all right. There doesn't have to be much to say.
  That's a perfectly good answer.
  No problem. Some days don't put themselves into words.
  That's fine. There's no need to dig for something.
  All right. A short answer is welcome too.
  That's okay. We can leave that one there.
  Fair enough. Not everything needs an answer.
  That's all right. It was only an invitation.
  Okay. There's no right amount to say.
  No matter. Turning up is enough.
  That's fine. It can be hard to pin down.
  All right. We don't need to force it.
  Understood. Short is fine here.
  That's okay. You can always add something later.
  That's fine. Something may come to you later, or not.
