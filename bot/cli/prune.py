"""`moodwell prune`."""

import sys
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Annotated

import typer

from bot.cli.history import open_database
from bot.settings import SettingError, load_settings

_KINDS = {"mood_entries": "Mood entries", "records": "Exercises", "safety_events": "Safety conversations"}


def prune(yes: Annotated[bool, typer.Option("--yes", help="Delete without asking.")] = False) -> None:
    """Show what is older than MOODWELL_KEEP_DAYS, and offer to delete it now."""
    from bot.retention import Retention
    from dialogue.script.library import load_script

    settings, now = load_settings(), datetime.now().astimezone()
    if settings.keep_days is None:
        raise SettingError("MOODWELL_KEEP_DAYS is not set, so everything is kept until people delete it.")
    with open_database() as database:
        retention = Retention(database, load_script(*settings.script_folders), settings.keep_days)
        due = retention.due(now)
        typer.echo(f"Today is {now:%d %b %Y}. From before {now - timedelta(settings.keep_days):%d %b %Y}:")
        typer.echo(_listed(due))
        if yes or (sys.stdin.isatty() and typer.confirm("Delete what is older? It cannot be undone.")):
            typer.echo(f"Deleted {retention.prune(now).total():,}.")
        else:
            typer.echo("Nothing was deleted. With --yes, it would be.")


def _listed(counts: Mapping[str, int]) -> str:
    return "\n".join(f"  {label:<22}{counts[table]:>9,}" for table, label in _KINDS.items())
