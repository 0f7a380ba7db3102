"""The SQLite file, in WAL mode and for its owner alone."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Table, create_engine, event
from sqlalchemy.engine import URL, Connection
from sqlalchemy.exc import OperationalError
from sqlalchemy.pool import NullPool, QueuePool

from bot.storage.backend import LOCK_WAIT_SECONDS, MAINTENANCE_WAIT_SECONDS, REVISION, revision_of
from bot.storage.errors import BadRows, StorageError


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
        if not os.path.lexists(self._path):
            return None
        with self.looking() as connection:
            return revision_of(connection)

    def looking(self) -> AbstractContextManager[Connection]:
        """Leaves the files as they are."""
        # A connection that can write would fold a left-over log into the file as it closes.
        return self._outside_the_pool("ro" if os.path.lexists(f"{self._path}-wal") else "rw")

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """For reading, while no other process has the file open."""
        with self._outside_the_pool("rw") as connection:
            connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            try:
                connection.exec_driver_sql("BEGIN EXCLUSIVE")
            except OperationalError as error:
                if "locked" not in str(error.orig):
                    raise
                raise StorageError(
                    f"{self.name} is in use, and what is written to it next would be left behind. "
                    "Stop `moodwell serve` and any chat first."
                ) from None
            yield connection

    def adopt(self) -> None:
        for path in (Path(f"{self._path}{side}") for side in ("", "-wal", "-shm")):
            with suppress(FileNotFoundError, NotADirectoryError):
                if (mode := path.stat().st_mode) & 0o077:
                    path.chmod(mode & 0o700)

    def begin_reading(self, connection: Connection, patient: bool) -> None:
        connection.exec_driver_sql("BEGIN")

    def begin_writing(self, connection: Connection, person_id: int | None) -> str:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return connection.exec_driver_sql(REVISION).scalar()

    @contextmanager
    def maintaining(self) -> Iterator[Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # SQLite gives its side files the mode of this one.
        if not self._path.exists():
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        with self._outside_the_pool("rw", MAINTENANCE_WAIT_SECONDS) as connection:
            _configure(connection.connection, None)
            _use_log(connection)
            # SQLite alters a table by copying and dropping it, which would delete its children's rows.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def storable(self, text: str, is_json: bool) -> str:
        return text

    def after_loading(self, connection: Connection, tables: Iterable[Table]) -> None:
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise BadRows(orphan[0], "has a row that is tied to a missing one")

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the pages of deleted rows."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def is_damage(self, error: BaseException) -> bool:
        # Every other fault has a subclass.
        return type(getattr(error, "orig", None)) is sqlite3.DatabaseError

    def explain(self, error: BaseException) -> str:
        error = getattr(error, "orig", None) or error
        cause = str(error) if isinstance(error, sqlite3.Error) else getattr(error, "strerror", None)
        # Only this message of SQLite's goes on to quote a value.
        cause = (cause or type(error).__name__).partition(" with text ")[0]
        return (
            f"{cause}. Check that its folder can be written to, that the disk has room and that nothing else "
            "holds it locked. If it is damaged, restore a backup, or move it aside to start afresh."
        )

    @contextmanager
    def _outside_the_pool(self, mode: str, wait: float = LOCK_WAIT_SECONDS) -> Iterator[Connection]:
        uri = f"{self._path.absolute().as_uri()}?mode={mode}"
        engine = create_engine(
            "sqlite://",
            future=True,
            hide_parameters=True,
            poolclass=NullPool,
            creator=lambda: sqlite3.connect(uri, wait, isolation_level=None, uri=True),
        )
        with engine.begin() as connection:
            yield connection


def _use_log(connection: Connection) -> None:
    """When two connections ask for this at once, SQLite refuses one without waiting."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
            return
        except OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _configure(connection: Any, _record: Any) -> None:
    for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = FULL"):
        connection.execute(f"PRAGMA {pragma}")
