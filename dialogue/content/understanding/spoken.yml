# Commands that only make sense aloud. Each must be the whole of what was said, apart from the padding.
padding: please, sorry, can you, could you, would you, will you, um, uh, oh, okay, a bit, a little, just, moodwell
commands:
  repeat: >-
    repeat, repeat that, repeat it, repeat that again, repeat all that, repeat what you said, say that again, say it again,
    say again, come again, pardon, pardon me, what did you say, what was that, I didn't catch that, I didn't hear that,
    I didn't hear you, repeat the number, say the number again, what was the number, what was that number, what was the number again
  slower: >-
    slower, slowly, more slowly, slow down, speak slower, talk slower, go slower, speak slowly, talk slowly, speak more slowly,
    talk more slowly, say that slower, say that more slowly, say it slower, say that again slower, too fast, that's too fast,
    you're too fast, you're talking too fast, you're speaking too fast, you're going too fast, not so fast, even slower
  faster: >-
    faster, quicker, speed up, speak faster, talk faster, go faster, speak more quickly, too slow, that's too slow,
    you're too slow, you're talking too slowly, even faster
  choices: >-
    choices, options, the choices, the options, what are my choices, what are the choices, what are my options,
    what are the options, read the choices, read the options, repeat the choices, repeat the options, what can I say
  read_back: what did you hear, what did I say, read that back, read it back
  take_back: >-
    scratch that, undo, undo that, take that back, you misheard, you misheard me, you misheard that, you heard wrong,
    you heard that wrong, you heard me wrong
  wait: >-
    wait, hold on, hang on, one moment, a moment, a second, a minute, one second, give me a moment, give me a minute,
    give me a second, wait a moment, wait a minute, wait a second, let me think, stop talking, be quiet
  stop_listening: stop listening, microphone off, mic off, turn off the microphone, turn the microphone off

# The dialogue's own commands. A recogniser's second guess may be preferred if it is one of these.
also_expected: help, stop, skip, back, go back, menu, resume, grounding, breathing, safety plan

# What a recogniser writes for a lone word, where that word was asked for.
sounds_like:
  one: won
  two: to, too
  three: tree
  four: for, fore
  eight: ate
  "no": know, noh
  check in: checking, checkin, chicken

# A pause after one of these is someone looking for words.
unfinished: and, but, because, or, so, um, uh, er, erm, like, the, a, my, i, to, of, if, when, with, was, is, am, just, feel
