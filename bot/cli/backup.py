"""`moodwell backup`, `restore` and `move-to-postgres`."""

import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Annotated

import typer

from bot.cli.history import open_database
from bot.cli.lines import name_of, opened
from bot.plurals import counted
from bot.settings import SettingError, Settings, load_settings

SHORTEST_PASSPHRASE = 12
_LONGEST_PASSPHRASE_FILE = 4096


def backup(
    file: Annotated[
        str | None,
        typer.Argument(help="A file, a folder, or - for standard output. Default: `backups` in the home."),
    ] = None,
    encrypt: Annotated[
        bool, typer.Option("--encrypt", help="Ask for a passphrase, unless MOODWELL_PASSPHRASE_FILE is set.")
    ] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier backup.")] = False,
) -> None:
    """Copy everything that is stored into one file. The server can keep running."""
    from bot.backup import home, keeping
    from bot.backup.envelope import BackupError, new_file

    settings = load_settings()
    with open_database() as database:
        if database.revision() is None:
            raise BackupError(f"Nothing is stored in {database.name}, so there is nothing to back up.")
        path = None if file == "-" else Path(file or database.backups).expanduser()
        if path and (file is None or file.endswith("/") or path.is_dir()):
            path = keeping.dated("moodwell", path)
        _check_place(path, database.path, overwrite)
        passphrase = _passphrase(settings, new=True) if encrypt or settings.passphrase_file else None
        with new_file(path) if path else _standard_output() as stream:
            tally = keeping.back_up(database, stream, home.own_files(settings), passphrase)
    kind = "encrypted" if passphrase else "not encrypted"
    typer.echo(
        f"Backed up {_summary(tally.rows, tally.files)} to {path or 'standard output'}, {kind}.", err=not path
    )
    for name, outside in home.chosen_paths(settings).items():
        if not outside.is_relative_to(settings.home):
            typer.echo(f"{name} is outside MOODWELL_HOME, so keep your own copy of {outside}.", err=True)


def restore(
    file: Annotated[str, typer.Argument(help="A file from `moodwell backup`, or - for standard input.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace what is stored now, after backing that up.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Only read the backup, to see that it is whole.")
    ] = False,
) -> None:
    """Bring a backup back, into SQLite or PostgreSQL. Stop the server first."""
    from bot.backup import keeping
    from bot.backup.envelope import BackupError, BadBackup

    settings = load_settings()
    passphrase = cache(lambda: _passphrase(settings, new=False))

    def for_old() -> str | None:
        return passphrase() if passphrase.cache_info().currsize or settings.passphrase_file else None

    with open_database() as database, _seekable(file) as stream:
        try:
            restored = None if check else keeping.restore(database, stream, passphrase, replace, for_old)
            tally = restored.tally if restored else keeping.check(stream, passphrase)
        except BadBackup as error:
            raise BackupError(f"{name_of(file)} {error} Nothing was changed.") from None
        except OSError as error:
            raise BackupError(f"Cannot restore into {settings.home}: {error.strerror}.") from None
    held = f"{_summary(tally.rows, tally.files)}, from {tally.made:%d %b %Y %H:%M}"
    if restored is None:
        typer.echo(f"The backup is whole. It holds {held}.")
        return
    typer.echo(f"Restored {held}, into {database.name}.")
    _mention_mended(restored.mended)
    for path in restored.kept:
        typer.echo(f"What was there before is in {path}. Delete it once you are sure.")


def move_to_postgres() -> None:
    """Copy the SQLite database into the empty PostgreSQL one that MOODWELL_DATABASE_URL names."""
    from bot.storage import move

    with open_database() as database:
        if database.url is None:
            raise SettingError(
                "Set MOODWELL_DATABASE_URL to the database to move into, such as "
                "postgresql://user:password@host:5432/moodwell."
            )
        copied = move.move_to_postgres(database)
    typer.echo(f"Moved {_summary(copied.rows)} to {database.name}, and compared every row with its original.")
    _mention_mended(copied.mended)
    typer.echo(
        f"Keep MOODWELL_DATABASE_URL set for every command. {database.path} is unchanged: delete it once you "
        "are sure, since it keeps whatever people delete from now on."
    )


def _check_place(path: Path | None, database: Path, overwrite: bool) -> None:
    from bot.backup.envelope import BackupError

    if path is None:
        if sys.stdout.isatty():
            raise BackupError("A backup is not text. Send it to a file or a pipe, or name a file.")
    elif str(path.resolve()).removesuffix("-wal").removesuffix("-shm") == str(database.resolve()):
        raise BackupError(f"{path} is the database itself. Name another file.")
    elif path.exists() and not path.is_file():
        raise BackupError(f"{path} is not an ordinary file. Use - to write to standard output.")
    elif path.exists() and not overwrite:
        raise BackupError(f"{path} is there already. Name another file, or add --overwrite.")


def _passphrase(settings: Settings, new: bool) -> str:
    if path := settings.passphrase_file:
        with opened(str(path)) as stream:
            given = stream.read(_LONGEST_PASSPHRASE_FILE).decode("utf-8-sig", "surrogateescape").strip()
    elif sys.stderr.isatty():
        given = typer.prompt("Passphrase", hide_input=True, confirmation_prompt=new, err=True).strip()
    else:
        raise SettingError(
            "An encrypted backup needs a passphrase. Run this in a terminal, or set "
            "MOODWELL_PASSPHRASE_FILE to a file that holds it."
        )
    if new and len(given) < SHORTEST_PASSPHRASE:
        raise SettingError(f"A passphrase needs {SHORTEST_PASSPHRASE} characters or more. Try a few words.")
    return given


@contextmanager
def _standard_output() -> Iterator[IO[bytes]]:
    from bot.backup.envelope import BackupError

    try:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    except OSError as error:
        raise BackupError(f"The backup was not written whole: {error.strerror}.") from None


@contextmanager
def _seekable(file: str) -> Iterator[IO[bytes]]:
    """A backup is read twice."""
    with opened(file) as stream, tempfile.TemporaryFile() as copy:
        if not stream.seekable():
            shutil.copyfileobj(stream, copy)
        yield stream if stream.seekable() else copy


def _summary(rows: Mapping[str, int], files: Collection[str] = ()) -> str:
    details = [counted(rows["mood_entries"], "mood entry", "mood entries")]
    details.append(f"{counted(sum(rows.values()), 'row', 'rows')} in all")
    details += [counted(len(files), "file", "files")] if files else []
    return f"{counted(rows['people'], 'person', 'people')} ({', '.join(details)})"


def _mention_mended(count: int) -> None:
    if count:
        typer.echo(f"Values with a character that PostgreSQL cannot hold, which is now U+FFFD: {count:,}.")
