"""What `Database` needs of SQLite and of PostgreSQL."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import inspect, text
from sqlalchemy.engine import Connection, Engine

LOCK_WAIT_SECONDS = 3
# How long maintenance waits for its lock, which another worker may hold while it migrates.
MAINTENANCE_WAIT_SECONDS = 600


class Backend(Protocol):
    # For messages. It holds no password.
    name: str
    engine: Engine

    def open(self) -> str | None:
        """The schema's revision, if there is one. A database that exists is not changed."""

    def adopt(self) -> None:
        """Called once the schema is known to be ours."""

    def begin_reading(self, connection: Connection, patient: bool) -> None: ...

    def begin_writing(self, connection: Connection, person_id: int | None) -> None: ...

    def maintaining(self) -> AbstractContextManager[Connection]:
        """A transaction that shuts out every writer, has no time limit and may change the schema."""

    def scrub(self) -> None: ...

    def explain(self, error: BaseException) -> str:
        """The cause and what to do about it."""


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))
