"""PostgreSQL, which several workers can share.

A write takes the installation's lock, so that it is as alone as under SQLite. A write to one person's rows
only shares that lock, and takes the person's own: different people's turns never wait for each other.
Settings are made for each transaction, so that a pooler may stand between.
"""

import json
import re
import selectors
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg2
from psycopg2 import errorcodes, extensions
from sqlalchemy import String, Table, create_engine, func, select
from sqlalchemy.engine import Connection

from bot.storage.backend import LOCK_WAIT_SECONDS, MAINTENANCE_WAIT_SECONDS, REVISION, revision_of
from bot.storage.errors import StorageError
from bot.storage.url import PostgresUrl

_CONNECT_SECONDS, _STATEMENT_SECONDS, _IDLE_SECONDS = 2, 4, 30
# After a server has kept us waiting in vain, it is not tried for this long.
_REST_SECONDS = 2
_KEPT_CONNECTIONS, _MOST_CONNECTIONS = 8, 16
# Advisory locks are named by two numbers. Ours begin with "mood" in ASCII, and no person has the id 0.
_LOCKS, _EVERYONE = 0x6D6F6F64, 0
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_JSON_NUL = re.compile(r"(?<!\\)((?:\\\\)*)\\u0000")
_SILENT = "the server did not answer in time"
# The server logs a statement that fails, and a statement holds what a person wrote.
_QUIETEN = """DO $$ BEGIN
    SET log_min_error_statement = panic; SET log_error_verbosity = terse;
EXCEPTION WHEN insufficient_privilege THEN NULL; END $$"""


