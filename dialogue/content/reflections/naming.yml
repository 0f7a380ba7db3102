# Sentences that say the person's own feeling back. {feeling} is one word, two joined by "and", or a word with
# its phrase ("worried about your exam"). It always follows a form of "feel": "you're awful" would be an insult.
plain:
  present: |
    So you're feeling {feeling}.
    It sounds like you're feeling {feeling}.
    So right now you feel {feeling}.
    You've been feeling {feeling}.
    Sounds like you've been feeling {feeling}.
    So you're feeling {feeling} at the moment.
    Thanks for telling me you feel {feeling}.
    So you've been feeling {feeling}.
    Okay, so you're feeling {feeling}.
  past: |
    So you felt {feeling}.
    It sounds like you felt {feeling}.
    So you were feeling {feeling}.
    Sounds like you were feeling {feeling}.
    Thanks for telling me you felt {feeling}.
    So at the time you felt {feeling}.
unpleasant:
  present: |
    It's hard to feel {feeling}.
    It sounds like you're feeling {feeling}, and that's hard.
    You're feeling {feeling}, and that isn't easy.
    Feeling {feeling} can take a lot out of you.
    It can't be easy, feeling {feeling}.
    It's all right to feel {feeling}.
    Everything's harder when you feel {feeling}.
    It's rough, feeling {feeling}.
    It's understandable to feel {feeling}.
    You're feeling {feeling}, and you don't have to hide that here.
    It's tough when you're feeling {feeling}.
    You're allowed to feel {feeling}.
  past: |
    It can't have been easy, feeling {feeling}.
    You felt {feeling}, and that's hard.
    It must have been hard, feeling {feeling}.
    It's understandable that you felt {feeling}.
    It makes sense that you felt {feeling}.
    It sounds like you felt {feeling}, and that's not easy.
    So you felt {feeling}, which can't have been easy.
pleasant:
  present: |
    It's good that you're feeling {feeling}.
    It's lovely that you feel {feeling}.
    Good to hear you're feeling {feeling}.
    How nice that you're feeling {feeling}.
    It's great that you feel {feeling}.
    It's nice that you feel {feeling}.
    You're feeling {feeling}, and that's good to hear.
    It's really good that you feel {feeling}.
    Nice to hear that you're feeling {feeling}.
  past: |
    It's good that you felt {feeling}.
    It must have been good to feel {feeling}.
    It's nice that you felt {feeling}.
    How lovely that you felt {feeling}.
    Good to hear you felt {feeling}.
    It's great that you got to feel {feeling}.

# After good news has been cheered.
after_good_news:
  present: |
    No wonder you're feeling {feeling}.
    You have every reason to feel {feeling}.
    It's lovely that it has you feeling {feeling}.
    It's easy to see why you feel {feeling}.
  past: |
    No wonder you felt {feeling}.
    You had every reason to feel {feeling}.
    It's easy to see why you felt {feeling}.

# After grave news has been acknowledged.
after_grave_news:
  present: |
    Of course you feel {feeling}.
    It's only natural that you feel {feeling}.
    Anyone might feel {feeling}, facing that.
    You have every reason to be feeling {feeling}.
  past: |
    Of course you felt {feeling}.
    It's only natural that you felt {feeling}.
    Anyone might have felt {feeling}, facing that.

# A pleasant feeling in a message that also holds bad news.
beside_trouble:
  present: |
    You feel {feeling}, though it sounds like it hasn't all been easy.
    Some of that sounds hard, and you're also feeling {feeling}.
    Even with the hard part, you feel {feeling}.
    It hasn't all been smooth, and still you feel {feeling}.
    You're feeling {feeling}, even with all that going on.
  past: |
    You felt {feeling}, though it sounds like it wasn't all easy.
    Some of that sounds hard, and you also felt {feeling}.
    Even with the hard part, you felt {feeling}.
    You felt {feeling}, even with all that going on.

mixed:
  present: |
    You're feeling both {good} and {hard}.
    Part of you feels {good}, and part of you feels {hard}.
    You feel {hard}, and {good} as well.
    So it's a mix: you feel {good}, and also {hard}.
    You feel {good} in one way and {hard} in another.
    You're feeling {hard}, but also {good}.
    It sounds like you feel {good} and {hard} at once.
    So you're feeling {good} and {hard} at the same time.
    As well as feeling {hard}, you feel {good}.
  past: |
    You felt both {good} and {hard}.
    Part of you felt {good}, and part of you felt {hard}.
    You felt {hard}, and {good} as well.
    So it was a mix: you felt {good}, and also {hard}.
    You felt {good} at one point and {hard} at another.
  mostly_good: |
    Mostly you feel {good}, though you feel {hard} too.
    On the whole you're feeling {good}, and also {hard}.
    You feel {good} for the most part, and {hard} as well.
    You're mainly feeling {good}, but also {hard}.
  mostly_hard: |
    Mostly you feel {hard}, though you feel {good} too.
    On the whole you're feeling {hard}, and partly {good}.
    You feel {hard} for the most part, and {good} as well.
    You're mainly feeling {hard}, even if you also feel {good}.
  eased: |
    You felt {hard}, and now you feel {good}. That's a welcome change.
    It's good that you've gone from feeling {hard} to feeling {good}.
    After feeling {hard}, it must be a relief to feel {good}.
    You were feeling {hard} before, so it's good that you feel {good} now.
  worsened: |
    You felt {good}, and now you feel {hard}. That's a hard change.
    It's difficult to go from feeling {good} to feeling {hard}.
    It stings to feel {hard} when you'd been feeling {good}.
    You were feeling {good} before, and now you feel {hard}. That isn't easy.

# {phrase} is the person's own short statement in the second person: "you took your dog to the park".
own_phrase: |
  So {phrase}.
  I see, so {phrase}.

# A guess at what set a hard feeling off. {cause} is one whole statement, exactly as it was typed (causes.yml).
cause: |
  Perhaps it goes back to what you wrote, “{cause}”, though you'd know best.
  My guess is that “{cause}” is at the heart of it, but I may have that wrong.
  You wrote “{cause}”, and that may be a big part of it.
  If I've followed you, “{cause}” may be what set this off.
  It may have started with this: “{cause}”.
  The part that stands out is “{cause}”, if I've read you right.
