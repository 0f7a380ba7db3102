"""Studies, their versions and their participant codes."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, func, insert, or_, select, update
from sqlalchemy.engine import Connection

from bot.storage.accounts import utc_now
from bot.storage.credentials import digest, new_secret
from bot.storage.database import Database
from bot.storage.study_rows import STUDIES, cases, note, study_of, version_of
from bot.storage.study_tables import studies, study_codes, study_participants, study_turns, study_versions
from bot.storage.tables import mood_entries, people
from bot.study.allocation import AllocationTable
from bot.study.codes import plain_code
from bot.study.errors import NotNow
from bot.study.model import Case, Status, Step, Study, Version

MOST_STUDIES, MOST_CODES = 200, 20_000


@dataclass(frozen=True)
class Invitation:
    study: Study
    rehearsal: bool = False
    code_number: int | None = None


class Studies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Study]:
        return self._found()

    def of(self, owner_id: int) -> list[Study]:
        return self._found(studies.c.owner_id == owner_id)

    def by_uid(self, uid: str) -> Study | None:
        return next(iter(self._found(studies.c.uid == uid)), None)

    def invitation(self, key: str) -> Invitation | None:
        if not (key.isascii() and key.isprintable()):
            return None
        if found := self._found(or_(studies.c.link == key, studies.c.rehearsal_link == key)):
            return Invitation(found[0], rehearsal=key == found[0].rehearsal_link)
        unused = select(study_codes).filter_by(digest=digest(plain_code(key)), used=False)
        with self._database.reading() as connection:
            code = connection.execute(unused).first()
        return Invitation(self._found(studies.c.id == code.study_id)[0], False, code.number) if code else None

    def versions(self, study: Study) -> list[Version]:
        query = select(study_versions).filter_by(study_id=study.id).order_by(study_versions.c.number)
        with self._database.reading() as connection:
            return [version_of(row) for row in connection.execute(query)]

    def cases(self, study: Study, rehearsal: bool = False, turns: bool = True) -> list[Case]:
        with self._database.reading() as connection:
            return cases(connection, *_among(study, rehearsal), turns=turns)

    def words(self, study: Study, rehearsal: bool) -> dict[str, str]:
        """By turn, of those who consent now. They are read from the history, so what was deleted is gone."""
        same_entry = (mood_entries.c.uid == study_turns.c.entry) & (
            mood_entries.c.person_id == study_participants.c.person_id
        )
        query = select(study_turns.c.uid, mood_entries.c.text).join_from(study_turns, study_participants)
        query = query.join(mood_entries, same_entry).where(
            *_among(study, rehearsal), study_participants.c.free_text
        )
        with self._database.reading() as connection:
            return {row.uid: row.text for row in connection.execute(query)}

    def allocation_table(self, study: Study) -> AllocationTable | None:
        with self._database.reading() as connection:
            return connection.scalar(select(studies.c.allocation_table).filter_by(id=study.id))

    def code_counts(self, study: Study) -> tuple[int, int]:
        """How many were made, and how many of them are used."""
        with self._database.reading() as connection:
            used = connection.scalars(select(study_codes.c.used).filter_by(study_id=study.id)).all()
        return len(used), sum(used)

    def add(self, owner_id: int, text: str) -> Study:
        if len(self.of(owner_id)) >= MOST_STUDIES:
            raise NotNow(f"You have {MOST_STUDIES} studies already. Delete a draft first.")
        row = {name: secrets.token_urlsafe(16) for name in ("link", "rehearsal_link")}
        row |= {"uid": secrets.token_hex(6), "status": Status.DRAFT.value, "seed": new_secret()}
        with self._database.writing() as connection:
            added = connection.execute(insert(studies), {**row, "owner_id": owner_id, "version": 1})
            study_id = added.inserted_primary_key[0]
            _add_version(connection, study_id, 1, text, {}, "")
        return self._found(studies.c.id == study_id)[0]

    def redraft(self, study: Study, text: str) -> None:
        """Rehearsals and a table belong to the draft that they were made for."""
        with self._database.writing() as connection:
            _change(connection, study, allocation_table=None)
            _drop_rehearsals(connection, study)
            connection.execute(
                update(study_versions).filter_by(study_id=study.id), {"text": text, "at": utc_now()}
            )
        self._database.scrub()

    def remove(self, study: Study) -> None:
        with self._database.writing() as connection:
            hold(connection, study)
            _drop_rehearsals(connection, study)
            connection.execute(delete(studies).filter_by(id=study.id))
        self._database.scrub()

    def freeze(self, study: Study, parts: Mapping[str, str]) -> None:
        seed = study.protocol.randomisation.seed or study.seed
        frozen = {"text": study.version.text, "parts": dict(parts), "at": utc_now()}
        with self._database.writing() as connection:
            _change(connection, study, status=Status.OPEN.value, seed=seed)
            connection.execute(update(study_versions).filter_by(study_id=study.id), frozen)

    def amend(self, study: Study, text: str, parts: Mapping[str, str], reason: str) -> None:
        with self._database.writing() as connection:
            _amend(connection, study, text, parts, reason)

    def set_allocation_table(self, study: Study, table: AllocationTable, reason: str) -> None:
        with self._database.writing() as connection:
            _change(connection, study, allocation_table=table)
            if study.status is not Status.DRAFT:
                _amend(connection, study, study.version.text, study.version.parts, reason)

    def add_codes(self, study: Study, codes: Sequence[str]) -> dict[int, str]:
        with self._database.writing() as connection:
            hold(connection, study)
            made = connection.scalar(select(func.count()).where(study_codes.c.study_id == study.id))
            if made + len(codes) > MOST_CODES:
                raise NotNow(f"A study can have at most {MOST_CODES:,} codes.")
            numbered = dict(enumerate(codes, made + 1))
            rows = [
                {"study_id": study.id, "number": number, "digest": digest(plain_code(code)), "used": False}
                for number, code in numbered.items()
            ]
            connection.execute(insert(study_codes), rows)
        return numbered

    def hand_over(self, study: Study, owner_id: int) -> None:
        with self._database.writing() as connection:
            _change(connection, study, owner_id=owner_id)

    def end_recruitment(self, study: Study) -> None:
        with self._database.writing() as connection:
            _change(connection, study, status=Status.FOLLOWING.value)

    def close(self, study: Study) -> None:
        who = study_participants.c
        unfinished = select(who.id).where(
            *_among(study, False), who.arm.is_not(None), who.ended.is_(None), who.completion_code.is_(None)
        )
        with self._database.writing() as connection:
            _change(connection, study, status=Status.CLOSED.value)
            for participant_id in connection.scalars(unfinished).all():
                note(connection, participant_id, Step.LOST)

    def _found(self, *conditions: Any) -> list[Study]:
        query = STUDIES.where(*conditions).order_by(studies.c.id.desc())
        with self._database.reading() as connection:
            return [study_of(row) for row in connection.execute(query)]


def hold(connection: Connection, study: Study) -> None:
    """Lock the study's row, and go on only if it is still as it was read."""
    _change(connection, study, status=study.status.value)