class Postgres:
    def __init__(self, url: PostgresUrl) -> None:
        self._url, self.name = url, str(url)
        self._resting_until = 0.0
        extensions.set_wait_callback(_wait)
        self.engine = create_engine(
            "postgresql+psycopg2://",
            creator=self._connect,
            future=True,
            hide_parameters=True,
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
            pool_size=_KEPT_CONNECTIONS,
            max_overflow=_MOST_CONNECTIONS - _KEPT_CONNECTIONS,
            pool_timeout=LOCK_WAIT_SECONDS,
            use_native_hstore=False,
            json_serializer=_storable_json,
        )
        self.engine.dialect.colspecs = {**self.engine.dialect.colspecs, String: _StorableText}

    def open(self) -> str | None:
        with self.engine.begin() as connection:
            self.begin_reading(connection, patient=False)
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise StorageError(
                    f"The database {self.name} is encoded in {encoding}, which cannot hold all that people "
                    "write. Create it with `createdb --encoding UTF8 --template template0`."
                )
            return revision_of(connection)

    def adopt(self) -> None:
        with self.engine.begin() as connection:
            logged_from = connection.exec_driver_sql("SHOW log_min_error_statement").scalar()
        if logged_from != "panic":
            # Only a new connection would see the mend.
            self.engine.dispose()
            raise StorageError(
                f"The database {self.name} is not used, because its server would log a statement that fails, "
                "with what a person wrote in it. As its superuser, run: "
                f'ALTER DATABASE "{self._url.parameters["dbname"]}" SET log_min_error_statement = panic'
            )

    def begin_reading(self, connection: Connection, patient: bool) -> None:
        _limit(connection, patient, isolation="SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;")

    def begin_writing(self, connection: Connection, person_id: int | None) -> str:
        locks = _lock(_EVERYONE) if person_id is None else _lock(_EVERYONE, "_shared") + _lock(person_id)
        return _limit(connection, patient=False, then=locks + REVISION).scalar()

    @contextmanager
    def maintaining(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            _limit(connection, patient=True, then=_lock(_EVERYONE))
            yield connection

    def storable(self, text: str, is_json: bool) -> str:
        if is_json and ("\\u0000" in text or "\\ud" in text):
            written = _storable_json(value := json.loads(text))
            return text if json.loads(written) == value else written
        return _storable(text)

    def after_loading(self, connection: Connection, tables: Iterable[Table]) -> None:
        for table in tables:
            if "id" in table.c:
                sequence = func.pg_get_serial_sequence(table.name, "id")
                connection.execute(select(func.setval(sequence, func.max(table.c.id))))
            connection.exec_driver_sql(f"ANALYZE {table.name}")

    def scrub(self) -> None:
        """A client cannot overwrite deleted rows. The server's autovacuum reuses their space."""

    def is_damage(self, error: BaseException) -> bool:
        return False

    def explain(self, error: BaseException) -> str:
        error = getattr(error, "orig", None) or error
        if code := getattr(error, "pgcode", None):
            # The code alone: the server's own words can quote a row.
            cause = _NAMES.get(code, "error").replace("_", " ").lower() + f" ({code})"
        elif isinstance(error, psycopg2.OperationalError):
            cause = str(error).strip().partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:  ")
        else:
            cause = type(error).__name__
        return (
            f"{cause}. Check MOODWELL_DATABASE_URL, that the server is running, and that its disk has room."
        )

    def _connect(self) -> Any:
        if time.monotonic() < self._resting_until:
            raise psycopg2.OperationalError(_SILENT)
        parameters = {"application_name": "moodwell", **self._url.parameters, "client_encoding": "UTF8"}
        try:
            connection = psycopg2.connect(connection_factory=_Connection, **parameters)
            with connection, connection.cursor() as cursor:
                cursor.execute(_QUIETEN)
        except psycopg2.ProgrammingError:
            raise psycopg2.OperationalError("its address has an option that libpq does not know") from None
        except psycopg2.OperationalError as error:
            if str(error) == _SILENT:
                self._resting_until = time.monotonic() + _REST_SECONDS
            raise
        return connection


_NAMES = {code: name for name, code in vars(errorcodes).items() if name.isupper() and isinstance(code, str)}


class _Connection(extensions.connection):
    # How long the server may stay silent. None is for ever.
    patience: float | None = _CONNECT_SECONDS

    def rollback(self) -> None:
        """The pool does this whenever it takes a connection back."""
        self.patience = _CONNECT_SECONDS
        super().rollback()


def _wait(connection: Any) -> None:
    """The server's own time-outs are no help when it is frozen or cut off."""
    while (state := connection.poll()) != extensions.POLL_OK:
        with selectors.DefaultSelector() as selector:
            wanted = selectors.EVENT_READ if state == extensions.POLL_READ else selectors.EVENT_WRITE
            selector.register(connection.fileno(), wanted)
            if not selector.select(getattr(connection, "patience", None)):
                raise psycopg2.OperationalError(_SILENT)


def _lock(key: int, kind: str = "") -> str:
    return f"SELECT pg_advisory_xact_lock{kind}({_LOCKS}, {key:d});"


def _limit(connection: Connection, patient: bool, isolation: str = "", then: str = "") -> Any:
    seconds = {
        "lock_timeout": MAINTENANCE_WAIT_SECONDS if patient else LOCK_WAIT_SECONDS,
        "statement_timeout": 0 if patient else _STATEMENT_SECONDS,
        # So that a worker that hangs gives its locks up.
        "idle_in_transaction_session_timeout": 0 if patient else _IDLE_SECONDS,
    }
    connection.connection.dbapi_connection.patience = None if patient else _STATEMENT_SECONDS + 1
    limits = "".join(f"SET LOCAL {name} = '{value}s';" for name, value in seconds.items())
    return connection.exec_driver_sql(isolation + limits + then)


def _storable(text: str) -> str:
    """PostgreSQL's text cannot hold a NUL or half a surrogate pair."""
    return _UNSTORABLE.sub("\ufffd", text)


def _storable_json(value: Any) -> str:
    written = _storable(json.dumps(value, ensure_ascii=False))
    return _JSON_NUL.sub("\\1\ufffd", written) if "\\u0000" in written else written


class _StorableText(String):
    def bind_processor(self, _dialect: Any) -> Callable[[Any], Any]:
        return lambda value: _storable(value) if isinstance(value, str) else value
