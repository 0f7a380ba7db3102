# Valence thresholds for the full reflections. Between `unpleasant_below` and `pleasant_above` a reply stays neutral.
unpleasant_below: 0.42
strong_below: 0.2
mild_above: 0.34
pleasant_above: 0.64
# A pleasant word in a message read below this is named, but not cheered.
doubts_good_words_below: 0.45
# Bad news in a message read above this is probably over, so the reply stays neutral.
doubts_bad_words_above: 0.62

# The model's emotions are offered ("That sounds frightening") once a family's probability passes this.
impression_above: 0.45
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
