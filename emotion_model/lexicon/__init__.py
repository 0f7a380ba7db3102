"""The rule-based estimator, which needs no model."""
