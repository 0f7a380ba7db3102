id: phq9
title: PHQ-9
about: see how low mood has been affecting you
position: 20
why: These nine standard questions are about low mood. Answered every two weeks, they show change that is hard to see day by day.
credit: Developed by Drs Robert L. Spitzer, Janet B. W. Williams, Kurt Kroenke and colleagues. No permission is needed to reproduce it.
stem: Over the last 2 weeks, how often have you been bothered by any of the following problems?
answers:
  - {label: Not at all, value: 0, loinc: LA6568-5, synonyms: [never, none, "no", no days, not once]}
  - {label: Several days, value: 1, loinc: LA6569-3, synonyms: [sometimes, a few days, some days, a couple of days, occasionally, a bit, a little, once or twice, rarely]}
  - {label: More than half the days, value: 2, loinc: LA6570-1, synonyms: [more than half, over half, most days, often, a lot]}
  - {label: Nearly every day, value: 3, loinc: LA6571-9, synonyms: [every day, everyday, daily, always, all the time, almost every day, constantly]}
items:
  - {id: item_1, loinc: 44250-9, text: Little interest or pleasure in doing things}
  - {id: item_2, loinc: 44255-8, text: "Feeling down, depressed, or hopeless"}
  - {id: item_3, loinc: 44259-0, text: "Trouble falling or staying asleep, or sleeping too much"}
  - {id: item_4, loinc: 44254-1, text: Feeling tired or having little energy}
  - {id: item_5, loinc: 44251-7, text: Poor appetite or overeating}
  - id: item_6
    loinc: 44258-2
    text: Feeling bad about yourself — or that you are a failure or have let yourself or your family down
  - id: item_7
    loinc: 44252-5
    text: Trouble concentrating on things, such as reading the newspaper or watching television
  - id: item_8
    loinc: 44253-3
    text: >-
      Moving or speaking so slowly that other people could have noticed? Or the opposite — being so fidgety or
      restless that you have been moving around a lot more than usual
  - id: item_9
    loinc: 44260-8
    text: Thoughts that you would be better off dead or of hurting yourself in some way
    safety: true
bands:
  - {start: 0, name: minimal}
  - {start: 5, name: mild}
  - {start: 10, name: moderate}
  - {start: 15, name: moderately severe}
  - {start: 20, name: severe}
case: 10
reliable_change: 6
blanks_allowed: 2
every_days: 14
loinc_panel: 44249-1
loinc_total: 44261-6
