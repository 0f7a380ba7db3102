"""`moodwell history`, `records` and `referrals`: what is stored, read back."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import datetime
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.chat import Output, User, person_named
from bot.cli.lines import Format
from bot.mood.chart import mood_chart
from bot.mood.points import DIMENSIONS, MoodPoint, Source
from bot.settings import load_settings
from dialogue.script.templates import brief

if TYPE_CHECKING:
    from bot.storage.database import Database

_CHART_DAYS, _TRIGGERS_SHOWN = 28, 5


def history(
    user: User = None,
    output: Output = Format.TEXT,
    last: Annotated[int, typer.Option(min=1, help="How many entries to list as text.")] = 15,
) -> None:
    """Show a person's mood history."""
    from bot.storage.history import History

    with open_database() as database:
        stored = History(database, person_named(user))
        points, safety_talks = stored.mood(), [event.at for event in stored.safety_events()]
    if output is Format.JSONL:
        _print_lines(point.to_json() for point in points)
    elif not points:
        why = "Try a check-in with `moodwell chat`." if stored.storing else "Storing is off for this name."
        typer.echo(f"No mood entries yet. {why}")
    else:
        console = Console(highlight=False)
        days = max(7, min(_CHART_DAYS, (console.width - 14) // 2))
        console.print(Text("\n".join(mood_chart(points, days))), end="\n\n")
        console.print(_entries(points[-last:], len(points)))
        for guess in _guesses(points, safety_talks):
            console.print(Text(f"\n{guess}"))


def records(user: User = None, output: Output = Format.TEXT) -> None:
    """Show a person's exercises, questionnaires and safety conversations."""
    from bot.mood.record_text import record_text, safety_text
    from bot.storage.history import History
    from dialogue.script.library import load_script

    with open_database() as database:
        stored = History(database, person_named(user))
        kept, events = stored.records(), stored.safety_events()
    if output is Format.JSONL:
        rows = [{"kind": "record", "at": each.started, **asdict(each)} for each in kept]
        rows += [{"kind": "safety_event", "module": "safety", **asdict(each)} for each in events]
        _print_lines(sorted(rows, key=lambda row: row["at"]))
        return
    script = load_script(*load_settings().script_folders)
    texts = [(each.started, *record_text(script, each)) for each in kept]
    texts += [(each.at, *safety_text(each)) for each in events]
    for at, heading, body in sorted(texts, key=lambda text: text[0]):
        typer.secho(f"{at:%a %d %b %Y %H:%M}  {heading}", bold=True)
        typer.echo(indent(body, "  ") + "\n")
    if not texts:
        typer.echo("No records yet.")


def referrals() -> None:
    """Count, by month and without names, the replies that gave a crisis line."""
    from bot.storage.history import referrals_by_month

    with open_database() as database:
        months = referrals_by_month(database)
    typer.echo("\n".join(f"{month:%Y-%m}  {count}" for month, count in months) or "No referrals yet.")


@contextmanager
def open_database() -> Iterator["Database"]:
    from bot.storage.database import Database

    with closing(Database.of(load_settings())) as database:
        yield database


def _print_lines(rows: Iterable[Mapping[str, Any]]) -> None:
    for row in rows:
        print(json.dumps(row, default=lambda moment: datetime.isoformat(moment, timespec="seconds")))


def _entries(points: list[MoodPoint], total: int) -> Table:
    table = Table(
        "When", box=None, caption=f"The last {len(points)} of {total} entries, on scales of 0 to 10."
    )
    for heading in ("Mood", "Energy", "Control"):
        table.add_column(heading, justify="right")
    table.add_column("From")
    table.add_column("Words", ratio=1, overflow="fold")
    for point in points:
        values = [getattr(point, name) for name in DIMENSIONS]
        numbers = ["" if value is None else f"{value * 10:.1f}" for value in values]
        table.add_row(f"{point.at:%d %b %H:%M}", *numbers, _origin(point), Text(brief(point.text or "")))
    table.columns[0].no_wrap = True
    return table


def _guesses(points: list[MoodPoint], safety_talks: list[datetime]) -> Iterator[str]:
    from bot.mood.outlook import outlook
    from bot.mood.triggers import triggers

    features = load_settings().features
    if features.causes and (found := triggers(points)):
        lines = ["What tends to set this off. These are guesses, in your words:"]
        for trigger in found[:_TRIGGERS_SHOWN]:
            quote, point = trigger.times[0]
            lines.append(f"  {trigger.name} ({len(trigger.times)}): “{brief(quote.text)}”, {point.at:%d %b}")
        yield "\n".join(lines)
    if features.forecast and (ahead := outlook(points, safety_talks, datetime.now().astimezone())):
        mood = ahead["valence"]
        yield (
            f"A guess at your next mood rating: {mood.expected * 10:.1f}, probably between "
            f"{mood.low * 10:.0f} and {mood.high * 10:.0f}. Last time it was {mood.last * 10:.1f}, and your "
            f"average is {mood.mean * 10:.1f}. It is no target and no measure of risk."
        )


def _origin(point: MoodPoint) -> str:
    if point.source is Source.SELF_RATING:
        return "your rating"
    if point.standing is None:
        return "not read"
    if point.standing.unsure:
        return "unclear"
    return f"{'you said' if point.correction else 'read as'} {point.standing.label}"
