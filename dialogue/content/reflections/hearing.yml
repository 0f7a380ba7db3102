# Valence thresholds for the full reflections. Between `unpleasant_below` and `pleasant_above` a reply stays neutral.
unpleasant_below: 0.41
strong_below: 0.25
mild_above: 0.36
pleasant_above: 0.63
# Enough when the model also hears a pleasant emotion clearly.
pleasant_with_impression_above: 0.53
# Likewise for an unpleasant one.
unpleasant_with_impression_below: 0.46
# A pleasant word in a message read below this is named, but not cheered.
doubts_good_words_below: 0.45
# Bad news in a message read above this is probably over, so the reply stays neutral.
doubts_bad_words_above: 0.66

# The model's emotions are offered ("That sounds frightening") once one is this likely, and this far ahead
# of the other families. The delicate ones need more: they can offend when wrong or, like sadness, are what the
# model falls back on for any bad news.
impression_above: 0.42
impression_lead: 0.08
delicate: [guilty, jealous, embarrassed, disgusted, sad, impressed]
delicate_above: 0.5
# Shame is left out: the model gives it to guilt, embarrassment and small mishaps alike.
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
