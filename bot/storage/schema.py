"""The migrations, and the tables as they stand in a database of any revision."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, Table, inspect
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
    inspector = inspect(connection)
    for name, declared in metadata.tables.items():
        columns = inspector.get_columns(name) if inspector.has_table(name) else []
        if not set(declared.c.keys()) <= {each["name"] for each in columns}:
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
    names = [name for name in inspect(connection).get_table_names() if name in metadata.tables]
    return {name: connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar() for name in names}


def drop(connection: Connection) -> None:
    for table in reversed(own_tables(connection)):
        table.drop(connection)
    connection.exec_driver_sql("DROP TABLE IF EXISTS alembic_version")
