"""Finds signs of a crisis in a message. It only detects: the reply belongs to the safety protocol."""

from dialogue.safety.screening.verdict import Screening, screen

__all__ = ["Screening", "screen"]
