"""Copies an SQLite installation into an empty PostgreSQL database."""

from contextlib import closing

from bot.storage.backend import revision_of
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.rows import Copied, holds_data, read_rows, replace_rows
from bot.storage.sqlite import Sqlite
from bot.storage.upgrade import refuse_newer


def move_to_postgres(target: Database) -> Copied:
    """From the file that `target` would be without its URL. All of it or none."""
    with closing(Database(target.path)) as source:
        if source.revision() is None:
            raise StorageError(f"There is no database at {source.name} to move. Check MOODWELL_HOME.")
        target.revision()
        assert isinstance(source.backend, Sqlite)
        with source.named_errors(), source.backend.alone() as reading:
            revision = revision_of(reading)
            refuse_newer(source.backend, revision)
            with target.maintaining() as writing:
                if holds_data(writing):
                    raise StorageError(
                        f"The database {target.name} already holds data, so nothing was moved. "
                        "Give an empty one."
                    )
                return replace_rows(target.backend, writing, str(revision), source.named(read_rows(reading)))
