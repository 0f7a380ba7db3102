id: breathing
title: Breathing
about: slow your body down with a minute of long breaths out
position: 8
anytime: true
why: Breathing out for longer than you breathe in tells the body that it can stand down. Keep it gentle, and stop if you feel dizzy.
steps:
  - id: round
    type: choice
    pace: {breathe_in: 4, breathe_out: 6, rounds: 6}
    ask:
      - Breathe in through your nose for 4 seconds, then slowly out for 6. Do that six times, and then tell me how it is.
      - Once more, in for 4 seconds and out for 6, six times. Let your shoulders drop as you breathe out. How is it now?
    options:
      - key: calmer
        label: Calmer
        synonyms: [better, good, done, okay, a bit better, finished, "yes"]
        say: [Let your breath go back to its own pace. You can come back to this whenever you need it., "Let your breathing settle by itself now. You can do this anywhere, and nobody can tell."]
      - {key: again, label: Another minute, synonyms: [again, more, another], next: round}
      - key: same
        label: No different
        synonyms: [same, about the same, "no", worse, nothing, i can't]
        contains: [not working, not helping, didn't work, doesn't work, didn't help, doesn't help, no better, not better, no calmer, not calmer, no change, no difference, the same, worse, can't do it, can't do this, still anxious, still panicking, still tense]
        say: That's all right, and you didn't do it wrong. Watching the breath doesn't suit everyone, and “grounding” may work better for you.
      - key: dizzy
        label: Dizzy
        synonyms: [light headed, lightheaded, faint, i feel dizzy, i'm dizzy]
        contains: [feel dizzy, feeling dizzy, me dizzy, bit dizzy, light headed, lightheaded, feel faint]
        say: Stop now, sit down, and breathe as you normally would. It should pass in a minute or two. If it doesn't, or you have chest pain, call {emergency}.
