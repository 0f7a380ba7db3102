# Sentences that say the person's own feeling back. {feeling} is one word, two joined by "and", or a word with
# its phrase ("worried about your exam"). It always follows a form of "feel": "you're awful" would be an insult.
plain:
  present: |
    You're feeling {feeling}.
    So you're feeling {feeling}.
    It sounds as though you're feeling {feeling}.
    You feel {feeling} at the moment.
    Right now you feel {feeling}.
    You've been feeling {feeling}.
    So just now you feel {feeling}.
    As things stand, you feel {feeling}.
    You describe feeling {feeling}.
    What comes through is that you feel {feeling}.
    I hear that you're feeling {feeling}.
    You've noticed that you feel {feeling}.
    At the moment you're feeling {feeling}.
    In your own words, you feel {feeling}.
    You say you're feeling {feeling}.
    Just now, you're feeling {feeling}.
    From what you say, you're feeling {feeling}.
    For now, you feel {feeling}.
    You find yourself feeling {feeling}.
    Thank you for saying that you feel {feeling}.
    So you've been feeling {feeling}.
    It comes across that you're feeling {feeling}.
  past: |
    You felt {feeling}.
    So you were feeling {feeling}.
    It sounds as though you felt {feeling}.
    You were left feeling {feeling}.
    You remember feeling {feeling}.
    At the time, you felt {feeling}.
    You say you felt {feeling}.
    What comes through is that you felt {feeling}.
    I hear that you felt {feeling}.
    You found yourself feeling {feeling}.
    So you felt {feeling}.
    From what you say, you were feeling {feeling}.
    Looking back, you felt {feeling}.
    It comes across that you felt {feeling}.
    Thank you for saying that you felt {feeling}.
    You noticed that you felt {feeling}.
unpleasant:
  present: |
    It's hard to feel {feeling}.
    You're feeling {feeling}, and that isn't easy.
    Feeling {feeling} can take a lot out of you.
    It's difficult when you feel {feeling}.
    It's no small thing to be feeling {feeling}.
    You feel {feeling}, and that deserves some care.
    It can't be easy, feeling {feeling}.
    You're feeling {feeling}, and that matters.
    It's all right to say that you feel {feeling}.
    Things are harder when you feel {feeling}.
    You feel {feeling}, and there's no need to play that down.
    It wears on a person to feel {feeling}.
  past: |
    It can't have been easy to feel {feeling}.
    You felt {feeling}, and that's hard.
    It must have been hard to feel {feeling}.
    You were feeling {feeling}, and that's not easy.
    It's hard to be left feeling {feeling}.
    You felt {feeling}, and that matters.
    It's no small thing to have felt {feeling}.
    You felt {feeling}, and there's no need to play that down.
pleasant:
  present: |
    It's good that you're feeling {feeling}.
    You're feeling {feeling}, and that's worth noticing.
    It's a welcome thing to feel {feeling}.
    You feel {feeling}, and that comes through.
    It's a good thing to be feeling {feeling}.
    You're feeling {feeling}, which counts for something.
    Feeling {feeling} is worth a moment's pause.
    It's nice that you feel {feeling}.
    It's nice to be able to say that you feel {feeling}.
    You feel {feeling}, and that's good news.
  past: |
    It's good that you felt {feeling}.
    You felt {feeling}, and that's worth remembering.
    It must have been good to feel {feeling}.
    It's nice that you felt {feeling}.
    It sounds as though it was good to feel {feeling}.
    You felt {feeling}, and it has stayed with you.
    You felt {feeling}, which counts for something.

# A pleasant feeling in a message that also holds bad news.
beside_trouble:
  present: |
    You feel {feeling}, though it sounds as if not all of this has been easy.
    You're feeling {feeling}, with something harder in the picture too.
    Alongside the difficult part, you feel {feeling}.
    There's a hard side to this, and you also feel {feeling}.
    You mention feeling {feeling}, as well as something more difficult.
    It hasn't all been smooth, and still you feel {feeling}.
    You feel {feeling}, and there's room here for the harder part as well.
  past: |
    You felt {feeling}, though it sounds as if not all of it was easy.
    You felt {feeling}, and there was something harder in it too.
    There was a difficult side to that, as well as feeling {feeling}.
    You mention having felt {feeling}, along with something more difficult.
    Feeling {feeling} was one part of it, and another part sounds hard.

mixed:
  present: |
    You're feeling both {good} and {hard}.
    Part of you feels {good}, and part of you feels {hard}.
    You feel {hard}, and {good} as well.
    So it's a mix: feeling {good}, and also {hard}.
    There are two sides to it: you feel {hard}, and you feel {good}.
    You feel {good} in one way and {hard} in another.
    Alongside feeling {good}, you feel {hard}.
    You're feeling {hard}, yet also {good}.
    It sounds as though you feel {good} and {hard} at once.
    Feeling {hard} is part of it, and so is feeling {good}.
    You've named both: feeling {good} and feeling {hard}.
    As well as feeling {hard}, you feel {good}.
  past: |
    You felt both {good} and {hard}.
    In part you felt {good}, and in part {hard}.
    You felt {hard}, and {good} as well.
    So it was a mix: you felt {good}, and also {hard}.
    You felt {good} at one point and {hard} at another.
    Feeling {hard} was part of it, and so was feeling {good}.
  mostly_good: |
    Mostly you feel {good}, though you feel {hard} too.
    On the whole you're feeling {good}, and also {hard}.
    You feel {good} for the most part, and {hard} as well.
    You're largely feeling {good}, while also feeling {hard}.
    You're mainly feeling {good}, but also {hard}.
    Feeling {good} comes through most, and feeling {hard} is there too.
  mostly_hard: |
    Mostly you feel {hard}, though you feel {good} too.
    On the whole you're feeling {hard}, and in part {good}.
    You feel {hard} for the most part, and {good} as well.
    You're mainly feeling {hard}, even if you also feel {good}.
    Feeling {hard} comes through most, though feeling {good} is there too.
  eased: |
    You felt {hard}, and now you feel {good}.
    Something has shifted, from feeling {hard} to feeling {good}.
    After feeling {hard}, you're now feeling {good}.
    You've come through feeling {hard}, and at the moment you feel {good}.
    You were feeling {hard} before, and you feel {good} now.
  worsened: |
    You felt {good}, and now you feel {hard}. That's a hard change.
    It's difficult to go from feeling {good} to feeling {hard}.
    After feeling {good}, you're now feeling {hard}, and the contrast can sting.
    You were feeling {good} before, and now you feel {hard}. That isn't easy.
    Things have turned, from feeling {good} to feeling {hard}.

# {phrase} is the person's own short statement in the second person: "you took your dog to the park".
own_phrase: |
  So {phrase}.
  You mention that {phrase}.
  I hear that {phrase}.
