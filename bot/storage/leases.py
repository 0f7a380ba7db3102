"""Lets one worker at a time do a piece of work. If it dies, another takes over when its lease runs out."""

from datetime import timedelta

from sqlalchemy import delete, insert, select

from bot.storage.accounts import utc_now
from bot.storage.database import Database
from bot.storage.tables import leases
from dialogue.engine.state import new_id

# No person's id, so that leases wait for each other and never for a turn.
_LOCK = -2


class Lease:
    def __init__(self, database: Database, name: str, life: timedelta) -> None:
        self._database, self._name, self._life, self._holder = database, name, life, new_id()

    def take(self) -> bool:
        """Or renew."""
        named = leases.c.name == self._name
        with self._database.writing(_LOCK) as connection:
            now, row = utc_now(), connection.execute(select(leases).where(named)).first()
            # A lease from the far future was taken before the clock was set back.
            if row and row.holder != self._holder and abs(now - row.renewed) < self._life:
                return False
            connection.execute(delete(leases).where(named))
            connection.execute(insert(leases), {"name": self._name, "holder": self._holder, "renewed": now})
        return True

    def release(self) -> None:
        with self._database.writing(_LOCK) as connection:
            connection.execute(delete(leases).filter_by(name=self._name, holder=self._holder))
