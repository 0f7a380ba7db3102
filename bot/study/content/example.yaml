# The design of Striegl et al. 2024, in Moodwell's own wording: one check-in, answered by tone alone, with
# mood read by the model or by a word list. Replace what is in [brackets], and get your ethics approval.
title: Talking about your day with a self-help program
contact: "[Your name, institution and email address]"

arms:
  - {id: model, estimator: albert, replies: tone, modules: [check_in]}
  - {id: rules, estimator: lexicon, replies: tone, modules: [check_in]}
control: rules

# The paper had 20. This many give 80% power for d = 0.5: see `moodwell study power`.
target: 128
primary: eu

consent:
  version: 1
  text: |
    We are comparing versions of Moodwell, a program for CBT self-help practice. Chance decides which version
    you get, and you won't be told which while the study runs.

    You'll answer a few questions about your day in a chat, and then say what you thought of it. It takes about
    ten minutes. Writing about feelings can stir them up, so you can skip any question.

    We don't ask for your name. What you write is stored on this server, where whoever runs it could read it. The
    researchers get your answers and ratings, and how often the chat asked about your safety. They get your own
    words only if you agree to that below.

    Taking part is voluntary. You can leave at any time without giving a reason, and have everything erased.

    [Who approved the study, how long the data is kept, and where to complain.]

eligibility:
  - {id: english, ask: "Are you comfortable writing in English?", eligible: yes}

timepoints:
  # The paper also used the CSQ-I, whose wording needs a licence. The guide shows how to add it.
  - {id: post, after_check_ins: 1, ask: [eu, sus, nps]}

self_rating: 0.34
