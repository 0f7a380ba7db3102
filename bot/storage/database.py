"""The database, on SQLite or PostgreSQL. Its schema is brought up to date on first use."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy.engine import Connection
from sqlalchemy.exc import SQLAlchemyError

from bot.storage.backend import LOCK_WAIT_SECONDS, Backend
from bot.storage.errors import NewerDatabase, StorageError
from bot.storage.sqlite import Sqlite
from bot.storage.url import PostgresUrl

if TYPE_CHECKING:
    from bot.settings import Settings

FILE_NAME = "moodwell.db"
MIGRATIONS = Path(__file__).with_name("migrations")
# The newest migration. Naming it here spares each start the import of Alembic.
HEAD = "0005"


class Database:
    def __init__(self, path: Path, url: PostgresUrl | None = None) -> None:
        """With a `url`, `path` is left alone, and its folder takes the backup before an upgrade."""
        self.path, self.url = path, url
        self.backend: Backend = _postgres(url) if url else Sqlite(path)
        self.name = self.backend.name
        self._ready = False
        self._preparing = threading.Lock()

    @classmethod
    def of(cls, settings: "Settings") -> "Database":
        return cls(settings.home / FILE_NAME, settings.database_url)

    @contextmanager
    def reading(self, patient: bool = False) -> Iterator[Connection]:
        """Every query sees the same moment. Only a `patient` block may take long."""
        self.prepare()
        with self.named_errors(), self.backend.engine.begin() as connection:
            self.backend.begin_reading(connection, patient)
            yield connection

    @contextmanager
    def writing(self, person_id: int | None = None) -> Iterator[Connection]:
        """Commits when the block ends, and rolls back if it raises. No other write runs meanwhile, so what
        it has checked stays true. A block that names a person may run beside those that name others: it
        keeps to that person's rows, and changes any other row in a single statement."""
        self.prepare()
        with self.named_errors(), self.backend.engine.begin() as connection:
            self.backend.begin_writing(connection, person_id)
            yield connection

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
        except (SQLAlchemyError, OSError) as error:
            cause = self.backend.explain(getattr(error, "orig", None) or error)
            raise StorageError(f"The database {self.name} cannot be used: {cause}") from None

    def _open(self) -> None:
        revision = self.backend.open()
        if revision != HEAD:
            from alembic import command
            from alembic.config import Config
            from alembic.script import ScriptDirectory

            config = Config()
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
            if revision and revision not in known:
                raise NewerDatabase(self.name)
            with self.backend.maintaining() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        self.backend.adopt()


def _postgres(url: PostgresUrl) -> Backend:
    from bot.storage.postgres import Postgres

    return Postgres(url)
