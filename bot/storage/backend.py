"""What `Database` needs of SQLite and of PostgreSQL."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Table, inspect
from sqlalchemy.engine import Connection, Engine

REVISION = "SELECT version_num FROM alembic_version"
LOCK_WAIT_SECONDS = 3
# How long maintenance waits for its lock, which another worker may hold while it migrates.
MAINTENANCE_WAIT_SECONDS = 600


class Backend(Protocol):
    # For messages. It holds no password.
    name: str
    engine: Engine

    def open(self) -> str | None:
        """The schema's revision, if there is one. Nothing is created or changed."""

    def adopt(self) -> None:
        """Before the first write: keeps what is written from other eyes, or refuses."""

    def begin_reading(self, connection: Connection, patient: bool) -> None: ...

    def begin_writing(self, connection: Connection, person_id: int | None) -> str:
        """Returns the schema's revision."""

    def maintaining(self) -> AbstractContextManager[Connection]:
        """A transaction that shuts out every writer, has no time limit and may change the schema."""

    def storable(self, text: str, is_json: bool) -> str:
        """With U+FFFD for any character that cannot be held."""

    def after_loading(self, connection: Connection, tables: Iterable[Table]) -> None:
        """Rows have been inserted with their own ids."""

    def scrub(self) -> None: ...

    def is_damage(self, error: BaseException) -> bool:
        """Whether a file that Moodwell looks after can no longer be read."""

    def explain(self, error: BaseException) -> str:
        """The cause and what to do about it."""


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql(REVISION).scalar()
