"""A reflection, and the settings that shape one."""

from dataclasses import dataclass
from enum import Enum


class Style(str, Enum):
    FULL = "full"
    # The decision tree over VAD alone, as in Striegl et al. 2024. Kept for studies.
    TONE = "tone"


class Frame(str, Enum):
    """What the question asked about."""

    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"
    OPEN = "open"
    THOUGHT = "thought"


@dataclass(frozen=True)
class Reflection:
    text: str
    line_ids: tuple[str, ...]
    tone: str
    topic: str | None = None
    feeling: str | None = None
    quotes_cause: bool = False
