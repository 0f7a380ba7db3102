correction: |
  {feeling}, then. Thank you for putting me right.
  So the word is {feeling}. You know that better than I can.
  Thank you. I'll go by your word: {feeling}.
  I had that wrong, and {feeling} is closer.
  All right: {feeling}. Your word counts for more than my guess.
  Thanks for correcting me: {feeling}.
  I misread it, and {feeling} is the better word.
  That's clearer, thank you: {feeling}.
  Then {feeling} is the word we'll use.
  I'll drop my guess and take yours: {feeling}.
misheard: |
  I got that wrong. Thank you for saying so.
  Then I misread you. What you meant is what counts.
  Sorry, I missed the mark there. I only have the words to go on, and I can misread them.
  Sorry, I had that wrong. Ignore what I said.
  That was my mistake, and not a fault in how you put it.
  I didn't get it, and that can be frustrating when you've taken the trouble to explain.
  Sorry about that. You're the one who knows how it is.
  I read that badly. Sorry.
  Then I've misunderstood, and you were right to say so.
  My reply didn't fit. Thank you for not letting it pass.
repetitive: |
  Sorry for the repeat. My lines are written in advance, and sometimes it shows.
  That's fair. Hearing the same thing again can feel like not being heard.
  Sorry about that. What you've told me deserves better than a stock line.
  Thank you for pointing it out. I'm a scripted program, and I can go round in circles.
  Sorry to go over old ground. You can say "skip" to pass a question, or "menu" for something else.
  That must be tiresome. You don't have to answer anything twice.
  Point taken. Saying "skip" will move us on whenever that happens.
  Sorry for sounding like a recording. The fault is in my script.
