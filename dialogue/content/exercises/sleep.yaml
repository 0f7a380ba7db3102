# No sleep restriction here: it can bring on mania, and needs a clinician.
id: sleep
title: Sleep diary
about: note last night, and build habits that help you sleep
position: 9
why: Sleep and mood pull on each other. A rough diary shows your pattern, and a couple of steady habits do more than trying hard to sleep.
steps:
  - {id: last, type: recall, fact: previous}
  - {id: bedtime, type: text, ask: "About what time did you go to bed last night? Guesses are fine, so there's no need to watch the clock."}
  - {id: got_up, type: text, ask: "And when did you get up?"}
  - {id: hours, type: number, low: 0, high: 24, ask: "Roughly how many hours did you sleep?"}
  - {id: quality, type: number, low: 0, high: 10, ask: "How restful was it, from 0 (not at all) to 10 (completely)?"}
  - id: lay_awake
    type: yes_no
    ask: Did you lie awake for long, say twenty minutes or more?
    options:
      - key: "yes"
        label: "Yes"
        say:
          - When that happens, get up and do something quiet in dim light, and go back when you're sleepy. It teaches your body that bed is for sleep.
          - Lying there trying tends to wake you further. Leave the bed until you feel sleepy again. If it's worry that keeps you up, “worry time” earlier in the day can help.
      - {key: "no", label: "No"}
  - {type: set, when: {last.rising_time: given}, values: {rising_time: "{last.rising_time}"}, next: summary}
  - id: rising_time
    type: text
    optional: true
    ask: The habit that helps most is getting up at the same time every day, even after a bad night. What time could you keep to?
    why: A fixed rising time sets your body clock, and sleepiness then starts to come at a regular hour.
  - id: summary
    type: say
    text: |-
      In your diary:
      Hours asleep: about {hours}
      Restfulness: {quality} out of 10
      Your rising time: “{rising_time:brief}”
  - {type: say, text: "Your last entry, {last.day}, had about {last.hours} hours, rated {last.quality}. Single nights vary a lot, so it's the weeks that count."}
  - {id: short_night, type: compare, value: hours, against: "5"}
  - type: say
    when: {short_night: lower}
    text: That's very little sleep, so take care if you drive. If it goes on, or you feel full of energy without sleeping, please tell a doctor.
