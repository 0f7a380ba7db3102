"""What the conversation model says about one turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from emotion_model.reading import Perception, Reading

# How many earlier turns are looked at, and how many of them may hold a cause.
LOOK_BACK = 10
CAUSE_LOOK_BACK = 5


@dataclass(frozen=True)
class Cause:
    """Always a guess. The words are `text[start:end]` of the turn that it points at."""

    # 0 is the turn itself, and 1 the one before.
    turns_back: int
    start: int
    end: int
    chance: float


@dataclass(frozen=True)
class Understanding:
    # All that later turns need of this one: a short ASCII string, derived from the words.
    trace: str

    # Fitted to one person writing about themselves.
    # The plain reading itself, unless the message `leans` on an earlier one, as "yes, that" does.
    reading: Reading
    leans: bool = False
    # The words that best say what happened, if any do.
    trigger: Cause | None = None
    # The chance that the same speaker's next turn is clearly unpleasant, and whether that is high and rising.
    distress_ahead: float = 0.0
    distress_rises: bool = False

    # Fitted to dialogue between several people. Each mapping is over Ekman's six and neutral.
    label: str = "neutral"
    emotions: Mapping[str, float] = field(default_factory=dict)
    causes: tuple[Cause, ...] = ()
    next_label: str = "neutral"
    next_emotions: Mapping[str, float] = field(default_factory=dict)


class Follower(Protocol):
    def follow(
        self, perception: Perception, past: Sequence[str] = (), speaker: str = ""
    ) -> Understanding | None:
        """`past` holds the traces of earlier turns, oldest first. None unless ALBERT read the message."""
