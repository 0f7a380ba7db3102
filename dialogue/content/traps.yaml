traps:
  - key: all_or_nothing
    label: All or nothing
    synonyms: [black and white]
    detail: it's perfect or it's a failure
    question: What would the middle ground look like here?
  - key: catastrophising
    label: Catastrophising
    synonyms: [catastrophizing, worst case]
    detail: going straight to the worst outcome
    question: What is the most likely outcome, and how would you cope with it?
  - key: fortune_telling
    label: Fortune telling
    synonyms: [predicting the future]
    detail: treating a prediction as a fact
    question: What else could happen?
  - key: mind_reading
    label: Mind reading
    detail: assuming you know what others think
    question: What did they actually say or do, and what else could it mean?
  - key: overgeneralising
    label: Overgeneralising
    synonyms: [overgeneralizing, overgeneralization, generalising]
    detail: one time becomes always or never
    question: When has it gone differently, even once?
  - key: labelling
    label: Labelling
    synonyms: [labeling, name calling]
    detail: summing up a whole person in one word
    question: How would you describe just what happened, without the label?
  - key: personalising
    label: Personalising
    synonyms: [personalizing, personalization, blaming myself]
    detail: taking all the blame
    question: What else, or who else, played a part?
  - key: should_statements
    label: Shoulds and musts
    synonyms: [should statements, shoulds, should]
    detail: rigid rules for yourself or others
    question: Whose rule is it, and would you hold a friend to it?
  - key: mental_filter
    label: Mental filter
    synonyms: [mental filtering, filtering]
    detail: seeing only the part that went badly
    question: What does this picture leave out?
  - key: discounting_the_positive
    label: Discounting the good
    synonyms: [discounting the positive, discounting]
    detail: the good things don't count
    question: If a friend had done the same, would it count?
