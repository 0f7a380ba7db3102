"""Replies that show a person they were heard, composed from prewritten lines."""

from dialogue.reflections.catalogue import everything_sayable
from dialogue.reflections.corrected import corrected_reading
from dialogue.reflections.hearing import is_grave, too_bright, topics_in
from dialogue.reflections.likeness import alike, most_alike
from dialogue.reflections.reflection import Frame, Reflection, Style
from dialogue.reflections.reflector import Reflector
from dialogue.reflections.routes import Route, suggest_route
from dialogue.reflections.traps import likely_traps

__all__ = [
    "Frame",
    "Reflection",
    "Reflector",
    "Route",
    "Style",
    "alike",
    "corrected_reading",
    "everything_sayable",
    "is_grave",
    "likely_traps",
    "most_alike",
    "suggest_route",
    "too_bright",
    "topics_in",
]
