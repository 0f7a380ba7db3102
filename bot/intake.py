"""The first half of a turn: clean a message, apply the limits, read it once and screen it."""

import re
import time
from collections import deque
from dataclasses import dataclass, field

from dialogue.engine.state import State
from dialogue.safety.context import in_context
from dialogue.safety.screening import Screening, screen
from emotion_model.reader import MessageReader
from emotion_model.reading import Perception

LONGEST_MESSAGE = 10_000

_GARBLED = re.compile("[\0\ufffd\ud800-\udfff]")
# Terminal escapes, other control characters, and marks that reverse the direction of text.
_UNSAFE = re.compile("\x1b\\[[0-9;?]*[A-Za-z]|[\x01-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")


@dataclass(frozen=True)
class Incoming:
    # None opens a visit.
    text: str | None = None
    perception: Perception = field(default_factory=lambda: Perception(None))
    # The phrase that says why the message cannot be used, if it cannot.
    refusal: str | None = None
    # Every way of reading the whole message, however long or damaged.
    spellings: tuple[str, ...] = ("",)
    # The sender's own name for the message, by which a second copy is known.
    id: str | None = None

    def screened(self, state: State) -> Screening:
        alone = [screen(text, self.perception.crisis, state.earlier_signs) for text in self.spellings]
        screenings = [in_context(each, state) for each in alone]
        return max(
            screenings,
            key=lambda each: (each.imminent, each.certain and bool(each.concern), bool(each.concern)),
        )


class RateLimit:
    """Counts one person's messages over the last minute."""

    def __init__(self, messages_a_minute: int | None) -> None:
        self._times: deque[float] = deque(maxlen=messages_a_minute or 0)

    def allows(self) -> bool:
        now = time.monotonic()
        if self._times and len(self._times) == self._times.maxlen and now - self._times[0] < 60:
            return False
        self._times.append(now)
        return True


def without_controls(text: str) -> str:
    return _UNSAFE.sub("", text)


def take_in(raw: str, reader: MessageReader, limit: RateLimit) -> Incoming:
    safe = without_controls(raw)
    # A damaged byte may have stood inside a word or between two.
    spellings = tuple(dict.fromkeys(_GARBLED.sub(filler, safe).strip() for filler in (" ", "")))
    text = spellings[0]
    if not limit.allows():
        return Incoming(text[:LONGEST_MESSAGE], refusal="too_fast", spellings=spellings)
    if len(text) > LONGEST_MESSAGE:
        return Incoming(_ends_of(text), refusal="too_long", spellings=spellings)
    perception = reader.read(text) if text else Perception(None)
    return Incoming(text, perception, "garbled" if _GARBLED.search(safe) else None, spellings)


def _ends_of(text: str) -> str:
    half = LONGEST_MESSAGE // 2 - 2
    return f"{text[:half]} … {text[-half:]}"
