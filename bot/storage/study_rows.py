"""A participant's rows, read and written inside a transaction that someone else has opened."""

import secrets
from dataclasses import asdict, fields
from datetime import datetime, time, timezone
from typing import Any

from sqlalchemy import and_, delete, insert, select, update
from sqlalchemy.engine import Connection

from bot.storage.study_tables import (
    studies,
    study_events,
    study_forms,
    study_participants,
    study_turns,
    study_versions,
)
from bot.storage.tables import in_utc
from bot.study.model import Case, Event, Form, Participant, Place, Status, Step, Study, StudyTurn, Version
from dialogue.engine.journal import Journal
from dialogue.engine.state import AFTER_UNCLEAR, Profile
from emotion_model.estimator import EstimatorChoice

STUDIES = select(*(each for each in studies.c if each.name != "allocation_table"), study_versions).join_from(
    studies,
    study_versions,
    and_(study_versions.c.study_id == studies.c.id, study_versions.c.number == studies.c.version),
)
# All that is left of someone who has been erased.
_COUNTED = [
    each.value
    for each in (
        Step.ASSESSED,
        Step.EXCLUDED,
        Step.RANDOMISED,
        Step.RECEIVED,
        Step.COMPLETED,
        Step.WITHDREW,
        Step.LOST,
    )
]


def place_of(connection: Connection, person_id: int) -> Place | None:
    row = connection.execute(
        select(study_participants).where(study_participants.c.person_id == person_id)
    ).first()
    if row is None:
        return None
    study = connection.execute(STUDIES.where(studies.c.id == row.study_id)).one()
    return Place(study_of(study), _participant_of(row))


def commit_turn(
    connection: Connection, place: Place, profile: Profile, journal: Journal, turn: StudyTurn | None
) -> None:
    """However consent is taken back, on a page or in the chat, the study hears of it in the same commit."""
    who = place.participant
    if who.ended is None and (journal.erase or not (profile.research and profile.adult)):
        change(connection, who, ended=Step.WITHDREW.value, free_text=False)
        note(connection, who.id, Step.WITHDREW)
    elif place.active and place.consent_stands:
        for each in journal.safety.values():
            if each.cause not in ("follow_up", AFTER_UNCLEAR):
                note(connection, who.id, Step.SAFETY, each.concern, each.id)
        if turn and (arm := place.arm):
            connection.execute(
                insert(study_turns), {**asdict(turn), "at": in_utc(turn.at), "participant_id": who.id}
            )
            if turn.worded and (turn.readings or arm.estimator is EstimatorChoice.OFF):
                note(connection, who.id, Step.RECEIVED)
    if journal.withdrawn:
        # Words that were misheard and taken back are not the participant's.
        own = delete(study_turns).filter_by(participant_id=who.id)
        connection.execute(own.where(study_turns.c.entry.in_(journal.withdrawn)))
    if journal.erase:
        _erase(connection, who)


def forget_entry(connection: Connection, person_id: int, entry_id: str) -> None:
    """What was read from an entry goes with it."""
    own = select(study_participants.c.id).where(study_participants.c.person_id == person_id)
    connection.execute(
        delete(study_turns).where(study_turns.c.participant_id.in_(own), study_turns.c.entry == entry_id)
    )


def change(connection: Connection, who: Participant, *conditions: Any, **values: Any) -> bool:
    query = update(study_participants).where(study_participants.c.id == who.id, *conditions)
    return bool(connection.execute(query, values).rowcount)


def note(connection: Connection, participant_id: int, step: Step, detail: str = "", key: str = "") -> None:
    identity = {"participant_id": participant_id, "step": step.value, "key": key}
    if connection.execute(select(study_events.c.id).filter_by(**identity)).first() is None:
        row = {**identity, "detail": detail, "at": in_utc(datetime.now(timezone.utc))}
        connection.execute(insert(study_events), row)


def cases(connection: Connection, *conditions: Any, turns: bool = True) -> list[Case]:
    """Of the participants who meet the conditions, in the order of their pseudonyms."""
    query = select(study_participants).where(*conditions).order_by(study_participants.c.record_id)
    found = {row.id: Case(_participant_of(row)) for row in connection.execute(query)}

    def rows(table: Any, order: str) -> Any:
        return connection.execute(
            select(table).join(study_participants).where(*conditions).order_by(table.c[order])
        )

    for row in rows(study_events, "id"):
        found[row.participant_id].events.append(Event(_aware(row.at), Step(row.step), row.detail))
    for row in rows(study_forms, "at"):
        found[row.participant_id].forms[row.timepoint, row.instrument] = form_of(row)
    for row in rows(study_turns, "id") if turns else ():
        found[row.participant_id].turns.append(StudyTurn(**_values(StudyTurn, row) | {"at": _aware(row.at)}))
    return list(found.values())


def own_study_data(connection: Connection, person_id: int) -> dict[str, Any] | None:
    """For a participant's own export. What would give their arm away waits until the study has closed."""
    place = place_of(connection, person_id)
    if place is None:
        return None
    who, (case,) = place.participant, cases(connection, study_participants.c.person_id == person_id)
    held_back = {"readings", "differed", "fallback", "entry"} if place.blind else set()
    shown = ("record_id", "consent_version", "inference", "free_text", "levels", "completion_code", "ended")
    return {
        "title": place.study.protocol.title,
        **{name: getattr(who, name) for name in shown},
        **({} if place.blind else {"arm": who.arm}),
        "events": [asdict(each) for each in case.events if not (place.blind and each.step is Step.RECEIVED)],
        "questionnaires": [
            {"timepoint": timepoint, "instrument": instrument, **asdict(form)}
            for (timepoint, instrument), form in case.forms.items()
        ],
        "turns": [
            {name: it for name, it in asdict(each).items() if name not in held_back} for each in case.turns
        ],
    }


def new_record_id() -> str:
    # The letter keeps a spreadsheet from taking it for a number.
    return f"p{secrets.token_hex(5)}"


def study_of(row: Any) -> Study:
    links = row.link, row.rehearsal_link
    return Study(row.id, row.uid, row.owner_id, Status(row.status), *links, row.seed, version_of(row))


def version_of(row: Any) -> Version:
    return Version(row.number, _aware(row.at), row.text, row.parts, row.reason)


def form_of(row: Any) -> Form:
    return Form(_aware(row.at), row.version, row.answers)


def _erase(connection: Connection, who: Participant) -> None:
    for table in (study_forms, study_turns):
        connection.execute(delete(table).where(table.c.participant_id == who.id))
    own = study_events.c.participant_id == who.id
    connection.execute(delete(study_events).where(own, study_events.c.step.not_in(_COUNTED)))
    note(connection, who.id, Step.ERASED)
    # An exact time could be matched with a panel's records.
    today = datetime.combine(datetime.now(timezone.utc).date(), time())
    connection.execute(update(study_events).where(own), {"at": today})
    emptied = dict.fromkeys(
        ("consent_version", "code_number", "panel_digest", "completion_code", "randomised")
    )
    emptied |= {"record_id": new_record_id(), "levels": [], "inference": False, "free_text": False}
    change(connection, who, ended=Step.ERASED.value, **emptied)


def _participant_of(row: Any) -> Participant:
    typed = {"randomised": row.randomised and _aware(row.randomised), "ended": row.ended and Step(row.ended)}
    return Participant(**_values(Participant, row) | typed)


def _values(kind: Any, row: Any) -> dict[str, Any]:
    return {each.name: getattr(row, each.name) for each in fields(kind)}


def _aware(stored: datetime) -> datetime:
    return stored.replace(tzinfo=timezone.utc)
