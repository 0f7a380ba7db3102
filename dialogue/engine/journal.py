"""What the dialogue can remember, and what one turn adds to it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Protocol

from dialogue.questionnaires.definition import RESULT
from emotion_model.reading import Reading

LINE_MEMORY = timedelta(days=30)


@dataclass(frozen=True)
class Cause:
    """A guess at what set a feeling off: a span of the text of this entry or an earlier one."""

    entry: str
    start: int
    end: int


@dataclass(frozen=True)
class MoodEntry:
    """Either something written, with its reading, or a self-rating from 0 to 1 by dimension."""

    id: str
    at: datetime
    step: str
    text: str | None = None
    reading: Reading | None = None
    rating: Mapping[str, float] | None = None
    # The plain reading, where `reading` took earlier turns into account.
    alone: Reading | None = None
    cause: Cause | None = None


@dataclass(frozen=True)
class Record:
    id: str
    module: str
    version: str
    started: datetime
    updated: datetime
    finished: bool
    answers: Mapping[str, Any]


@dataclass(frozen=True)
class SafetyNote:
    id: str
    concern: str
    cause: str
    answers: Mapping[str, Any]


@dataclass(frozen=True)
class Assignment:
    """An exercise to do once, or a questionnaire to answer `every_days`."""

    id: str
    module: str
    by: str
    made: datetime
    every_days: int | None = None
    message: str | None = None

    def is_met_by(self, record: Record) -> bool:
        # A questionnaire that led into the safety questions has its score, though it may never finish.
        return record.module == self.module and (record.finished or RESULT in record.answers)


class Memory(Protocol):
    def records(self, modules: Collection[str], limit: int) -> Sequence[Record]:
        """The latest records of these modules, newest first."""

    def rated_valences(self, since: datetime) -> Sequence[tuple[datetime, float]]: ...

    def clinicians(self) -> Sequence[str]:
        """The names of those who can read what is shared."""

    def assignments(self) -> Sequence[Assignment]: ...


class NoMemory:
    def records(self, modules: Collection[str], limit: int) -> Sequence[Record]:
        return ()

    def rated_valences(self, since: datetime) -> Sequence[tuple[datetime, float]]:
        return ()

    def clinicians(self) -> Sequence[str]:
        return ()

    def assignments(self) -> Sequence[Assignment]:
        return ()


@dataclass
class Journal:
    """Collects a turn's changes. None takes effect until the caller commits them together."""

    memory: Memory
    # Line id -> Unix time of its last use, oldest first.
    used_lines: dict[str, int] = field(default_factory=dict)
    entries: dict[str, MoodEntry] = field(default_factory=dict)
    corrections: dict[str, Reading] = field(default_factory=dict)
    # Entries whose cause the person has rejected.
    disowned: set[str] = field(default_factory=set)
    # The message's reading, if earlier turns changed it, and whether worse is forecast to follow.
    in_context: Reading | None = None
    distress_rises: bool = False
    # Also holds earlier records that are not in `memory`, for someone who has declined storage.
    records: dict[str, Record] = field(default_factory=dict)
    safety: dict[str, SafetyNote] = field(default_factory=dict)
    # A concern raised by an answer, where the screen saw none in its words.
    concern: str | None = None
    referred: bool = False
    # Whether this turn's replies have given the emergency number, and have pressed for the call.
    number_given: bool = False
    pressed: bool = False
    erase: bool = False
    # Whether misheard words are being taken back, and the ids of entries and records that go with them.
    undoes: bool = False
    withdrawn: set[str] = field(default_factory=set)
    # Replies that belong to whatever a safety conversation interrupted, and may quote it or give its score.
    outside_safety: set[str] = field(default_factory=set)

    def recall(self, modules: Collection[str], limit: int = 50) -> list[Record]:
        known = {record.id: record for record in reversed(self.memory.records(modules, limit))}
        known.update({key: record for key, record in self.records.items() if record.module in modules})
        return sorted(known.values(), key=lambda record: record.updated)[::-1][:limit]

    def use_lines(self, line_ids: Iterable[str], now: datetime) -> None:
        for line_id in line_ids:
            self.used_lines.pop(line_id, None)
            self.used_lines[line_id] = int(now.timestamp())

    def used_within(self, line_id: str, span: timedelta, now: datetime) -> bool:
        return self.used_lines.get(line_id, 0) > (now - span).timestamp()

    def forget_old_lines(self, now: datetime) -> None:
        oldest = (now - LINE_MEMORY).timestamp()
        self.used_lines = {line_id: used for line_id, used in self.used_lines.items() if used >= oldest}
