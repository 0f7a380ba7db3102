"""Opens the SQLite file, for its owner alone, and brings its schema up to date on first use."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import create_engine, event, inspect, text
from sqlalchemy.engine import URL, Connection
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import QueuePool

from data_merge.errors import MoodwellError

FILE_NAME = "moodwell.db"
MIGRATIONS = Path(__file__).with_name("migrations")
# The newest migration. Naming it here spares each start the import of Alembic.
HEAD = "0004"
_LOCK_WAIT_SECONDS = 3


class StorageError(MoodwellError):
    pass


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            future=True,
            # Errors would otherwise quote the row, and so the person.
            hide_parameters=True,
            poolclass=QueuePool,
            connect_args={"check_same_thread": False, "timeout": _LOCK_WAIT_SECONDS, "isolation_level": None},
        )
        event.listen(self._engine, "connect", _configure)
        self._ready = False
        self._preparing = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._named_errors():
            self._prepare()
            with self._transaction("BEGIN") as connection:
                yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits when the block ends, and rolls back if it raises."""
        with self._named_errors():
            self._prepare()
            with self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the pages of deleted rows."""
        with self._named_errors(), self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, OSError) as error:
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or type(error).__name__
            raise StorageError(
                f"The database {self.path} cannot be used: {cause}. Check that its folder can be written to, "
                "that the disk has room and that nothing else holds it locked. If it is damaged, restore a "
                "copy, or move it aside to start afresh."
            ) from None

    def _prepare(self) -> None:
        with self._preparing:
            if self._ready:
                return
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            # SQLite gives its side files the mode of this one.
            if not self.path.exists():
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
            if (mode := self.path.stat().st_mode) & 0o077:
                self.path.chmod(mode & 0o700)
            with self._transaction("BEGIN") as connection:
                revision = _revision(connection)
            if revision != HEAD:
                self._migrate(revision)
            self._ready = True

    def _migrate(self, revision: str | None) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if revision and revision not in known:
            raise StorageError(f"The database {self.path} was made by a newer Moodwell. Upgrade to open it.")
        with self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        with self._transaction("BEGIN IMMEDIATE") as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _configure(connection: Any, _record: Any) -> None:
    for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = FULL"):
        connection.execute(f"PRAGMA {pragma}")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))
