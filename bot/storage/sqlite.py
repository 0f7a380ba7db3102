"""The SQLite file, in WAL mode and for its owner alone."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import create_engine, event
from sqlalchemy.engine import URL, Connection
from sqlalchemy.pool import NullPool, QueuePool

from bot.storage.backend import LOCK_WAIT_SECONDS, MAINTENANCE_WAIT_SECONDS, revision_of
from bot.storage.errors import StorageError


class Sqlite:
    def __init__(self, path: Path) -> None:
        self._path, self.name = path, str(path)
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            future=True,
            # Errors would otherwise quote the row, and so the person.
            hide_parameters=True,
            poolclass=QueuePool,
            max_overflow=-1,
            connect_args={"check_same_thread": False, "timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        )
        event.listen(self.engine, "connect", _configure)

    def open(self) -> str | None:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # SQLite gives its side files the mode of this one.
        if not self._path.exists():
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        with self.looking() as connection:
            return revision_of(connection)

    def looking(self) -> Connection:
        """Leaves the files as they are."""
        # A connection that can write would fold a left-over log into the file as it closes.
        mode = "ro" if Path(f"{self._path}-wal").exists() else "rw"
        uri = f"{self._path.absolute().as_uri()}?mode={mode}"
        return create_engine(
            "sqlite://",
            future=True,
            poolclass=NullPool,
            creator=lambda: sqlite3.connect(uri, LOCK_WAIT_SECONDS, uri=True),
        ).connect()

    def adopt(self) -> None:
        for path in (Path(f"{self._path}{side}") for side in ("", "-wal", "-shm")):
            if path.exists() and (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)

    def begin_reading(self, connection: Connection, patient: bool) -> None:
        connection.exec_driver_sql("BEGIN")

    def begin_writing(self, connection: Connection, person_id: int | None) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    @contextmanager
    def maintaining(self) -> Iterator[Connection]:
        # SQLite does not wait when two connections change the journal's mode at once.
        queue = FileLock(self._path.with_name("maintenance.lock"), MAINTENANCE_WAIT_SECONDS, mode=0o600)
        with queue, self.engine.connect() as connection, connection.begin():
            # Its settings must not go back into the pool.
            connection.detach()
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {MAINTENANCE_WAIT_SECONDS * 1000}")
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            # SQLite alters a table by copying and dropping it, which would delete its children's rows.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StorageError(f"A row of {orphan[0]} belongs to no row of {orphan[2]}.")

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the pages of deleted rows."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def explain(self, error: BaseException) -> str:
        cause = str(error) if isinstance(error, sqlite3.Error) else getattr(error, "strerror", None)
        # Only this message of SQLite's goes on to quote a value.
        cause = (cause or type(error).__name__).partition(" with text ")[0]
        return (
            f"{cause}. Check that its folder can be written to, that the disk has room and that nothing else "
            "holds it locked. If it is damaged, restore a backup, or move it aside to start afresh."
        )


def _configure(connection: Any, _record: Any) -> None:
    for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = FULL"):
        connection.execute(f"PRAGMA {pragma}")
