"""`moodwell export` and `moodwell import`."""

import sys
from typing import Annotated

import click
import typer

from bot.cli.chat import User, person_named
from bot.cli.history import open_database
from bot.cli.lines import opened
from bot.settings import load_settings
from bot.transfer.formats import LARGEST_FILE, BadFile, ExportFormat, UnknownMoods


def export(
    user: User = None,
    kind: Annotated[
        ExportFormat, typer.Option("--format", case_sensitive=False, help="Only json imports again.")
    ] = ExportFormat.JSON,
    with_text: Annotated[
        bool, typer.Option("--with-text", help="Put the person's words in FHIR too.")
    ] = False,
) -> None:
    """Write a person's data to standard output."""
    from bot.storage.archive import read_archive
    from bot.transfer.files import exported
    from dialogue.script.library import load_script

    with open_database() as database:
        archive = read_archive(database, person_named(user))
    sys.stdout.buffer.write(exported(archive, kind, load_script(*load_settings().script_folders), with_text))


def import_file(
    file: Annotated[
        str, typer.Argument(help="A Moodwell JSON export or a Daylio CSV, or - for standard input.")
    ],
    user: User = None,
    moods: Annotated[
        list[str] | None,
        typer.Option(
            "--mood", metavar="NAME=LEVEL", help="A renamed Daylio mood, from 1 (awful) to 5 (rad)."
        ),
    ] = None,
    zone: Annotated[
        str | None,
        typer.Option("--timezone", help="Where Daylio's times were lived. Default: this machine's zone."),
    ] = None,
) -> None:
    """Add a file's entries to a person's history. A new name is created, and nothing is added twice."""
    from bot.storage.archive import add_archive
    from bot.transfer.files import read_file
    from dialogue.script.library import load_script

    name, levels = person_named(user), dict(map(_level, moods or []))
    with opened(file) as stream:
        content = stream.read(LARGEST_FILE + 1)
    script = load_script(*load_settings().script_folders)
    try:
        archive = read_file(content, script, levels, zone)
    except UnknownMoods as unknown:
        if file == "-" or not sys.stdin.isatty():
            raise BadFile(f"{unknown} Add --mood NAME=LEVEL for each.") from None
        for mood in unknown.moods:
            question = f"Which level is {mood!r}, from 1 (awful) to 5 (rad)?"
            levels[mood] = typer.prompt(question, type=click.IntRange(1, 5), prompt_suffix=" ", err=True)
        archive = read_file(content, script, levels, zone)
    with open_database() as database:
        typer.echo(add_archive(database, name, archive).summary)
    if days := load_settings().keep_days:
        typer.echo(
            f"Entries that are over {days} days old will soon be deleted, so keep your file.", err=True
        )


def _level(option: str) -> tuple[str, int]:
    from bot.transfer.daylio import named_level

    try:
        return named_level(option)
    except BadFile as error:
        raise typer.BadParameter(str(error), param_hint="--mood") from None
