"""Loads a conversation, and commits a turn with all that it produced in one transaction."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.engine import Connection

from bot.mood.points import Source
from bot.names import name_key, tidy_name
from bot.storage import journal_rows, study_rows, tables
from bot.storage.accounts import utc_now
from bot.storage.casework import assignments_for, clinicians_of
from bot.storage.database import Database
from bot.storage.history import record_of
from bot.storage.people import add_person, find_person, profile_of
from bot.storage.study_tables import study_participants
from bot.study.model import Place, StudyTurn
from bot.turn.pace import Pace
from dialogue.engine.journal import Assignment, Journal, Memory, NoMemory, Record
from dialogue.engine.state import Profile, State

CONSENTS = ("storage", "sharing", "research")
_RECEIPTS = 50
_NO_PACE = Pace()
# These are built once, since every turn runs them.
_LOAD = (
    select(tables.people, tables.conversations, study_participants.c.study_id)
    .select_from(tables.people.outerjoin(tables.conversations).outerjoin(study_participants))
    .where(tables.people.c.name_key == bindparam("name_key"))
)
_RECORDS = (
    select(tables.records)
    .where(tables.records.c.person_id == bindparam("whose"))
    .where(tables.records.c.module.in_(bindparam("modules", expanding=True)))
    .order_by(tables.records.c.updated.desc(), tables.records.c.id.desc())
    .limit(bindparam("most"))
)
_REPLACE = update(tables.conversations).where(
    tables.conversations.c.person_id == bindparam("whose"),
    tables.conversations.c.version == bindparam("read_at"),
)


class Overtaken(Exception):
    """Another turn of the same person was committed first."""


@dataclass(frozen=True)
class Conversation:
    name: str
    # None until the first turn is committed.
    person_id: int | None = None
    version: int = 0
    state: State = field(default_factory=State)
    used_lines: dict[str, int] = field(default_factory=dict)
    receipts: Sequence[str] = ()
    place: Place | None = None
    sealed: str | None = None
    pace: Pace = _NO_PACE


@dataclass(frozen=True)
class FinishedTurn:
    state: State
    journal: Journal
    said: journal_rows.Said
    message_id: str | None = None
    observed: StudyTurn | None = None
    sealed: str | None = None
    pace: Pace = _NO_PACE


class Conversations:
    def __init__(self, database: Database, script_version: str) -> None:
        self._database, self._script_version = database, script_version

    @property
    def database(self) -> Database:
        return self._database

    def load(self, name: str) -> Conversation:
        with self._database.reading() as connection:
            row = connection.execute(_LOAD, {"name_key": name_key(name)}).first()
            place = study_rows.place_of(connection, row.id) if row and row.study_id else None
        if row is None:
            return Conversation(tidy_name(name))
        profile = vars(profile_of(row))
        state = State.from_json({**(row.state or State().to_json()), "profile": profile})
        kept = row.used_lines or {}, row.receipts or (), place, row.sealed, Pace(*row.pace or ())
        return Conversation(row.name, row.id, row.version or 0, state, *kept)

    def memory(self, conversation: Conversation) -> Memory:
        person_id = conversation.person_id
        return NoMemory() if person_id is None else _StoredMemory(self._database, person_id)

    def commit(self, before: Conversation, turn: FinishedTurn) -> None:
        profile, journal = turn.state.profile, turn.journal
        with self._database.writing(before.person_id) as connection:
            person_id = self._save_person(connection, before, profile, turn.said.at)
            _save_state(connection, person_id, before, turn)
            if journal.erase:
                journal_rows.erase(connection, person_id)
            elif profile.storage:
                journal_rows.write(connection, person_id, journal, turn.said, profile.sharing)
            if before.place:
                study_rows.commit_turn(connection, before.place, profile, journal, turn.observed)
            if journal.referred:
                journal_rows.count_referral(connection, turn.said.at)
        if journal.erase or journal.undoes or (before.state.profile.storage and not profile.storage):
            self._database.scrub()

    def note(self, before: Conversation, sealed: str | None, pace: Pace) -> None:
        """For a message that was looked at and not taken."""
        if before.version:
            with self._database.writing(before.person_id) as connection:
                if not _replace(connection, before, _passing(sealed, pace)):
                    raise Overtaken

    def drop_seals(self, older_than: timedelta) -> None:
        table = tables.conversations
        old = update(table).where(table.c.sealed_at < utc_now() - older_than)
        with self._database.writing() as connection:
            connection.execute(old, _passing(None, _NO_PACE))

    def _save_person(
        self, connection: Connection, before: Conversation, profile: Profile, now: datetime
    ) -> int:
        people, person_id = tables.people, before.person_id
        if person_id is None:
            if find_person(connection, before.name):
                raise Overtaken
            person_id = add_person(connection, before.name, profile, now)
        elif profile != before.state.profile:
            connection.execute(update(people).where(people.c.id == person_id), asdict(profile))
        for consent in CONSENTS:
            if (given := getattr(profile, consent)) != getattr(before.state.profile, consent):
                change = {"consent": consent, "given": given, "script_version": self._script_version}
                row = {"person_id": person_id, **change, **tables.moment_columns("at", now)}
                connection.execute(insert(tables.consent_changes), row)
        return person_id


def _save_state(connection: Connection, person_id: int, before: Conversation, turn: FinishedTurn) -> None:
    consented, version = turn.state.profile.storage, before.version
    state = (turn.state if consented else turn.state.without_words()).to_json()
    del state["profile"]
    # Which lines were used would tell what the person talked about.
    row = {"version": version + 1, "state": state, "used_lines": turn.journal.used_lines if consented else {}}
    row["receipts"] = list(filter(None, [*before.receipts, turn.message_id]))[-_RECEIPTS:]
    row |= _passing(turn.sealed, turn.pace)
    if _replace(connection, before, row):
        return
    table = tables.conversations
    own = table.c.person_id == person_id
    if version or connection.scalar(select(table.c.version).where(own)):
        raise Overtaken
    connection.execute(insert(table), {"person_id": person_id, **row})


def _replace(connection: Connection, before: Conversation, row: dict[str, Any]) -> bool:
    standing = {"whose": before.person_id, "read_at": before.version}
    return bool(connection.execute(_REPLACE, row | standing).rowcount)


def _passing(sealed: str | None, pace: Pace) -> dict[str, Any]:
    return {"sealed": sealed, "sealed_at": sealed and utc_now(), "pace": pace if pace.messages else None}


class _StoredMemory:
    def __init__(self, database: Database, person_id: int) -> None:
        self._database, self._person_id = database, person_id

    def records(self, modules: Collection[str], limit: int) -> Sequence[Record]:
        wanted = {"whose": self._person_id, "modules": list(modules), "most": limit}
        with self._database.reading() as connection:
            return [record_of(row) for row in connection.execute(_RECORDS, wanted).all()]

    def rated_valences(self, since: datetime) -> Sequence[tuple[datetime, float]]:
        table = tables.mood_entries
        query = select(table.c.at, table.c.at_offset, table.c.valence).where(
            table.c.person_id == self._person_id,
            table.c.at >= tables.in_utc(since),
            table.c.source == Source.SELF_RATING.value,
            table.c.valence.is_not(None),
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [(tables.local_time(at, offset), valence) for at, offset, valence in rows]

    def clinicians(self) -> Sequence[str]:
        with self._database.reading() as connection:
            return clinicians_of(connection, self._person_id)

    def assignments(self) -> Sequence[Assignment]:
        with self._database.reading() as connection:
            return assignments_for(connection, self._person_id)
