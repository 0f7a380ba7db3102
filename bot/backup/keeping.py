"""Making a backup, checking one, and restoring one."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import IO

from bot.backup.contents import read_backup, write_backup
from bot.backup.envelope import BackupError, BadBackup, new_file
from bot.backup.home import Piece, Staging, read_pieces
from bot.storage.backend import revision_of
from bot.storage.database import HEAD, Database
from bot.storage.errors import BadRows, DamagedDatabase
from bot.storage.rows import Batch, holds_data, read_rows, replace_rows


@dataclass
class Tally:
    made: datetime = field(default_factory=lambda: datetime.now().astimezone())
    rows: Counter[str] = field(default_factory=Counter)
    files: set[str] = field(default_factory=set)

    def counting(self, parts: Iterable[Batch | Piece]) -> Iterator[Batch | Piece]:
        for part in parts:
            if isinstance(part, Batch):
                self.rows[part.table] += len(part.rows)
            else:
                self.files.add(part.name)
            yield part


@dataclass(frozen=True)
class Restored:
    tally: Tally
    mended: int
    # Where whatever was replaced has gone.
    kept: list[Path]


def dated(stem: str, folder: Path, suffix: str = ".backup") -> Path:
    """A name that is not yet taken."""
    name = f"{stem}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def back_up(
    database: Database, file: IO[bytes], files: Iterable[str] = (), passphrase: str | None = None
) -> Tally:
    """Of one moment, while others go on writing. An older schema is copied as it is."""
    tally = Tally()
    with database.snapshot() as connection:
        parts: Iterable[Batch | Piece] = chain(
            database.named(read_rows(connection)), read_pieces(database.path.parent, files)
        )
        write_backup(file, str(revision_of(connection)), tally.counting(parts), passphrase)
    return tally


def check(
    file: IO[bytes], passphrase: Callable[[], str], keep: Callable[[Piece], None] | None = None
) -> Tally:
    with read_backup(file, passphrase) as contents:
        tally = Tally(contents.made.astimezone())
        for part in tally.counting(contents.parts):
            if keep and isinstance(part, Piece):
                keep(part)
    return tally


def restore(
    database: Database,
    file: IO[bytes],
    passphrase: Callable[[], str],
    replace: bool = False,
    passphrase_for_old: Callable[[], str | None] = lambda: None,
) -> Restored:
    """The whole backup is read before the database is touched, which then changes in one transaction."""
    home = database.path.parent
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=home) as folder:
        staging = Staging(Path(folder), home)
        tally = check(file, passphrase, staging.add)
        if (clashes := staging.clashes()) and not replace:
            raise _in_the_way(f"{home / clashes[0]} differs from the one in the backup")

        def load() -> Restored:
            database.revision()
            kept: list[Path] = []
            with _dropped_on_failure(kept), database.maintaining() as connection:
                if clashes or holds_data(connection):
                    if not replace:
                        raise _in_the_way(f"The database {database.name} already holds data")
                    kept.append(dated("before-restore", database.backups))
                    old: Iterable[Batch | Piece] = chain(read_rows(connection), read_pieces(home, clashes))
                    with new_file(kept[0]) as copy:
                        write_backup(copy, revision_of(connection) or HEAD, old, passphrase_for_old())
                with read_backup(file, passphrase) as contents:
                    batches = (part for part in contents.parts if isinstance(part, Batch))
                    copied = replace_rows(database.backend, connection, contents.revision, batches)
            return Restored(tally, copied.mended, kept)

        try:
            restored = load()
        except DamagedDatabase:
            if not replace:
                raise _in_the_way(f"The database {database.name} is there, though damaged") from None
            aside = _set_aside(database)
            restored = load()
            restored.kept.append(aside)
        staging.put_in_place()
    database.scrub()
    return restored


@contextmanager
def _dropped_on_failure(copies: list[Path]) -> Iterator[None]:
    """Only where the transaction is sure to have been rolled back. A cut-off commit may have happened."""
    try:
        yield
    except (BadBackup, BadRows):
        for path in copies:
            path.unlink()
        raise


def _in_the_way(what: str) -> BackupError:
    return BackupError(f"{what}, so nothing was restored. With --replace, what is there is kept aside first.")


def _set_aside(database: Database) -> Path:
    database.close()
    database.backups.mkdir(exist_ok=True, mode=0o700)
    aside = dated("damaged", database.backups, ".db")
    for side in ("-wal", "-shm", ""):
        if (path := Path(f"{database.path}{side}")).exists():
            path.rename(f"{aside}{side}")
    return aside
