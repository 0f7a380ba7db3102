"""Measures the estimators on held-out rows."""