def _change(connection: Connection, study: Study, **values: Any) -> None:
    as_read = update(studies).filter_by(id=study.id, status=study.status.value, version=study.version.number)
    if not connection.execute(as_read.values(**values)).rowcount:
        raise NotNow("The study changed at the same moment. Please reload the page and try again.")


def _among(study: Study, rehearsal: bool) -> tuple[Any, Any]:
    return study_participants.c.study_id == study.id, study_participants.c.rehearsal == rehearsal


def _amend(connection: Connection, study: Study, text: str, parts: Mapping[str, str], reason: str) -> None:
    _change(connection, study, version=study.version.number + 1)
    _add_version(connection, study.id, study.version.number + 1, text, parts, reason)


def _add_version(
    connection: Connection, study_id: int, number: int, text: str, parts: Mapping[str, str], reason: str
) -> None:
    row = {"study_id": study_id, "number": number, "text": text, "parts": dict(parts), "reason": reason}
    connection.execute(insert(study_versions), {**row, "at": utc_now()})


def _drop_rehearsals(connection: Connection, study: Study) -> None:
    rehearsing = select(study_participants.c.person_id).where(*_among(study, True))
    connection.execute(delete(people).where(people.c.id.in_(connection.scalars(rehearsing).all())))
    connection.execute(delete(study_participants).where(*_among(study, True)))
