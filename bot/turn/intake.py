"""The first half of a turn: clean a message, apply the limits, read it once and screen it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bot.turn.spoken import Spoken, counts_unpunctuated, unpunctuated
from dialogue.engine.state import State
from dialogue.safety.context import in_context
from dialogue.safety.screening import Screening, screen
from emotion_model.reading import Perception

if TYPE_CHECKING:
    from emotion_model.reader import MessageReader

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
    # The sender's own name for the message, and the message as it came, by which a second copy is known.
    id: str | None = None
    sent: str | None = None
    spoken: Spoken | None = None
    # What else a spoken message may have been.
    rivals: tuple[Incoming, ...] = ()
    # What the model makes of a spoken message without the punctuation that the recogniser made up.
    bare: Perception | None = None
    # It undoes the last turn before it is taken.
    takes_back: bool = False

    def screened(self, state: State) -> Screening:
        """Danger in a rival hearing alone is a doubt, which gets one direct question."""
        own = self.screened_alone(state)
        others = [] if own.concern else [rival.screened_alone(state) for rival in self.rivals]
        if self.bare and not own.concern:
            others += filter(counts_unpunctuated, [replace(self, perception=self.bare).screened_alone(state)])
        if any("medical" in each.cues for each in others):
            own = replace(own, cues=tuple(dict.fromkeys([*own.cues, "medical"])))
        gravest = max(others, key=_gravity, default=own)
        return replace(own, concern=gravest.concern, aside=None) if others and gravest.concern else own

    def screened_alone(self, state: State) -> Screening:
        alone = [screen(text, self.perception.crisis, state.earlier_signs) for text in self.spellings]
        return max((in_context(each, state) for each in alone), key=_gravity)


def without_controls(text: str) -> str:
    return _UNSAFE.sub("", text)


def take_in(
    raw: str, reader: MessageReader, spoken: Spoken | None = None, too_fast: bool = False
) -> Incoming:
    incoming = _take_in(raw, reader, too_fast)
    if spoken is None:
        return incoming
    rivals = _rivals(spoken.alternatives, None if incoming.refusal else reader)
    words = None if incoming.refusal else unpunctuated(incoming.spellings[0])
    return replace(incoming, spoken=spoken, rivals=rivals, bare=reader.read(words) if words else None)


def alarms(hypotheses: Sequence[str], reader: MessageReader) -> bool:
    """Whether speech that would not otherwise reach a turn must do so."""
    return any(rival.screened(State()).concern for rival in _rivals(hypotheses, reader))


def _rivals(texts: Sequence[str], reader: MessageReader | None) -> tuple[Incoming, ...]:
    cleaned = [_GARBLED.sub(" ", without_controls(text)).strip()[:LONGEST_MESSAGE] for text in texts]
    distinct = list(dict.fromkeys(filter(None, cleaned)))
    seen = reader.read_many(distinct) if reader and distinct else [Perception(None)] * len(distinct)
    return tuple(Incoming(text, each, spellings=(text,)) for text, each in zip(distinct, seen, strict=True))


def _gravity(screening: Screening) -> tuple[bool, bool, bool]:
    return screening.imminent, screening.certain and bool(screening.concern), bool(screening.concern)


def _take_in(raw: str, reader: MessageReader, too_fast: bool) -> Incoming:
    safe = without_controls(raw)
    # A damaged byte may have stood inside a word or between two.
    spellings = tuple(dict.fromkeys(_GARBLED.sub(filler, safe).strip() for filler in (" ", "")))
    text = spellings[0]
    if too_fast:
        return Incoming(text[:LONGEST_MESSAGE], refusal="too_fast", spellings=spellings)
    if len(text) > LONGEST_MESSAGE:
        return Incoming(_ends_of(text), refusal="too_long", spellings=spellings)
    perception = reader.read(text) if text else Perception(None)
    return Incoming(text, perception, "garbled" if _GARBLED.search(safe) else None, spellings)


def _ends_of(text: str) -> str:
    half = LONGEST_MESSAGE // 2 - 2
    return f"{text[:half]} … {text[-half:]}"
