"""The boundary of the package: a state and a message go in, a state and replies come out."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from data_merge.errors import MoodwellError
from dialogue.engine.following import Following
from dialogue.engine.journal import Journal
from dialogue.engine.state import State
from dialogue.safety.screening import Screening
from emotion_model.reading import Perception


class DialogueError(MoodwellError):
    """The turn could not be taken. The message never holds what the person wrote."""


@dataclass(frozen=True)
class Exchange:
    state: State
    journal: Journal
    now: datetime
    # None opens a visit.
    text: str | None
    perception: Perception
    screening: Screening
    following: Following = field(default_factory=Following)


@dataclass(frozen=True)
class Outcome:
    state: State
    replies: list[str]


class Dialogue(Protocol):
    def respond(self, exchange: Exchange) -> Outcome:
        """Fills the exchange's journal, and changes nothing else."""
