"""A whole database as a stream of plain rows, which either kind of database can give and take.

A value is null, a number, a boolean or a string. Times are ISO 8601 in UTC, and JSON stays the text it was.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    Date,
    DateTime,
    Table,
    Text,
    cast,
    column,
    null,
    select,
    table,
    type_coerce,
)
from sqlalchemy.engine import Connection
from sqlalchemy.exc import DataError, IntegrityError
from sqlalchemy.sql import ClauseElement

from bot.storage import schema
from bot.storage.backend import Backend
from bot.storage.errors import BadRows

_BATCH_ROWS = 200
# A seal can hold the words of someone who has declined storage, so it must not outlive their visit.
_NOT_COPIED = {("conversations", "sealed"), ("conversations", "sealed_at")}
# A server writes these before anyone has joined.
_NOBODYS = {"links", "leases", "tries", "retention"}


@dataclass(frozen=True)
class Batch:
    table: str
    columns: list[str]
    rows: list[list[Any]]


@dataclass
class Copied:
    rows: Counter[str] = field(default_factory=Counter)
    # Values in which a character that the database cannot hold became U+FFFD.
    mended: int = 0


def read_rows(connection: Connection, tables: Iterable[Table] = ()) -> Iterator[Batch]:
    for each in tables or schema.own_tables(connection):
        query = select(*map(_plain, each.c)).order_by(*each.primary_key)
        streamed = query.execution_options(stream_results=True, max_row_buffer=_BATCH_ROWS)
        times = [place for place, it in enumerate(each.c) if isinstance(it.type, Date | DateTime)]
        for part in connection.execute(streamed).partitions(_BATCH_ROWS):
            rows = [list(row) for row in part]
            for row in rows:
                for place in times:
                    row[place] = _time_text(row[place])
            yield Batch(each.name, each.c.keys(), rows)


def holds_data(connection: Connection) -> bool:
    return any(count for name, count in schema.row_counts(connection).items() if name not in _NOBODYS)


def replace_rows(backend: Backend, connection: Connection, revision: str, batches: Iterable[Batch]) -> Copied:
    """Builds the schema of `revision` afresh, fills it, reads it all back to compare, and migrates it."""
    schema.drop(connection)
    schema.migrate(connection, revision)
    tables = {each.name: each for each in schema.own_tables(connection)}
    copied, sums = Copied(), Counter[str]()
    for batch in batches:
        if batch.table not in tables or set(batch.columns) != set(tables[batch.table].c.keys()):
            raise BadRows(repr(batch.table), "is not as Moodwell made it")
        columns = [tables[batch.table].c[name] for name in batch.columns]
        copied.mended += _mend(batch, columns, backend.storable)
        _insert(connection, batch, columns)
        copied.rows[batch.table] += len(batch.rows)
        sums[batch.table] += _checksum(batch)
    for batch in read_rows(connection, tables.values()):
        sums[batch.table] -= _checksum(batch)
    if differing := [name for name, left in sums.items() if left]:
        raise BadRows(differing[0], "came out differently from its original")
    backend.after_loading(connection, tables.values())
    schema.migrate_verified(connection)
    return copied


def _plain(each: Column) -> ClauseElement:
    if (each.table.name, each.name) in _NOT_COPIED:
        return null().label(each.name)
    if isinstance(each.type, JSON):
        return cast(each, Text)
    return type_coerce(each, Text) if isinstance(each.type, Date | DateTime) else each


def _time_text(value: Any) -> str | None:
    """As SQLite keeps it, where times are compared as text."""
    if value is None or isinstance(value, str):
        return value
    return value.isoformat(" ", "microseconds") if hasattr(value, "hour") else value.isoformat()


def _mend(batch: Batch, columns: list[Column], storable: Callable[[str, bool], str]) -> int:
    mended = 0
    for place, each in enumerate(columns):
        is_json = isinstance(each.type, JSON)
        for row in batch.rows:
            if isinstance(value := row[place], str):
                row[place] = storable(value, is_json)
                mended += row[place] != value
    return mended


def _insert(connection: Connection, batch: Batch, columns: list[Column]) -> None:
    untyped = table(batch.table, *(column(each.name) for each in columns))
    try:
        connection.execute(
            untyped.insert(), [dict(zip(batch.columns, row, strict=True)) for row in batch.rows]
        )
    except (DataError, IntegrityError):
        raise BadRows(batch.table, "has a row that is too long, doubled, or tied to a missing one") from None


def _checksum(batch: Batch) -> int:
    """The same in any order of rows or columns."""
    order = sorted(range(len(batch.columns)), key=batch.columns.__getitem__)
    return sum(1 + zlib.crc32(ascii([row[place] for place in order]).encode()) for row in batch.rows)
