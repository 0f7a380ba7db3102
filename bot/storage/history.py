"""Reads back what is stored about a person, oldest first."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import Table, select

from bot.mood.points import MoodPoint, Quote, Source
from bot.names import tidy_name
from bot.storage import tables
from bot.storage.casework import own_part
from bot.storage.database import Database
from bot.storage.journal_rows import Said
from bot.storage.people import find_person, profile_of
from bot.storage.study_rows import own_study_data
from bot.storage.tables import moment_of
from data_merge.errors import MoodwellError
from dialogue.engine.journal import Record
from emotion_model.reading import Reading


class UnknownPerson(MoodwellError):
    pass


@dataclass(frozen=True)
class SafetyEvent:
    id: str
    at: datetime
    concern: str
    cause: str
    answers: dict[str, Any]
    shared: bool
    exchanges: list[Said]


@dataclass(frozen=True)
class ConsentChange:
    at: datetime
    consent: str
    given: bool
    script_version: str


class History:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        with database.reading() as connection:
            person = find_person(connection, name)
        if person is None:
            setting = "MOODWELL_DATABASE_URL" if database.url else "MOODWELL_HOME"
            raise UnknownPerson(
                f"Nobody called {tidy_name(name)!r} is in {database.name}. Check --user and {setting}, "
                "or begin with `moodwell chat`."
            )
        self._person_id: int = person.id
        self.storing: bool = person.storage
        self.name: str = person.name
        self.profile, self.joined = profile_of(person), moment_of(person, "joined")

    def mood(self) -> list[MoodPoint]:
        rows = self._rows(tables.mood_entries, "at")
        texts = {row.uid: row.text for row in rows}
        return [_point_of(row, texts) for row in rows]

    def entry(self, uid: str) -> MoodPoint | None:
        table = tables.mood_entries
        own = select(table).where(table.c.person_id == self._person_id)
        with self._database.reading() as connection:
            row = source = connection.execute(own.where(table.c.uid == uid)).first()
            if row and row.cause:
                source = connection.execute(own.where(table.c.uid == row.cause["entry"])).first()
        return _point_of(row, {source.uid: source.text} if source else {}) if row else None

    def consent_changes(self) -> list[ConsentChange]:
        rows = self._rows(tables.consent_changes, "at")
        return [
            ConsentChange(moment_of(row, "at"), row.consent, row.given, row.script_version) for row in rows
        ]

    def records(self) -> list[Record]:
        return [record_of(row) for row in self._rows(tables.records, "started")]

    def safety_events(self) -> list[SafetyEvent]:
        events, exchanges = tables.safety_events, tables.safety_exchanges
        query = select(exchanges).join(events).where(events.c.person_id == self._person_id)
        said = defaultdict(list)
        with self._database.reading() as connection:
            for row in connection.execute(query.order_by(exchanges.c.id)):
                said[row.event_id].append(said_of(row))
        return [event_of(row, said[row.id]) for row in self._rows(events, "at")]

    def sharing(self) -> dict[str, Any]:
        with self._database.reading() as connection:
            return own_part(connection, self._person_id)

    def study(self) -> dict[str, Any] | None:
        with self._database.reading() as connection:
            return own_study_data(connection, self._person_id)

    def _rows(self, table: Table, time: str) -> list[Any]:
        query = select(table).where(table.c.person_id == self._person_id).order_by(table.c[time], table.c.id)
        with self._database.reading() as connection:
            return connection.execute(query).all()


def referrals_by_month(database: Database) -> list[tuple[date, int]]:
    table = tables.referral_counts
    with database.reading() as connection:
        return [
            (row.month, row.referrals) for row in connection.execute(select(table).order_by(table.c.month))
        ]


def record_of(row: Any) -> Record:
    started, updated = moment_of(row, "started"), moment_of(row, "updated")
    return Record(row.uid, row.module, row.script_version, started, updated, row.finished, row.answers)


def said_of(row: Any) -> Said:
    return Said(moment_of(row, "at"), row.step, row.said, row.shown)


def event_of(row: Any, exchanges: list[Said]) -> SafetyEvent:
    at = moment_of(row, "at")
    return SafetyEvent(row.uid, at, row.concern, row.cause, row.answers, row.shared, exchanges)


def _point_of(row: Any, texts: Mapping[str, str | None]) -> MoodPoint:
    reading, correction, alone = (
        Reading.from_json(each) if each else None for each in (row.reading, row.correction, row.reading_alone)
    )
    values = (row.valence, row.arousal, row.dominance)
    at, activities = moment_of(row, "at"), tuple(row.activities or ())
    head, cause = (row.uid, at, Source(row.source), row.step, row.text), _quote_of(row.cause, texts)
    return MoodPoint(*head, *values, reading, correction, activities, alone, cause)


def _quote_of(cause: Mapping[str, Any] | None, texts: Mapping[str, str | None]) -> Quote | None:
    words = cause and (texts.get(cause["entry"]) or "")[cause["start"] : cause["end"]]
    return Quote(cause["entry"], cause["start"], cause["end"], str(words)) if cause and words else None
