"""Looks at a database for `moodwell doctor`, without creating, upgrading or changing it."""

from dataclasses import dataclass
from datetime import datetime, timezone

from sqlalchemy import select
from sqlalchemy.engine import Connection

from bot.accounts.model import Role
from bot.storage.backend import revision_of
from bot.storage.database import HEAD, Database
from bot.storage.errors import StorageError
from bot.storage.sqlite import Sqlite
from bot.storage.tables import accounts
from bot.storage.upgrade import refuse_newer


@dataclass(frozen=True)
class Contents:
    # None for a database that has not been used.
    revision: str | None = None
    roles: frozenset[Role] = frozenset()


@dataclass(frozen=True)
class PostgresServer:
    may_write: bool
    logs_statements: bool
    durable: bool
    in_the_clear: bool
    seconds_ahead: float


def contents_of(database: Database) -> Contents:
    with database.named_errors():
        if not isinstance(database.backend, Sqlite):
            revision = database.backend.open()
            with database.backend.engine.connect() as connection:
                return _contents(database, connection, revision)
        if not database.path.exists():
            return Contents()
        with database.backend.looking() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise StorageError(f"The database {database.name} is damaged. Restore a backup.")
            return _contents(database, connection, revision_of(connection))


def _contents(database: Database, connection: Connection, revision: str | None) -> Contents:
    refuse_newer(database.backend, revision)
    roles = connection.scalars(select(accounts.c.role).distinct()) if revision == HEAD else ()
    return Contents(revision, frozenset(map(Role, roles)))


_SERVER = """SELECT
    has_schema_privilege(current_schema(), 'CREATE') AND current_setting('transaction_read_only') = 'off',
    current_setting('log_min_error_statement') <> 'panic'
        OR current_setting('log_statement') IN ('mod', 'all')
        OR current_setting('log_min_duration_statement') <> '-1',
    current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off',
    NOT (SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid())
        AND NOT coalesce(inet_server_addr() << '127.0.0.0/8' OR inet_server_addr() = '::1', true),
    clock_timestamp()"""


def postgres_server(database: Database) -> PostgresServer:
    with database.named_errors(), database.backend.engine.connect() as connection:
        may_write, logs, durable, in_the_clear, now = connection.exec_driver_sql(_SERVER).one()
    ahead = (now - datetime.now(timezone.utc)).total_seconds()
    return PostgresServer(bool(may_write), logs, durable, in_the_clear, ahead)
