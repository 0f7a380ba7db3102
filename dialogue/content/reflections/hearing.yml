# Valence thresholds for the full reflections. Between `unpleasant_below` and `pleasant_above` a reply stays neutral.
unpleasant_below: 0.42
strong_below: 0.25
mild_above: 0.38
pleasant_above: 0.64
# Enough when the model also hears a pleasant emotion clearly.
pleasant_with_impression_above: 0.58
# A pleasant word in a message read below this is named, but not cheered.
doubts_good_words_below: 0.45
# Bad news in a message read above this is probably over, so the reply stays neutral.
doubts_bad_words_above: 0.62

# The model's emotions are offered ("That sounds frightening") once one is this likely, and this far ahead
# of the other families. The delicate ones need more: they can offend when wrong or, like sadness, are what the
# model falls back on for any bad news.
impression_above: 0.35
impression_lead: 0.08
delicate: [guilty, jealous, embarrassed, disgusted, sad, impressed]
delicate_above: 0.5
families:
  anger: annoyed
  annoyance: annoyed
  disgust: disgusted
  fear: afraid
  nervousness: anxious
  sadness: sad
  grief: sad
  disappointment: disappointed
  loneliness: lonely
  embarrassment: embarrassed
  remorse: guilty
  shame: guilty
  jealousy: jealous
  joy: happy
  excitement: excited
  contentment: calm
  gratitude: grateful
  optimism: hopeful
  pride: proud
  relief: relieved
  admiration: impressed
  surprise: surprised
