"""The database, the server that it is on, and whether its accounts can be looked after."""

import os
from collections.abc import Iterator
from contextlib import closing

from bot.accounts.model import Role
from bot.doctor.finding import Finding, ok, problem, warning
from bot.doctor.machine import chmod, is_open_to_others
from bot.settings import Settings
from bot.storage.checkup import Contents, PostgresServer, contents_of, postgres_server
from bot.storage.database import HEAD, Database

_CLOCK_SECONDS = 30


def database(settings: Settings) -> Iterator[Finding]:
    with closing(Database.of(settings)) as opened:
        contents = contents_of(opened)
        if contents.revision is None:
            yield ok(f"{opened.name} is new, and will be set up at first use.")
        elif contents.revision != HEAD:
            yield ok(f"{opened.name} is from an older Moodwell, and will be upgraded at the next start.")
        else:
            yield ok(f"{opened.name} is up to date.")
        yield from _server(postgres_server(opened)) if opened.url else _file(opened)
    yield from _accounts(contents, settings)


def _file(opened: Database) -> Iterator[Finding]:
    if is_open_to_others(opened.path, 0o077):
        yield problem("Its file is not for its owner alone.", chmod("600", opened.path))
    if opened.path.exists() and not os.access(opened.path, os.W_OK):
        yield problem("This user cannot write to its file.", "Give the file to the user that runs Moodwell.")


def _server(server: PostgresServer) -> Iterator[Finding]:
    if not server.may_write:
        yield problem(
            "Moodwell's role cannot create tables there, or the server is read-only.",
            "Make the role the database's owner, and point MOODWELL_DATABASE_URL at the primary.",
        )
    if server.logs_statements:
        yield problem(
            "PostgreSQL can log statements, which hold what people write.",
            "In postgresql.conf set log_min_error_statement = panic, log_statement = none and "
            "log_min_duration_statement = -1, then reload it.",
        )
    if not server.durable:
        yield problem(
            "PostgreSQL confirms a commit before it is on disk, so a power cut could lose messages.",
            "In postgresql.conf set fsync = on and synchronous_commit = on, then reload it.",
        )
    if server.in_the_clear:
        yield warning(
            "The connection to PostgreSQL is not encrypted.",
            "Unless it stays on this machine, as under Docker, add ?sslmode=verify-full to its address.",
        )
    if abs(server.seconds_ahead) > _CLOCK_SECONDS:
        yield warning(
            f"This machine's clock is {abs(server.seconds_ahead):,.0f} seconds from PostgreSQL's.",
            "Turn on time synchronisation on both.",
        )


def _accounts(contents: Contents, settings: Settings) -> Iterator[Finding]:
    if contents.roles and Role.ADMIN not in contents.roles:
        yield warning("There are accounts but no admin.", "Run: moodwell account invite --role admin")
    if Role.CLINICIAN in contents.roles and not settings.mail:
        yield warning(
            "Clinicians get no email when something reaches their safety inbox.",
            "Set MOODWELL_SMTP, MOODWELL_ALERT_FROM and MOODWELL_ALERT_TO, then run: moodwell test-alert",
        )
