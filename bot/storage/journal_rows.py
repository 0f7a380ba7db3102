"""Writes a turn's journal as rows."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Table, delete, insert, select, text, update
from sqlalchemy.engine import Connection

from bot.mood.points import DIMENSIONS, Source
from bot.storage import tables
from bot.storage.casework import erase_casework
from bot.storage.tables import moment_columns
from dialogue.engine.journal import Journal, MoodEntry, Record
from emotion_model.reading import Reading


@dataclass(frozen=True)
class Said:
    """One message and its replies. It is stored only as part of a safety event."""

    at: datetime
    step: str | None
    text: str | None
    replies: list[str]


def write(connection: Connection, person_id: int, journal: Journal, said: Said, shared: bool) -> None:
    for table in (tables.mood_entries, tables.records) if journal.withdrawn else ():
        own = delete(table).where(table.c.person_id == person_id)
        connection.execute(own.where(table.c.uid.in_(journal.withdrawn)))
    for entry in journal.entries.values():
        _put(connection, tables.mood_entries, person_id, entry.id, _entry_row(entry))
    for entry_id, reading in journal.corrections.items():
        correct(connection, person_id, entry_id, reading)
    if journal.disowned:
        drop_causes(connection, person_id, journal.disowned)
    for record in journal.records.values():
        _put(connection, tables.records, person_id, record.id, record_row(record))
    for note in journal.safety.values():
        event: dict[str, Any] = {"concern": note.concern, "cause": note.cause, "answers": note.answers}
        # A conversation is shared only if sharing was on for all of it.
        event |= {} if shared else {"shared": False}
        at = moment_columns("at", said.at)
        shown = [reply for reply in said.replies if reply not in journal.outside_safety]
        event_id = _put(connection, tables.safety_events, person_id, note.id, event, {**at, "shared": shared})
        exchange = {"event_id": event_id, "step": said.step, "said": said.text, "shown": shown, **at}
        connection.execute(insert(tables.safety_exchanges), exchange)


def correct(connection: Connection, person_id: int, entry_id: str, reading: Reading) -> None:
    table = tables.mood_entries
    row = {"source": Source.CORRECTED.value, "correction": reading.to_json(), **_trend(reading)}
    connection.execute(update(table).where(table.c.person_id == person_id, table.c.uid == entry_id), row)


def drop_causes(connection: Connection, person_id: int, entry_ids: Collection[str]) -> None:
    """The guesses made for these entries, and every other that points at the same words or into them."""
    table = tables.mood_entries
    own = table.c.person_id == person_id
    rows = connection.execute(select(table.c.uid, table.c.cause).where(own, table.c.cause.is_not(None))).all()
    theirs = [row.cause for row in rows if row.uid in entry_ids]
    dropped = [row.uid for row in rows if row.cause in theirs or row.cause["entry"] in entry_ids]
    connection.execute(update(table).where(own, table.c.uid.in_(dropped)), {"cause": None})


def erase(connection: Connection, person_id: int) -> None:
    for table in (tables.mood_entries, tables.records, tables.safety_events):
        connection.execute(delete(table).where(table.c.person_id == person_id))
    erase_casework(connection, person_id)


def count_referral(connection: Connection, at: datetime) -> None:
    """In one statement, since other people's turns may be counting too."""
    count = text(
        "INSERT INTO referral_counts (month, referrals) VALUES (:month, 1) "
        "ON CONFLICT (month) DO UPDATE SET referrals = referral_counts.referrals + 1"
    )
    connection.execute(count, {"month": at.date().replace(day=1).isoformat()})


def _put(
    connection: Connection,
    table: Table,
    person_id: int,
    uid: str,
    row: Mapping[str, Any],
    when_new: Mapping[str, Any] | None = None,
) -> int:
    row_id = connection.scalar(select(table.c.id).where(table.c.person_id == person_id, table.c.uid == uid))
    if row_id is None:
        new = {"person_id": person_id, "uid": uid, **row, **(when_new or {})}
        return connection.execute(insert(table), new).inserted_primary_key[0]
    connection.execute(update(table).where(table.c.id == row_id), row)
    return row_id


def _entry_row(entry: MoodEntry) -> dict[str, Any]:
    if entry.rating is not None:
        source, trend = Source.SELF_RATING, {name: entry.rating.get(name) for name in DIMENSIONS}
    else:
        source, trend = Source.INFERRED if entry.reading else Source.WRITTEN, _trend(entry.reading)
    return {
        "source": source.value,
        "step": entry.step,
        "text": entry.text,
        "reading": entry.reading.to_json() if entry.reading else None,
        "reading_alone": entry.alone.to_json() if entry.alone else None,
        "cause": asdict(entry.cause) if entry.cause else None,
        "correction": None,
        **trend,
        **moment_columns("at", entry.at),
    }


def _trend(reading: Reading | None) -> dict[str, float | None]:
    return {name: getattr(reading, name) if reading and not reading.unsure else None for name in DIMENSIONS}


def record_row(record: Record) -> dict[str, Any]:
    return {
        "module": record.module,
        "script_version": record.version,
        "finished": record.finished,
        "answers": record.answers,
        **moment_columns("started", record.started),
        **moment_columns("updated", record.updated),
    }
