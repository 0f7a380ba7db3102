"""Finds and deletes what is older than the retention period."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Table, and_, delete, exists, func, insert, select, update
from sqlalchemy.engine import Connection

from bot.storage.clinic_tables import acknowledgements, assignments, shares
from bot.storage.database import Database
from bot.storage.inbox import SHARED_EVENT, UNREAD
from bot.storage.people import profile_of
from bot.storage.shares import aware
from bot.storage.study_tables import studies, study_participants
from bot.storage.tables import (
    conversations,
    in_utc,
    mood_entries,
    people,
    records,
    retention,
    safety_events,
    safety_exchanges,
)
from bot.study.model import Status
from dialogue.engine.state import State

# Their check-ins decide when the study asks its questions, and their words are its data.
_IN_A_RUNNING_STUDY = exists().where(
    study_participants.c.person_id == people.c.id,
    study_participants.c.ended.is_(None),
    studies.c.id == study_participants.c.study_id,
    studies.c.status != Status.CLOSED.value,
)
_WHO = select(people.c.id).where(~_IN_A_RUNNING_STUDY)


@dataclass(frozen=True)
class Mark:
    days: int
    # Nothing is deleted before this, so that people have notice.
    begins: datetime
    checked: datetime


def read_mark(database: Database) -> Mark | None:
    with database.reading() as connection:
        row = connection.execute(select(retention)).first()
    return Mark(row.days, aware(row.begins), aware(row.checked)) if row else None


def set_mark(database: Database, mark: Mark) -> None:
    row = {"days": mark.days, "begins": in_utc(mark.begins), "checked": in_utc(mark.checked)}
    with database.writing() as connection:
        connection.execute(delete(retention))
        connection.execute(insert(retention), row)


class Expired:
    def __init__(self, database: Database, before: datetime, living: Collection[str]) -> None:
        """Records of the `living` modules, such as the safety plan, never expire."""
        self._database, self._before = database, before
        self._old = _conditions(in_utc(before), living)

    def count(self) -> Counter[str]:
        """By table."""
        self._database.prepare()
        counts: Counter[str] = Counter()
        with self._database.snapshot() as connection:
            for table, old in self._old.items():
                query = select(func.count()).select_from(table).where(old, table.c.person_id.in_(_WHO))
                counts[table.name] = connection.scalar(query)
        return counts

    def people(self) -> list[int]:
        with self._database.reading() as connection:
            return connection.scalars(_WHO).all()

    def delete(self, person_id: int) -> Counter[str]:
        """A person at a time, so that nobody's turn waits long."""
        counts: Counter[str] = Counter()
        # With its record gone, an exercise that was done once would be due again.
        one_off = delete(assignments).where(
            assignments.c.share_id.in_(select(shares.c.id).filter_by(person_id=person_id)),
            assignments.c.every_days.is_(None),
            assignments.c.made < in_utc(self._before),
        )
        with self._database.writing(person_id) as connection:
            for table, old in self._old.items():
                own = delete(table).where(table.c.person_id == person_id, old)
                counts[table.name] = connection.execute(own).rowcount
            connection.execute(one_off)
            self._forget_in_conversation(connection, person_id)
        return counts

    def _forget_in_conversation(self, connection: Connection, person_id: int) -> None:
        own = conversations.c.person_id == person_id
        row = connection.execute(
            select(people, conversations).join_from(people, conversations).where(own)
        ).first()
        if row is None:
            return
        stored = State.from_json({**row.state, "profile": asdict(profile_of(row))})
        if stored.seen < self._before.timestamp():
            state, used_lines = stored.without_words(), {}
        else:
            kept = set(connection.scalars(select(records.c.uid).filter_by(person_id=person_id)))
            paused = [
                sitting
                for sitting in stored.paused
                if sitting.id in kept or datetime.fromisoformat(sitting.started) >= self._before
            ]
            state, used_lines = replace(stored, paused=paused), row.used_lines
        if (state, used_lines) != (stored, row.used_lines):
            written = {name: value for name, value in state.to_json().items() if name != "profile"}
            changed = {"version": row.version + 1, "state": written, "used_lines": used_lines}
            connection.execute(
                update(conversations).where(own), changed | {"sealed": None, "sealed_at": None}
            )


def _conditions(before: datetime, living: Collection[str]) -> dict[Table, Any]:
    events = safety_events

    def since(table: Table) -> Any:
        return exists().where(table.c.event_id == events.c.id, table.c.at >= before).correlate(events)

    # Also while sharing is off, since turning it on would bring them back to the inbox.
    unread = exists().where(SHARED_EVENT, shares.c.ended.is_(None), UNREAD).correlate(events)
    return {
        mood_entries: mood_entries.c.at < before,
        records: and_(records.c.updated < before, records.c.module.not_in(living)),
        events: and_(events.c.at < before, ~since(safety_exchanges), ~since(acknowledgements), ~unread),
    }
