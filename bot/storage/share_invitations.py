"""The one-time links by which a clinician asks a client to share. Only a digest of the secret is kept."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.engine import Connection

from bot.accounts.model import Account, DeadLink, Role
from bot.clinic.model import INVITATION_LIFE, Invitation, Refused, Scope, Share
from bot.storage.clinic_tables import share_invitations as table
from bot.storage.credentials import digest, new_secret
from bot.storage.database import Database
from bot.storage.shares import aware, begin_share
from bot.storage.tables import accounts, in_utc, people
from dialogue.engine.state import new_id

MOST_WAITING = 500


class ShareInvitations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def make(self, clinician: Account, now: datetime) -> str:
        secret = new_secret()
        row = {"uid": new_id(), "digest": digest(secret), "expires": in_utc(now + INVITATION_LIFE)}
        with self._database.writing() as connection:
            connection.execute(delete(table).where(table.c.expires <= in_utc(now)))
            if len(_usable(connection, now, table.c.clinician_id == clinician.id)) >= MOST_WAITING:
                raise Refused(f"You have {MOST_WAITING} unused invitations. Withdraw some first.")
            connection.execute(insert(table), {**row, "clinician_id": clinician.id})
        return secret

    def waiting(self, clinician: Account, now: datetime) -> list[Invitation]:
        with self._database.reading() as connection:
            return _usable(connection, now, table.c.clinician_id == clinician.id)

    def withdraw(self, clinician: Account, uid: str) -> None:
        query = delete(table).where(table.c.clinician_id == clinician.id, table.c.uid == uid)
        with self._database.writing() as connection:
            if not connection.execute(query).rowcount:
                raise DeadLink

    def find(self, secret: str, client: Account | None, now: datetime) -> Invitation:
        with self._database.reading() as connection:
            return _offered(connection, secret, client, now)

    def accept(self, secret: str, client: Account, scopes: Collection[Scope], now: datetime) -> Share:
        with self._database.writing() as connection:
            invitation = _offered(connection, secret, client, now)
            connection.execute(delete(table).where(table.c.uid == invitation.id))
            return begin_share(connection, client.id, invitation.clinician_id, scopes, now)


def _offered(connection: Connection, secret: str, client: Account | None, now: datetime) -> Invitation:
    found = _usable(connection, now, table.c.digest == digest(secret))
    if not found:
        raise DeadLink
    if client and client.id == found[0].clinician_id:
        raise Refused("This is your own invitation. Give it to your client, who opens it with their account.")
    return found[0]


def _usable(connection: Connection, now: datetime, condition: Any) -> list[Invitation]:
    query = (
        select(table, people.c.name)
        .select_from(table.join(people).join(accounts))
        .where(condition, table.c.expires > in_utc(now), accounts.c.role == Role.CLINICIAN.value)
    )
    rows = connection.execute(query.order_by(table.c.id))
    return [Invitation(row.uid, row.clinician_id, row.name, aware(row.expires)) for row in rows]
