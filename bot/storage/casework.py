"""What a clinician adds to a link: assignments and private notes."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.engine import Connection

from bot.clinic.model import Action, Note, NotShared, Share
from bot.storage.clinic_tables import acknowledgements, alert_addresses, assignments, clinician_notes, shares
from bot.storage.database import Database
from bot.storage.shares import LINKED, LIVE, SHARES, aware, clients, clinicians, log, read_log, share_of
from bot.storage.tables import in_utc
from dialogue.engine.journal import Assignment
from dialogue.engine.state import new_id


class Casework:
    def __init__(self, database: Database, share: Share) -> None:
        self._database, self._share = database, share

    def assignments(self) -> list[Assignment]:
        with self._database.reading() as connection:
            return _assignments(connection, shares.c.id == self._share.key)

    def assign(self, module: str, every_days: int | None, message: str, title: str, now: datetime) -> None:
        """It replaces an earlier assignment of the same module."""
        own = assignments.c.share_id == self._share.key
        row = {"module": module, "every_days": every_days, "message": message or None, "made": in_utc(now)}
        with self._database.writing() as connection:
            connection.execute(delete(assignments).where(own, assignments.c.module == module))
            connection.execute(insert(assignments), self._new() | row)
            log(connection, [self._share], Action.ASSIGNED, now, title)

    def withdraw(self, uid: str, now: datetime) -> None:
        with self._database.writing() as connection:
            self._delete(connection, assignments, uid)
            log(connection, [self._share], Action.WITHDRAWN, now)

    def notes(self) -> list[Note]:
        """Newest first."""
        query = select(clinician_notes).where(clinician_notes.c.share_id == self._share.key)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(clinician_notes.c.id.desc()))
            return [Note(row.uid, aware(row.at), row.text) for row in rows]

    def add_note(self, text: str, now: datetime) -> None:
        with self._database.writing() as connection:
            connection.execute(insert(clinician_notes), self._new() | {"at": in_utc(now), "text": text})

    def delete_note(self, uid: str) -> None:
        with self._database.writing() as connection:
            self._delete(connection, clinician_notes, uid)
        self._database.scrub()

    def _new(self) -> dict[str, Any]:
        return {"uid": new_id(), "share_id": self._share.key}

    def _delete(self, connection: Connection, table: Any, uid: str) -> None:
        query = delete(table).where(table.c.share_id == self._share.key, table.c.uid == uid)
        if not connection.execute(query).rowcount:
            raise NotShared


def assignments_for(connection: Connection, client_id: int) -> list[Assignment]:
    return _assignments(connection, LIVE, shares.c.person_id == client_id)


def clinicians_of(connection: Connection, client_id: int) -> list[str]:
    return [row.clinician for row in connection.execute(SHARES.where(LIVE, shares.c.person_id == client_id))]


def erase_casework(connection: Connection, client_id: int) -> None:
    """A note may quote the history that is being erased."""
    own = select(shares.c.id).where(shares.c.person_id == client_id)
    for table in (assignments, clinician_notes):
        connection.execute(delete(table).where(table.c.share_id.in_(own)))


def own_part(connection: Connection, person_id: int) -> dict[str, Any]:
    """For a person's own export: their side as a client, and what they wrote as a clinician."""
    own, held = shares.c.person_id == person_id, shares.c.clinician_id == person_id
    links = [
        {"clinician": row.clinician, "scopes": sorted(share_of(row).scopes), "since": aware(row.since)}
        | {"ended": row.ended and aware(row.ended)}
        for row in connection.execute(SHARES.where(own))
    ]
    written = [
        {"client": name, "kind": kind, "at": aware(at), "text": text}
        for kind, column in (("note", clinician_notes.c.text), ("acknowledgement", acknowledgements.c.note))
        for name, at, text in connection.execute(
            select(clients.c.name, column.table.c.at, column)
            .select_from(LINKED.join(column.table, column.table.c.share_id == shares.c.id))
            .where(held)
            .order_by(column.table.c.id)
        )
    ]
    address = select(alert_addresses.c.address).where(alert_addresses.c.clinician_id == person_id)
    return {
        "links": links,
        "assignments": [asdict(each) for each in _assignments(connection, own)],
        "log": [asdict(each) for each in read_log(connection, person_id)],
        "my_notes": written,
        "alert_address": connection.scalar(address),
    }


def _assignments(connection: Connection, *conditions: Any) -> list[Assignment]:
    tables = LINKED.join(assignments, assignments.c.share_id == shares.c.id)
    query = select(assignments, clinicians.c.name).select_from(tables).where(*conditions)
    return [
        Assignment(row.uid, row.module, row.name, aware(row.made), row.every_days, row.message)
        for row in connection.execute(query.order_by(assignments.c.id))
    ]
