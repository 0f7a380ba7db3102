"""The migrations, and the tables as they stand in a database of any revision."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, Table, func, select
from sqlalchemy.engine import Connection

from bot.storage import clinic_tables, study_tables  # noqa: F401
from bot.storage.errors import StorageError
from bot.storage.tables import metadata

MIGRATIONS = Path(__file__).with_name("migrations")


@cache
def revisions() -> list[str]:
    """Oldest first."""
    return [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()][::-1]


def migrate(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def migrate_verified(connection: Connection) -> None:
    """To the newest revision. Every declared column must then be there, and no table have fewer rows."""
    before = row_counts(connection)
    migrate(connection, "head")
    found = {table.name: table for table in own_tables(connection)}
    for name, declared in metadata.tables.items():
        if name not in found or not set(declared.c.keys()) <= set(found[name].c.keys()):
            raise StorageError(f"The table {name} is not as this version of Moodwell expects.")
    for name, count in row_counts(connection).items():
        if count < before.get(name, 0):
            raise StorageError(f"The table {name} would have lost rows.")


def own_tables(connection: Connection) -> list[Table]:
    """Parents before their children. Tables that are not Moodwell's are left out."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _metadata: name in metadata.tables)
    return found.sorted_tables


def row_counts(connection: Connection) -> dict[str, int]:
    return {
        table.name: connection.scalar(select(func.count()).select_from(table))
        for table in own_tables(connection)
    }


def drop(connection: Connection) -> None:
    for table in reversed(own_tables(connection)):
        table.drop(connection)
    connection.exec_driver_sql("DROP TABLE IF EXISTS alembic_version")
