"""What is held of a person between turns without being stored in the open."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from bot.storage.conversations import Conversation
from bot.turn.sealing import seal, unseal
from bot.turn.undo import Undo
from dialogue.engine.journal import Journal, Memory, Record
from dialogue.engine.state import State

SEALED_FOR = timedelta(hours=12)
_UNSTORED_RECORDS = 100
_PEOPLE_AT_HAND = 2000


@dataclass(frozen=True)
class Held:
    """It lies sealed beside the conversation, so any worker can go on with it, but only for the sign-in,
    token or terminal that took the last turn. For someone who has declined storage it is the only copy."""

    state: State
    used_lines: dict[str, int]
    records: dict[str, Record] = field(default_factory=dict)
    # The last message's id and text and the fields of its reply, in case that never arrived.
    answered: dict[str, Any] | None = None
    undo: Undo | None = None
    # The spoken answer that was last doubted, and its message's id.
    doubted: dict[str, Any] | None = None

    @classmethod
    def after(cls, state: State, journal: Journal) -> "Held":
        if state.profile.storage or journal.erase:
            return cls(state, {})
        return cls(state, journal.used_lines, dict(list(journal.records.items())[-_UNSTORED_RECORDS:]))

    @classmethod
    def opened(cls, stored: Conversation, key: bytes) -> "Held":
        held = cls(stored.state, stored.used_lines)
        parts = unseal(key, stored.sealed) if stored.sealed else None
        if parts is None or parts.pop("version") != stored.version:
            return held
        undo = parts.pop("undo")
        return replace(held, **parts, undo=Undo(**undo) if undo else None)

    def sealed(self, version: int, key: bytes) -> str | None:
        parts = {"answered": self.answered, "doubted": self.doubted, "undo": self.undo and vars(self.undo)}
        if not self.state.profile.storage:
            parts |= {name: getattr(self, name) for name in ("state", "used_lines", "records")}
        return seal(key, parts | {"version": version}) if any(parts.values()) else None

    def journal(self, memory: Memory) -> Journal:
        return Journal(memory, dict(self.used_lines), records=dict(self.records))


class LastSeen:
    """Where each conversation stood when this process last saw it. No turn starts from here: it only gives
    the right help line when the database is down, or when there is no time to ask it."""

    def __init__(self) -> None:
        self._states: OrderedDict[Hashable, State] = OrderedDict()
        self._lock = threading.Lock()

    def of(self, who: Hashable) -> State:
        return self._states.get(who) or State()

    def note(self, who: Hashable, state: State) -> None:
        with self._lock:
            self._states[who] = state
            self._states.move_to_end(who)
            if len(self._states) > _PEOPLE_AT_HAND:
                self._states.popitem(last=False)
