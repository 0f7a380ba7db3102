"""Accounts, and the log of what was done to each."""

from datetime import datetime, timezone
from typing import Any

from sqlalchemy import delete, exists, insert, select, update
from sqlalchemy.engine import Connection

from bot.accounts.model import Account, AccountError, AccountEvent, Happening, Role
from bot.names import name_key
from bot.storage.database import Database
from bot.storage.study_tables import study_participants
from bot.storage.tables import account_events, accounts, credentials, in_utc, links, people

_IN_STUDY = exists().where(study_participants.c.person_id == people.c.id)
ACCOUNTS = select(people.c.id, people.c.name, accounts.c.role, _IN_STUDY.label("in_study")).join_from(
    people, accounts
)


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Account]:
        """Without the participants of studies, who have no name or password to manage."""
        query = ACCOUNTS.where(~_IN_STUDY)
        with self._database.reading() as connection:
            # Sorted here, since PostgreSQL's order depends on its locale.
            return sorted(map(account_of, connection.execute(query)), key=lambda each: each.name.casefold())

    def by_id(self, account_id: int) -> Account | None:
        with self._database.reading() as connection:
            row = connection.execute(ACCOUNTS.where(people.c.id == account_id)).first()
        return account_of(row) if row else None

    def with_password(self, name: str) -> tuple[Account, str] | None:
        query = ACCOUNTS.add_columns(accounts.c.password_hash).where(people.c.name_key == name_key(name))
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return (account_of(row), row.password_hash) if row else None

    def has_admin(self) -> bool:
        with self._database.reading() as connection:
            return has_admin(connection)

    def names_without_account(self) -> list[str]:
        query = select(people.c.name).where(people.c.id.not_in(select(accounts.c.person_id)))
        with self._database.reading() as connection:
            return sorted(connection.scalars(query), key=str.casefold)

    def set_password(self, account: Account, password_hash: str) -> None:
        with self._database.writing() as connection:
            replace_password(connection, account.id, password_hash)
            log(connection, account.id, Happening.PASSWORD_CHANGED)

    def set_role(self, account: Account, role: Role, actor: Account | None) -> None:
        if role is account.role:
            return
        with self._database.writing() as connection:
            # Or two admins who demote each other at once would leave none.
            if (
                actor
                and connection.scalar(select(accounts.c.role).filter_by(person_id=actor.id))
                != actor.role.value
            ):
                raise AccountError("Your own role has just been changed.")
            connection.execute(
                update(accounts).where(accounts.c.person_id == account.id), {"role": role.value}
            )
            # A former admin must not keep a way back in.
            connection.execute(delete(links).where(links.c.maker_id == account.id))
            log(connection, account.id, Happening.ROLE_CHANGED, actor)

    def sign_out_everywhere(self, account: Account, actor: Account) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(credentials).where(credentials.c.person_id == account.id))
            log(connection, account.id, Happening.SIGNED_OUT, actor)

    def events(self, account: Account) -> list[AccountEvent]:
        """Newest first."""
        query = select(account_events).where(account_events.c.person_id == account.id)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(account_events.c.id.desc()))
            return [AccountEvent(from_utc(row.at), Happening(row.kind), row.actor) for row in rows]

    def remove(self, account: Account) -> None:
        """Every row of the person's goes with them."""
        with self._database.writing() as connection:
            connection.execute(delete(people).where(people.c.id == account.id))
        self._database.scrub()


def has_admin(connection: Connection) -> bool:
    return connection.execute(ACCOUNTS.where(accounts.c.role == Role.ADMIN.value)).first() is not None


def replace_password(connection: Connection, person_id: int, password_hash: str) -> None:
    """Whatever the old password let in is shut out with it."""
    own = accounts.c.person_id == person_id
    connection.execute(update(accounts).where(own), {"password_hash": password_hash})
    for table in (credentials, links):
        connection.execute(delete(table).where(table.c.person_id == person_id))


def log(connection: Connection, person_id: int, kind: Happening, actor: Account | None = None) -> None:
    row = {"person_id": person_id, "at": utc_now(), "kind": kind.value, "actor": actor and actor.name}
    connection.execute(insert(account_events), row)


def account_of(row: Any) -> Account:
    return Account(row.id, row.name, Role(row.role), bool(row.in_study))


def utc_now() -> datetime:
    return in_utc(datetime.now(timezone.utc))


def from_utc(stored: datetime) -> datetime:
    return stored.replace(tzinfo=timezone.utc, microsecond=0)
