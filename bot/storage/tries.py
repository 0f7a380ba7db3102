"""Counts guesses at passwords and links for all workers together."""

from collections.abc import Hashable, Mapping
from datetime import timedelta

from sqlalchemy import delete, insert, select
from sqlalchemy.engine import Connection

from bot.accounts.throttle import Throttled
from bot.storage.accounts import utc_now
from bot.storage.credentials import digest
from bot.storage.database import Database
from bot.storage.tables import tries
from dialogue.engine.state import new_id

WINDOW = timedelta(minutes=5)
# No person's id, so that tries wait for each other and never for a turn.
_LOCK = -1


class Tries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, limits: Mapping[Hashable, int]) -> str:
        """A try is counted before it is judged, so that trying many at once gains nothing. Returns its id."""
        most, uid = {digest(repr(key)): limit for key, limit in limits.items()}, new_id()
        # Someone who is already shut out takes no lock.
        with self._database.reading() as connection:
            _check(connection, most)
        with self._database.writing(_LOCK) as connection:
            _check(connection, most)
            connection.execute(insert(tries), [{"digest": key, "uid": uid, "at": utc_now()} for key in most])
        return uid

    def take_back(self, uid: str) -> None:
        with self._database.writing(_LOCK) as connection:
            connection.execute(delete(tries).where(tries.c.uid == uid))

    def drop_old(self) -> None:
        now = utc_now()
        with self._database.writing(_LOCK) as connection:
            connection.execute(delete(tries).where(~tries.c.at.between(now - WINDOW, now + WINDOW)))


def _check(connection: Connection, most: Mapping[str, int]) -> None:
    # Another machine's clock may be a little ahead. One that was set far back locks nobody out.
    now = utc_now()
    query = select(tries).where(tries.c.digest.in_(most), tries.c.at.between(now - WINDOW, now + WINDOW))
    rows = connection.execute(query).all()
    recent = {key: [row.at for row in rows if row.digest == key] for key in most}
    if full := [min(times) for key, times in recent.items() if len(times) >= most[key]]:
        raise Throttled((max(full) + WINDOW - now).total_seconds())
