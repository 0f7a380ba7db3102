"""One-time links: the first account, invitations and password resets."""

from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.engine import Connection

from bot.accounts.model import (
    LINK_LIFE,
    Account,
    AccountError,
    DeadLink,
    Happening,
    Link,
    NameTaken,
    Purpose,
    Role,
)
from bot.storage.accounts import ACCOUNTS, account_of, from_utc, has_admin, log, replace_password, utc_now
from bot.storage.credentials import digest, new_secret
from bot.storage.database import Database
from bot.storage.people import add_person, find_person
from bot.storage.tables import accounts, links, people
from dialogue.engine.state import Profile, new_id

_LINKS = select(links, people.c.name).join_from(links, people, links.c.person_id == people.c.id, isouter=True)


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    def first(self) -> str | None:
        """While nobody is an admin, a link that makes one. It replaces the last."""
        with self._database.writing() as connection:
            connection.execute(delete(links).where(links.c.purpose == Purpose.FIRST.value))
            return None if has_admin(connection) else _add(connection, Purpose.FIRST, Role.ADMIN)

    def invite(self, role: Role, maker: Account | None = None) -> str:
        with self._database.writing() as connection:
            return _add(connection, Purpose.INVITATION, role, maker=maker)

    def invite_to_history(self, name: str, role: Role) -> str:
        """For the command line alone, whose user can read that history anyway."""
        with self._database.writing() as connection:
            person = find_person(connection, name)
            if person is None:
                raise AccountError(
                    f"Nobody called {name!r} has a history here. Leave out --user to begin one."
                )
            if connection.execute(ACCOUNTS.where(people.c.id == person.id)).first():
                raise AccountError(f"{person.name} has an account already. See `moodwell account reset`.")
            return _add(connection, Purpose.INVITATION, role, person.id)

    def reset(self, account: Account, maker: Account | None = None) -> str:
        with self._database.writing() as connection:
            log(connection, account.id, Happening.RESET_ISSUED, maker)
            return _add(connection, Purpose.RESET, account.role, account.id, maker)

    def find(self, secret: str) -> Link | None:
        with self._database.reading() as connection:
            row = _usable(connection, secret)
        return _link_of(row) if row else None

    def waiting(self) -> list[Link]:
        query = _LINKS.where(links.c.expires > utc_now(), links.c.purpose != Purpose.FIRST.value)
        with self._database.reading() as connection:
            return [_link_of(row) for row in connection.execute(query.order_by(links.c.expires))]

    def withdraw(self, uid: str) -> bool:
        with self._database.writing() as connection:
            return bool(connection.execute(delete(links).where(links.c.uid == uid)).rowcount)

    def use(self, secret: str, name: str, password_hash: str) -> Account:
        with self._database.writing() as connection:
            link = _usable(connection, secret)
            if link is None:
                raise DeadLink
            connection.execute(delete(links).where(links.c.uid == link.uid))
            person_id = link.person_id or _new_person(connection, name)
            if link.purpose == Purpose.RESET.value:
                replace_password(connection, person_id, password_hash)
                log(connection, person_id, Happening.RESET_USED)
            else:
                row = {"person_id": person_id, "role": link.role, "password_hash": password_hash}
                connection.execute(insert(accounts), row)
                log(connection, person_id, Happening.CREATED)
            return account_of(connection.execute(ACCOUNTS.where(people.c.id == person_id)).one())


def _new_person(connection: Connection, name: str) -> int:
    if find_person(connection, name):
        raise NameTaken(
            "That name is in use here, so please choose another. If it is yours from the terminal chat, "
            "`moodwell account invite --user NAME` makes a link that keeps your history."
        )
    return add_person(connection, name, Profile(), datetime.now().astimezone())


def _add(
    connection: Connection,
    purpose: Purpose,
    role: Role,
    person_id: int | None = None,
    maker: Account | None = None,
) -> str:
    connection.execute(delete(links).where(links.c.expires <= utc_now()))
    if person_id is not None:
        connection.execute(delete(links).where(links.c.person_id == person_id))
    secret = new_secret()
    row = {"uid": new_id(), "digest": digest(secret), "purpose": purpose.value, "role": role.value}
    whose = {"person_id": person_id, "maker_id": maker and maker.id}
    connection.execute(insert(links), {**row, **whose, "expires": utc_now() + LINK_LIFE[purpose]})
    return secret


def _usable(connection: Connection, secret: str) -> Any:
    row = connection.execute(
        _LINKS.where(links.c.digest == digest(secret), links.c.expires > utc_now())
    ).first()
    return None if row and row.purpose == Purpose.FIRST.value and has_admin(connection) else row


def _link_of(row: Any) -> Link:
    return Link(row.uid, Purpose(row.purpose), Role(row.role), row.name, from_utc(row.expires))
