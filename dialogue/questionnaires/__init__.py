"""Questionnaires as data: their definition, their scoring, and the module that asks them."""
