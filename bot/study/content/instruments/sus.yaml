id: sus
title: System Usability Scale
credit: John Brooke, 1996, Digital Equipment Corporation.
stem: Thinking of Moodwell, how far do you agree with each statement?
answers: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
items:
  - I think that I would like to use this system frequently.
  - {text: I found the system unnecessarily complex., reverse: yes}
  - I thought the system was easy to use.
  - {text: I think that I would need the support of a technical person to be able to use this system., reverse: yes}
  - I found the various functions in this system were well integrated.
  - {text: I thought there was too much inconsistency in this system., reverse: yes}
  - I would imagine that most people would learn to use this system very quickly.
  - {text: I found the system very cumbersome to use., reverse: yes}
  - I felt very confident using the system.
  - {text: I needed to learn a lot of things before I could get going with this system., reverse: yes}
from_zero: yes
times: 2.5
blanks_allowed: 2
