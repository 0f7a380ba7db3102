"""Replies that show a person they were heard, composed from prewritten lines."""

from dialogue.reflections.catalogue import everything_sayable
from dialogue.reflections.causes import HARD_BELOW, is_hard, is_harmless, may_quote, quotable_span
from dialogue.reflections.corrected import corrected_reading
from dialogue.reflections.hearing import is_anguished, is_grave, too_bright, topics_in
from dialogue.reflections.likeness import alike, most_alike
from dialogue.reflections.reflection import Frame, Reflection, Style
from dialogue.reflections.reflector import Reflector
from dialogue.reflections.routes import Route, suggest_route
from dialogue.reflections.traps import likely_traps

__all__ = [
    "HARD_BELOW",
    "Frame",
    "Reflection",
    "Reflector",
    "Route",
    "Style",
    "alike",
    "corrected_reading",
    "everything_sayable",
    "is_anguished",
    "is_grave",
    "is_hard",
    "is_harmless",
    "likely_traps",
    "may_quote",
    "most_alike",
    "quotable_span",
    "suggest_route",
    "too_bright",
    "topics_in",
]
