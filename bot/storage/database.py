"""The database, on SQLite or PostgreSQL. Its schema is brought up to date on first use."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy.engine import Connection
from sqlalchemy.exc import SQLAlchemyError

from bot.storage.backend import LOCK_WAIT_SECONDS, Backend
from bot.storage.errors import DamagedDatabase, NewerDatabase, StorageError, UpgradeFailed
from bot.storage.sqlite import Sqlite
from bot.storage.url import PostgresUrl

if TYPE_CHECKING:
    from bot.settings import Settings

logger = logging.getLogger(__name__)
Item = TypeVar("Item")

FILE_NAME, BACKUPS = "moodwell.db", "backups"
# The newest migration. Naming it here spares each start the import of Alembic.
HEAD = "0006"
# So that each request does not make a backup of its own.
_UPGRADE_AGAIN_SECONDS = 60


class Database:
    def __init__(self, path: Path, url: PostgresUrl | None = None) -> None:
        """With a `url`, the file at `path` is left alone. Automatic backups go beside it either way."""
        self.path, self.url, self.backups = path, url, path.with_name(BACKUPS)
        self.backend: Backend = _postgres(url) if url else Sqlite(path)
        self.name = self.backend.name
        self._ready = False
        self._preparing = threading.Lock()
        self._failed_upgrade = "", 0.0

    @classmethod
    def of(cls, settings: "Settings") -> "Database":
        return cls(settings.home / FILE_NAME, settings.database_url)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every query sees the same moment."""
        self.prepare()
        with self.named_errors(), self.backend.engine.begin() as connection:
            self.backend.begin_reading(connection, patient=False)
            yield connection

    @contextmanager
    def writing(self, person_id: int | None = None) -> Iterator[Connection]:
        """Commits when the block ends, and rolls back if it raises. No other write runs meanwhile, so what
        it has checked stays true. A block that names a person may run beside those that name others: it
        keeps to that person's rows, and changes any other row in a single statement."""
        self.prepare()
        with self.named_errors(), self.backend.engine.begin() as connection:
            # A newer worker may have upgraded it since this one started.
            if self.backend.begin_writing(connection, person_id) != HEAD:
                raise NewerDatabase(self.name)
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Like `reading`, but for as long as it takes, and of whatever schema there is."""
        with self.named_errors(), self.backend.engine.begin() as connection:
            self.backend.begin_reading(connection, patient=True)
            yield connection

    @contextmanager
    def maintaining(self) -> Iterator[Connection]:
        with self.named_errors():
            self.backend.adopt()
            with self.backend.maintaining() as connection:
                yield connection

    def revision(self) -> str | None:
        """None if there is no schema yet. It changes nothing, and refuses a newer one."""
        with self.named_errors():
            revision = self.backend.open()
        if revision not in (None, HEAD):
            from bot.storage.upgrade import refuse_newer

            refuse_newer(self.backend, revision)
        return revision

    def prepare(self) -> None:
        if self._ready:
            return
        if not self._preparing.acquire(timeout=LOCK_WAIT_SECONDS):
            raise StorageError(f"The database {self.name} is still being opened or upgraded.")
        try:
            with self.named_errors():
                if not self._ready:
                    self._open()
            self._ready = True
        except OSError as error:
            raise StorageError(
                f"The database {self.name} cannot be used: {self.backend.explain(error)}"
            ) from None
        finally:
            self._preparing.release()

    def scrub(self) -> None:
        """Leave as little of deleted rows on the disk as this kind of database allows."""
        with self.named_errors():
            self.backend.scrub()

    def close(self) -> None:
        self.backend.engine.dispose()

    @contextmanager
    def named_errors(self) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            kind = DamagedDatabase if self.backend.is_damage(error) else StorageError
            raise kind(f"The database {self.name} cannot be used: {self.backend.explain(error)}") from None

    def named(self, rows: Iterator[Item]) -> Iterator[Item]:
        """For rows that are read inside another database's block, which would take the blame."""
        with self.named_errors():
            yield from rows

    def _open(self) -> None:
        error, until = self._failed_upgrade
        if time.monotonic() < until:
            raise UpgradeFailed(error)
        revision = self.revision()
        self.backend.adopt()
        if revision != HEAD:
            from bot.storage.upgrade import upgrade

            if revision is None and self.url and self.path.exists():
                logger.warning(
                    "%s is new. `moodwell move-to-postgres` fills it from %s.", self.name, self.path
                )
            try:
                upgrade(self.backend, self.backups)
            except UpgradeFailed as failure:
                self._failed_upgrade = str(failure), time.monotonic() + _UPGRADE_AGAIN_SECONDS
                raise


def _postgres(url: PostgresUrl) -> Backend:
    from bot.storage.postgres import Postgres

    return Postgres(url)
