id: grounding
title: Grounding
about: steady yourself through your five senses
position: 7
anytime: true
why: When feelings flood in, noticing what's around you gives your mind something steady to hold. You needn't type what you find. Just press Enter or say “next” to go on.
steps:
  - id: see
    type: text
    suggestions: [Next, Skip]
    ask: Let your feet rest on the floor. Look around slowly, and find five things you can see.
  - id: touch
    type: text
    suggestions: [Next, Skip]
    ask: Now four things you can feel, such as the chair under you or the cloth of your sleeve.
  - id: hear
    type: text
    suggestions: [Next, Skip]
    ask: Listen for three sounds, near or far.
  - id: smell
    type: text
    suggestions: [Next, Skip]
    ask: Two things you can smell, or two smells that you like.
  - id: taste
    type: text
    suggestions: [Next, Skip]
    ask: And one thing you can taste. A sip of water counts. Then let one long breath out.
  - id: after
    type: choice
    ask: How is it now, compared with before?
    options:
      - key: steadier
        label: A bit steadier
        synonyms: [better, calmer, a bit better, good, okay, "yes"]
        say: [Stay with that for a moment. You can do this anywhere., "Even a little steadier helps. Take your time before the next thing."]
      - key: same
        label: About the same
        synonyms: [same, no different, "no"]
        contains: [not working, not helping, didn't work, doesn't work, didn't help, doesn't help, no better, not better, no change, no difference, the same]
        say: That's all right. Strong feelings take a while to come down, and they do come down. “Breathing” is another way in.
      - key: worse
        label: Worse
        contains: [feel worse, it worse, even worse, getting worse]
        say: I'm sorry, it doesn't suit every moment. A person's voice may help more, and you can {call}. If you have chest pain or can't get your breath, call {emergency}.
