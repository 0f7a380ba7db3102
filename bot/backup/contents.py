"""What a backup holds, as JSON lines: a heading, batches of rows, pieces of files, and an end."""

import base64
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timezone
from gzip import GzipFile
from typing import IO, Any

from bot.backup.envelope import CUT_SHORT, DAMAGED, NEWER, NOT_A_BACKUP, BadBackup, packing, unpacking
from bot.backup.home import Piece, is_restorable
from bot.storage.rows import Batch
from bot.storage.schema import revisions

FORMAT, VERSION = "moodwell-backup", 1
_LONGEST_HEADING, _LONGEST_LINE = 1 << 10, 1 << 28
_END = {"end": True}


@dataclass(frozen=True)
class Contents:
    revision: str
    made: datetime
    parts: Iterator[Batch | Piece]


def write_backup(
    file: IO[bytes], revision: str, parts: Iterable[Batch | Piece], passphrase: str | None = None
) -> None:
    made = datetime.now(timezone.utc).isoformat(timespec="seconds")
    with packing(file, passphrase) as packed:

        def write(line: dict[str, Any]) -> None:
            packed.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")

        write({"format": FORMAT, "version": VERSION, "revision": revision, "made": made})
        for part in parts:
            if isinstance(part, Batch):
                write(vars(part))
            else:
                write({"file": part.name, "bytes": base64.b64encode(part.data).decode()})
        write(_END)


@contextmanager
def read_backup(file: IO[bytes], passphrase: Callable[[], str]) -> Iterator[Contents]:
    """The backup is known to be whole only once its parts have all been read."""
    with unpacking(file, passphrase) as unpacked:
        try:
            revision, made = _heading(unpacked)
        except BadBackup:
            # Damage can pass for anything, and the checksum is at the end.
            while unpacked.read(1 << 20):
                continue
            raise
        yield Contents(revision, made, _parts(unpacked))


def _heading(unpacked: GzipFile) -> tuple[str, datetime]:
    try:
        heading = json.loads(unpacked.readline(_LONGEST_HEADING))
        if heading["format"] != FORMAT:
            raise BadBackup(NOT_A_BACKUP)
        if heading["version"] != VERSION or heading["revision"] not in revisions():
            raise BadBackup(NEWER)
        return heading["revision"], datetime.fromisoformat(heading["made"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadBackup(NOT_A_BACKUP) from None


def _parts(unpacked: GzipFile) -> Iterator[Batch | Piece]:
    while text := unpacked.readline(_LONGEST_LINE):
        try:
            if (line := json.loads(text)) == _END and not unpacked.read(1):
                return
            part = _part(line)
        except (ValueError, KeyError, TypeError, RecursionError):
            raise BadBackup(DAMAGED) from None
        yield part
    raise BadBackup(CUT_SHORT)


def _part(line: Any) -> Batch | Piece:
    if "file" in line:
        if not is_restorable(line["file"]):
            raise ValueError
        return Piece(line["file"], base64.b64decode(line["bytes"], validate=True))
    batch = Batch(**line)
    if not isinstance(batch.table, str) or {len(row) for row in batch.rows} != {len(set(batch.columns))}:
        raise ValueError
    return batch
