"""All that is stored of one person, as it leaves in an export and comes back in an import."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Table, insert, select
from sqlalchemy.engine import Connection

from bot.mood.points import DIMENSIONS, MoodPoint
from bot.plurals import counted
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.history import ConsentChange, History, SafetyEvent
from bot.storage.journal_rows import record_row
from bot.storage.people import add_person, find_person
from bot.storage.tables import moment_columns
from data_merge.errors import MoodwellError
from dialogue.engine.journal import Record
from dialogue.engine.state import Profile


class StoringOff(MoodwellError):
    pass


@dataclass(frozen=True)
class Archive:
    entries: Sequence[MoodPoint]
    records: Sequence[Record] = ()
    safety_events: Sequence[SafetyEvent] = ()
    consent_changes: Sequence[ConsentChange] = ()
    profile: Profile = field(default_factory=Profile)
    joined: datetime = field(default_factory=lambda: datetime.now().astimezone())
    name: str = ""
    # Links to clinicians and their log. It is exported, but an import never links anyone.
    sharing: dict[str, Any] = field(default_factory=dict)
    # What a study holds of them. It leaves in an export, and no import brings it back.
    study: dict[str, Any] | None = None


@dataclass(frozen=True)
class Added:
    entries: int
    records: int
    safety_events: int
    already_there: int

    @property
    def summary(self) -> str:
        counts = [
            (self.entries, "mood entry", "mood entries"),
            (self.records, "exercise", "exercises"),
            (self.safety_events, "safety conversation", "safety conversations"),
        ]
        added = ", ".join(counted(count, one, many) for count, one, many in counts if count)
        known = f" Already there: {self.already_there:,}." if self.already_there else ""
        return f"Added {added or 'nothing'}.{known}"


def read_archive(database: Database, name: str) -> Archive:
    stored = History(database, name)
    rows = stored.mood(), stored.records(), stored.safety_events(), stored.consent_changes()
    return Archive(*rows, stored.profile, stored.joined, stored.name, stored.sharing(), stored.study())


def add_archive(database: Database, name: str, archive: Archive) -> Added:
    """All of it or none. The consents of someone who is already here are never changed."""
    with database.reading() as connection:
        known = find_person(connection, name)
    with database.writing(known and known.id) as connection:
        person = find_person(connection, name)
        if person and person.onboarded and not person.storage:
            raise StoringOff(f"Storing is off for {person.name}, so nothing was imported. Turn it on first.")
        person_id = person.id if person else _add_with_consents(connection, name, archive)
        entries = _unknown(connection, tables.mood_entries, person_id, archive.entries)
        records = _unknown(connection, tables.records, person_id, archive.records)
        events = _unknown(connection, tables.safety_events, person_id, archive.safety_events)
        owner = {"person_id": person_id}
        _insert(connection, tables.mood_entries, [owner | _entry_row(each) for each in entries])
        _insert(
            connection, tables.records, [{**owner, "uid": each.id, **record_row(each)} for each in records]
        )
        for event in events:
            _add_event(connection, person_id, event, event.shared and (person is None or person.sharing))
    offered = len(archive.entries) + len(archive.records) + len(archive.safety_events)
    return Added(len(entries), len(records), len(events), offered - len(entries) - len(records) - len(events))


def _add_with_consents(connection: Connection, name: str, archive: Archive) -> int:
    person_id = add_person(connection, name, archive.profile, archive.joined)
    changes = [
        {"person_id": person_id, **vars(change), **moment_columns("at", change.at)}
        for change in archive.consent_changes
    ]
    _insert(connection, tables.consent_changes, changes)
    return person_id


def _unknown(connection: Connection, table: Table, person_id: int, offered: Sequence[Any]) -> list[Any]:
    known = set(connection.scalars(select(table.c.uid).where(table.c.person_id == person_id)))
    return list({each.id: each for each in offered if each.id not in known}.values())


def _insert(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        connection.execute(insert(table), rows)


def _entry_row(point: MoodPoint) -> dict[str, Any]:
    return {
        "uid": point.id,
        "source": point.source.value,
        "step": point.step,
        "text": point.text,
        "reading": point.reading and point.reading.to_json(),
        "correction": point.correction and point.correction.to_json(),
        "reading_alone": point.reading_alone and point.reading_alone.to_json(),
        "cause": point.cause and {name: getattr(point.cause, name) for name in ("entry", "start", "end")},
        "activities": list(point.activities) or None,
        **{name: getattr(point, name) for name in DIMENSIONS},
        **moment_columns("at", point.at),
    }


def _add_event(connection: Connection, person_id: int, event: SafetyEvent, shared: bool) -> None:
    row = {"person_id": person_id, "uid": event.id, "concern": event.concern, "cause": event.cause}
    row |= {"answers": event.answers, "shared": shared, **moment_columns("at", event.at)}
    event_id = connection.execute(insert(tables.safety_events), row).inserted_primary_key[0]
    exchanges = [
        {"event_id": event_id, "step": said.step, "said": said.text, "shown": said.replies}
        | moment_columns("at", said.at)
        for said in event.exchanges
    ]
    _insert(connection, tables.safety_exchanges, exchanges)
