id: gad7
title: GAD-7
about: see how anxiety has been affecting you
position: 21
why: These seven standard questions are about anxiety. Answered every two weeks, they show change that is hard to see day by day.
credit: Developed by Drs Robert L. Spitzer, Janet B. W. Williams, Kurt Kroenke and colleagues. No permission is needed to reproduce it.
stem: Over the last 2 weeks, how often have you been bothered by the following problems?
answers:
  - {label: Not at all, value: 0, loinc: LA6568-5, synonyms: [never, none, "no", no days, not once]}
  - {label: Several days, value: 1, loinc: LA6569-3, synonyms: [sometimes, a few days, some days, a couple of days, occasionally, a bit, a little, once or twice, rarely]}
  - {label: More than half the days, value: 2, loinc: LA6570-1, synonyms: [more than half, over half, most days, often, a lot]}
  - {label: Nearly every day, value: 3, loinc: LA6571-9, synonyms: [every day, everyday, daily, always, all the time, almost every day, constantly]}
items:
  - {id: item_1, loinc: 69725-0, text: "Feeling nervous, anxious, or on edge"}
  - {id: item_2, loinc: 68509-9, text: Not being able to stop or control worrying}
  - {id: item_3, loinc: 69733-4, text: Worrying too much about different things}
  - {id: item_4, loinc: 69734-2, text: Trouble relaxing}
  - {id: item_5, loinc: 69735-9, text: Being so restless that it is hard to sit still}
  - {id: item_6, loinc: 69689-8, text: Becoming easily annoyed or irritable}
  - {id: item_7, loinc: 69736-7, text: Feeling afraid as if something awful might happen}
bands:
  - {start: 0, name: minimal}
  - {start: 5, name: mild}
  - {start: 10, name: moderate}
  - {start: 15, name: severe}
# The threshold of NHS Talking Therapies. Much research uses 10.
case: 8
reliable_change: 4
blanks_allowed: 2
every_days: 14
loinc_panel: 69737-5
loinc_total: 70274-6
