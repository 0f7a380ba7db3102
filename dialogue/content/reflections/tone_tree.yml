# The tone-only replies: a decision tree over valence, arousal and dominance, each from 0 to 1.
# A reading under `at` goes `below`, any other goes `above`.
tree:
  split: valence
  at: 0.42
  below:
    split: arousal
    at: 0.5
    below:
      split: dominance
      at: 0.35
      below:
        name: low and powerless
        tone: unpleasant
        lines: |
          That sounds heavy, and hard to shift.
          It sounds as though this has worn you down.
          That sounds like a low place to be.
          It seems this has taken a lot out of you.
          That sounds painful to carry.
      above:
        name: low
        tone: unpleasant
        lines: |
          That sounds rather dispiriting.
          It sounds as though this has dampened things.
          That doesn't sound like a good time.
          It seems this has been weighing on you.
          That sounds wearing.
    above:
      split: dominance
      at: 0.42
      below:
        name: distressed
        tone: unpleasant
        lines: |
          That sounds really unsettling.
          It sounds as though this has shaken you.
          That sounds stressful, and hard to get a grip on.
          It seems this has put you under real strain.
          That sounds like a lot to face.
      above:
        name: provoked
        tone: unpleasant
        lines: |
          That sounds aggravating.
          It sounds as though this has got under your skin.
          That sounds hard to put up with.
          It seems this has stirred up strong feelings.
          That sounds like it would try anyone's patience.
  above:
    split: valence
    at: 0.64
    below:
      name: even
      tone: neutral
      lines: |
        Thank you for describing that.
        I've taken that in.
        That helps me follow how things are.
        All right, thank you for saying.
        That gives me some of the picture.
    above:
      split: arousal
      at: 0.55
      below:
        name: content
        tone: pleasant
        lines: |
          That sounds pleasant.
          It sounds as though this sits well with you.
          That sounds quietly good.
          It seems there is some ease in that.
          That sounds like a welcome thing.
      above:
        name: lively
        tone: pleasant
        lines: |
          That sounds like a real lift.
          It sounds as though this has given you some energy.
          That sounds like a high point.
          It seems this has brightened things.
          That sounds very good.

# With no reading, or an unsure one.
unsure:
  name: unsure
  tone: neutral
  lines: |
    Thank you for telling me.
    Thank you for answering.
    I've read that, thank you.
    All right, thank you.
    Thanks for letting me know.
