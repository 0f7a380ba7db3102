id: nps
title: Likelihood to recommend
credit: The wording is Moodwell's own.
stem: One question on Moodwell as a whole.
first: 0
answers: [Not at all likely, 1, 2, 3, 4, 5, 6, 7, 8, 9, Extremely likely]
items:
  - How likely would you be to suggest Moodwell to a friend who was having a hard time?
