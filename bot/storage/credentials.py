"""Browser sign-ins and personal tokens. A secret is returned once, and only its digest is stored."""

import hashlib
import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import and_, bindparam, delete, func, insert, not_, or_, select, update

from bot.accounts.model import BROWSER_IDLE, Account, AccountError, Credential, Kind
from bot.storage.accounts import ACCOUNTS, account_of, from_utc, utc_now
from bot.storage.database import Database, StorageError
from bot.storage.tables import credentials, people
from dialogue.engine.state import new_id

MOST_TOKENS = 50
_NOTE_USE_EVERY = timedelta(hours=1)
_LIVE = and_(
    credentials.c.expires > bindparam("now"),
    or_(credentials.c.kind == Kind.TOKEN.value, credentials.c.used > bindparam("idle_since")),
)
# Every request asks this, and building it takes longer than answering it.
_HOLDER = (
    ACCOUNTS.add_columns(
        *(credentials.c[name] for name in ("uid", "kind", "label", "made", "used", "expires"))
    )
    .join(credentials, credentials.c.person_id == people.c.id)
    .where(credentials.c.digest == bindparam("sent"), credentials.c.kind == bindparam("sent_as"), _LIVE)
)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Credentials:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, account: Account, kind: Kind, label: str, life: timedelta) -> tuple[str, Credential]:
        secret, now, uid = new_secret(), utc_now(), new_id()
        row = {"person_id": account.id, "uid": uid, "digest": digest(secret), "kind": kind.value}
        own = credentials.c.person_id == account.id
        with self._database.writing(account.id) as connection:
            connection.execute(delete(credentials).where(own, not_(_LIVE)), _now())
            held = connection.scalar(select(func.count()).where(own, credentials.c.kind == kind.value))
            if kind is Kind.TOKEN and held >= MOST_TOKENS:
                raise AccountError(f"You have {MOST_TOKENS} tokens already. Revoke one first.")
            times = {"made": now, "used": now, "expires": now + life}
            connection.execute(insert(credentials), {**row, "label": label, **times})
        return secret, Credential(uid, kind, label, *map(from_utc, times.values()))

    def holder(self, secret: str, kind: Kind) -> tuple[Account, Credential] | None:
        given = {"sent": digest(secret), "sent_as": kind.value, **_now()}
        with self._database.reading() as connection:
            row = connection.execute(_HOLDER, given).first()
        if row is None:
            return None
        if utc_now() - row.used > _NOTE_USE_EVERY:
            # A full disk must not keep a person from their safety plan.
            with suppress(StorageError), self._database.writing(row.id) as connection:
                connection.execute(update(credentials).filter_by(digest=digest(secret)), {"used": utc_now()})
        return account_of(row), _credential_of(row)

    def of(self, account: Account) -> list[Credential]:
        query = select(credentials).where(credentials.c.person_id == account.id, _LIVE)
        with self._database.reading() as connection:
            return [
                _credential_of(row)
                for row in connection.execute(query.order_by(credentials.c.id.desc()), _now())
            ]

    def revoke(self, account: Account, uid: str) -> bool:
        query = delete(credentials).where(credentials.c.person_id == account.id, credentials.c.uid == uid)
        with self._database.writing(account.id) as connection:
            return bool(connection.execute(query).rowcount)


def _now() -> dict[str, datetime]:
    now = utc_now()
    return {"now": now, "idle_since": now - BROWSER_IDLE}


def _credential_of(row: Any) -> Credential:
    return Credential(row.uid, Kind(row.kind), row.label, *map(from_utc, (row.made, row.used, row.expires)))
