"""Participants: joining, their arm, and their answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import func, insert, select, update
from sqlalchemy.engine import Connection

from bot.accounts.model import Account, Happening, Role
from bot.storage.accounts import ACCOUNTS, account_of, log, utc_now
from bot.storage.credentials import digest
from bot.storage.database import Database
from bot.storage.people import add_person, find_person
from bot.storage.studies import Invitation, hold
from bot.storage.study_rows import change, form_of, new_record_id, note, place_of
from bot.storage.study_tables import study_codes, study_events, study_forms, study_participants, study_turns
from bot.storage.tables import accounts, in_utc, people, records
from bot.study.allocation import stratum_key
from bot.study.codes import new_code, plain_code
from bot.study.errors import NotNow
from bot.study.instruments import Answers
from bot.study.model import Form, Participant, Place, Step, Study
from bot.study.protocol import Measure
from dialogue.engine.state import Profile, new_id
from dialogue.script.module import CHECK_IN

_who = study_participants.c
_STILL_IN = _who.ended.is_(None)
_MOST_VOICE_FAILURES = 1000


@dataclass(frozen=True)
class Newcomer:
    invitation: Invitation
    # A keyed digest of their id on a recruiting panel, so that they cannot join twice.
    panel_digest: str | None
    at: datetime


class Participants:
    def __init__(self, database: Database) -> None:
        self._database = database

    def place_of(self, account: Account) -> Place | None:
        with self._database.reading() as connection:
            return place_of(connection, account.id)

    def by_return_code(self, code: str) -> Account | None:
        holder = select(_who.person_id).where(_who.return_digest == digest(plain_code(code)))
        with self._database.reading() as connection:
            row = connection.execute(ACCOUNTS.where(people.c.id == connection.scalar(holder))).first()
        return account_of(row) if row else None

    def randomised(self, study: Study) -> int:
        query = select(func.count(_who.arm)).filter_by(study_id=study.id, rehearsal=False)
        with self._database.reading() as connection:
            return connection.scalar(query)

    def progress(self, who: Participant, account: Account) -> tuple[dict[tuple[str, str], Form], int]:
        """Their forms, and how many check-ins they have finished since they were randomised."""
        finished = select(func.count(records.c.id)).filter_by(
            person_id=account.id, module=CHECK_IN, finished=True
        )
        with self._database.reading() as connection:
            rows = connection.execute(select(study_forms).filter_by(participant_id=who.id))
            forms = {(row.timepoint, row.instrument): form_of(row) for row in rows}
            if who.randomised is None:
                return forms, 0
            return forms, connection.scalar(finished.where(records.c.updated >= in_utc(who.randomised)))

    def exclude_newcomer(self, newcomer: Newcomer, reason: str) -> None:
        with self._database.writing() as connection:
            participant_id = _add(connection, newcomer, ended=Step.EXCLUDED.value, code_number=None)
            note(connection, participant_id, Step.EXCLUDED, reason)

    def enrol(
        self,
        newcomer: Newcomer,
        profile: Profile,
        levels: Sequence[int | None],
        inference: bool,
        free_text: bool,
    ) -> Account:
        """The account has no password. A browser's sign-in and a return code are the only ways into it."""
        version = newcomer.invitation.study.protocol.consent.version
        consents = {"consent_version": version, "inference": inference, "free_text": free_text}
        with self._database.writing() as connection:
            while find_person(connection, name := f"Participant {new_code(2)}"):
                continue
            person_id = add_person(connection, name, profile, newcomer.at)
            connection.execute(
                insert(accounts), {"person_id": person_id, "role": Role.PERSON.value, "password_hash": ""}
            )
            log(connection, person_id, Happening.CREATED)
            participant_id = _add(connection, newcomer, person_id=person_id, levels=list(levels), **consents)
            note(connection, participant_id, Step.CONSENTED, version, version)
        return Account(person_id, name, Role.PERSON, in_study=True)

    def agree(self, who: Participant, version: str, inference: bool, free_text: bool) -> None:
        with self._database.writing() as connection:
            if change(
                connection, who, _STILL_IN, consent_version=version, inference=inference, free_text=free_text
            ):
                note(connection, who.id, Step.CONSENTED, version, version)

    def share_words(self, who: Participant, wanted: bool) -> None:
        with self._database.writing() as connection:
            change(connection, who, free_text=wanted)

    def set_return_code(self, who: Participant, code: str) -> None:
        with self._database.writing() as connection:
            change(connection, who, return_digest=digest(plain_code(code)))

    def exclude(self, who: Participant, reason: str) -> None:
        with self._database.writing() as connection:
            if change(connection, who, _STILL_IN, _who.arm.is_(None), ended=Step.EXCLUDED.value):
                note(connection, who.id, Step.EXCLUDED, reason)

    def randomise(
        self, place: Place, levels: Sequence[int], arm_at: Callable[[int], str | None], now: datetime
    ) -> None:
        """The study's row is held meanwhile, so no two people get one position and nobody gets two."""
        who, stratum = place.participant, stratum_key(levels)
        taken = select(func.count(_who.id)).filter_by(
            study_id=place.study.id, rehearsal=who.rehearsal, stratum=stratum
        )
        with self._database.writing() as connection:
            hold(connection, place.study)
            position = connection.scalar(taken)
            arm = arm_at(position)
            values = {
                "levels": list(levels),
                "stratum": stratum,
                "position": position,
                "randomised": in_utc(now),
            }
            if arm and change(connection, who, _STILL_IN, _who.arm.is_(None), arm=arm, **values):
                note(connection, who.id, Step.RANDOMISED)

    def add_form(self, place: Place, measure: Measure, answers: Answers) -> None:
        who = place.participant
        identity = {
            "participant_id": who.id,
            "timepoint": measure.timepoint,
            "instrument": measure.instrument.id,
        }
        row = {"at": utc_now(), "version": place.study.version.number, "answers": list(answers)}
        with self._database.writing() as connection:
            hold(connection, place.study)
            still_in = change(connection, who, _STILL_IN, ended=None)
            if not still_in or connection.execute(select(study_forms).filter_by(**identity)).first():
                raise NotNow("These questions have been answered already.")
            connection.execute(insert(study_forms), identity | row)

    def complete(self, who: Participant, code: str) -> None:
        with self._database.writing() as connection:
            if change(connection, who, _STILL_IN, _who.completion_code.is_(None), completion_code=code):
                note(connection, who.id, Step.COMPLETED)

    def rate(self, who: Participant, turn: str, rating: Sequence[float]) -> bool:
        waiting = update(study_turns).filter_by(participant_id=who.id, uid=turn, sampled=True)
        with self._database.writing() as connection:
            rated = connection.execute(
                waiting.where(study_turns.c.rating.is_(None)), {"rating": list(rating)}
            )
            return bool(rated.rowcount)

    def voice_failed(self, name: str, reason: str, _now: datetime) -> None:
        with self._database.reading() as connection:
            person = find_person(connection, name)
            place = place_of(connection, person.id) if person else None
        if place is None or not place.observed:
            return
        who = place.participant
        so_far = select(func.count(study_events.c.id)).filter_by(participant_id=who.id)
        with self._database.writing() as connection:
            if (
                change(connection, who, _STILL_IN, ended=None)
                and connection.scalar(so_far) < _MOST_VOICE_FAILURES
            ):
                note(connection, who.id, Step.VOICE_FAILED, reason, new_id())


def _add(connection: Connection, newcomer: Newcomer, **values: Any) -> int:
    study, number = newcomer.invitation.study, newcomer.invitation.code_number
    hold(connection, study)
    unused = update(study_codes).filter_by(study_id=study.id, number=number, used=False).values(used=True)
    if number and not connection.execute(unused).rowcount:
        raise NotNow("That code has been used.")
    if newcomer.panel_digest and connection.scalar(
        select(_who.id).filter_by(panel_digest=newcomer.panel_digest)
    ):
        raise NotNow(
            "You have been here before. Go on in the browser that you used, or with your return code."
        )
    row = {"study_id": study.id, "record_id": new_record_id(), "version": study.version.number, "levels": []}
    row |= {"rehearsal": newcomer.invitation.rehearsal, "inference": False, "free_text": False}
    row |= {"code_number": number, "panel_digest": newcomer.panel_digest}
    participant_id = connection.execute(insert(study_participants), row | values).inserted_primary_key[0]
    note(connection, participant_id, Step.ASSESSED)
    return participant_id
