id: repair
title: Putting a reading right
kind: flow
why: Your own word for a feeling always replaces my guess.
steps:
  - id: feeling
    type: text
    ask: [What word would you use for how you feel?, What would be a closer word for it?]
    corrects: true
    mood: true
    optional: true
    reflect: present
