# Rasa's suggested configuration, less the two networks that this bot has no use for (ResponseSelector and
# UnexpecTEDIntentPolicy). Epochs are few, because they change the weights and not the cost of a turn.
recipe: default.v1
assistant_id: usual
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 40, constrain_similarities: true, random_seed: 1}
  - {name: FallbackClassifier, threshold: 0.3, ambiguity_threshold: 0.1}
  - name: albert.Albert
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - {name: TEDPolicy, max_history: 5, epochs: 5, constrain_similarities: true, random_seed: 1}
