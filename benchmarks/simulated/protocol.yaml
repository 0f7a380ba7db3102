title: A simulated study of reflections
contact: Nobody. These participants are programs.
simulated: yes
arms:
  - {id: full, estimator: albert, replies: full, modules: [check_in]}
  - {id: tone, estimator: lexicon, replies: tone, modules: [check_in]}
target: 128
primary: sus
consent: {version: 1, text: This study is a simulation.}
eligibility:
  - {id: english, ask: "Are you comfortable writing in English?", eligible: yes}
randomisation:
  seed: simulation
  strata:
    - {id: severity, score: phq9, high_from: 10}
timepoints:
  - {id: baseline, ask: [phq9]}
  - {id: post, after_check_ins: 1, ask: [sus, eu, nps, phq9]}
self_rating: 0.34
