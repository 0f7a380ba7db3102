"""Databases to start from, and ways to compare them."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache

from click.testing import CliRunner
from sqlalchemy import MetaData
from typer.main import get_command

from bot.cli import build_app as build_command
from bot.companion import Companion
from bot.storage import schema
from bot.storage.conversations import Conversations
from bot.storage.database import HEAD, Database
from bot.storage.rows import read_rows
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.site import Site
from data_merge.errors import MoodwellError
from tests.bot.storage.synthetic import DATABASES
from tests.bot.web.members import Stranger

REVISIONS = sorted(path.stem for path in DATABASES.glob("*.sqlite"))


def as_it_was(database, revision=HEAD):
    """Fills it with the committed database of that revision, and does not upgrade it."""
    database.path.parent.mkdir(exist_ok=True)
    shutil.copy(DATABASES / f"{revision}.sqlite", database.path)
    if database.url and _copied(database, revision):
        database.path.unlink()
    elif database.url:
        with closing(Database(database.path)) as source, database.maintaining() as connection:
            schema.migrate(connection, revision)
            tables = schema.own_tables(connection)
            with source.snapshot() as reading:
                for batch in read_rows(reading):
                    names, marks = '", "'.join(batch.columns), ", ".join(["%s"] * len(batch.columns))
                    insert = f'INSERT INTO {batch.table} ("{names}") VALUES ({marks})'
                    connection.exec_driver_sql(insert, list(map(tuple, batch.rows)))
            database.backend.after_loading(connection, tables)
        database.path.unlink()
        database.close()
        database.server.run(f"CREATE DATABASE as_of_{revision} TEMPLATE {database.url.parameters['dbname']}")
    return database


def _copied(database, revision):
    """From a template, if one has been made, which is much quicker."""
    server, name = database.server, database.url.parameters["dbname"]
    if found := server.run(f"SELECT 1 FROM pg_database WHERE datname = 'as_of_{revision}'"):
        server.run(f"DROP DATABASE {name}")
        server.run(f"CREATE DATABASE {name} OWNER moodwell TEMPLATE as_of_{revision}")
    return bool(found)


def contents(database):
    """Every row, read by SQLAlchemy's own types and not by the code that copies them."""
    found = MetaData()
    with database.snapshot() as connection:
        found.reflect(connection)
        return {
            name: sorted(
                (dict(row._mapping) for row in connection.execute(table.select())),
                key=lambda row, table=table: [row[each.name] for each in table.primary_key],
            )
            for name, table in found.tables.items()
        }


def assert_holds(database, earlier):
    """All that was there, in the columns that it had."""
    now = contents(database)
    assert now.pop("alembic_version") == [{"version_num": HEAD}]
    for name in earlier.keys() - {"alembic_version"}:
        assert [{key: row[key] for key in earlier[name][0]} for row in now[name]] == earlier[name], name


def app_on(database, companion, settings):
    conversations = Conversations(database, companion.script.version)
    own = Companion(companion.script, companion.reader, companion.dialogue, conversations)
    return build_app(Site(own, database, Address(), settings))


def signed_in(app, name):
    browser = Stranger(app)
    browser.headers["X-CSRF-Token"] = browser.sign_in(name).json()["csrf"]
    return browser


@cache
def _command():
    return get_command(build_command())


def run(database, *arguments, given=None, **settings):
    """A command's output, or its refusal."""
    url = database.url and "postgresql://{user}:{password}@{host}:{port}/{dbname}".format(
        **database.url.parameters
    )
    environment = {"MOODWELL_HOME": str(database.path.parent), "MOODWELL_DATABASE_URL": url}
    environment |= {f"MOODWELL_{name.upper()}": str(value) for name, value in settings.items()}
    result = CliRunner().invoke(_command(), list(map(str, arguments)), given, environment)
    if isinstance(result.exception, MoodwellError):
        return f"Refused: {result.exception}"
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result.stdout_bytes if arguments[:2] == ("backup", "-") else result.output


def at_once(database, count, work):
    """Each in a thread with a pool of its own, as separate workers have. Gives results and refusals."""
    start = threading.Barrier(count)

    def worker(number):
        with closing(Database(database.path, database.url)) as own:
            start.wait()
            try:
                return work(own, number)
            except MoodwellError as error:
                return error

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(worker, range(count)))
