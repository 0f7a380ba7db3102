id: eu
title: Empathic understanding
credit: The wording is Moodwell's own, and has not been validated.
stem: Thinking of your conversation with Moodwell, how far do you agree with each statement?
answers: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
items:
  - Moodwell understood how I was feeling.
  - Its replies fitted what I had told it.
  - Its replies were considerate of my feelings.
