id: welcome
title: Coming back
kind: flow
why: I bring up anything that was left for this visit.
steps:
  - {type: run, module: assignments}
  - {type: run, module: plan_review}
  - {type: run, when: {person.storage: "yes"}, module: questionnaires}
  - {type: run, module: talk, values: {moment: arriving}}
