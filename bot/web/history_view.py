"""What a person's own history page and a clinician's view of it have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Query

from bot.mood.points import MoodPoint
from bot.own_data import NotThere
from bot.transfer.formats import YEARS
from bot.web import charts
from dialogue.engine.journal import Assignment, Record
from dialogue.script.library import Script

SPANS = {14: "2 weeks", 30: "Month", 90: "3 months", 365: "Year"}
MOST_DAYS = 3660


@dataclass(frozen=True)
class Asked:
    """A range of days, as an address gives it: `since` wins over `days`."""

    days: Annotated[int | None, Query(ge=1, le=MOST_DAYS)] = None
    since: date | None = None
    until: date | None = None


Range = Annotated[Asked, Depends()]


@dataclass(frozen=True)
class Window:
    span: charts.Span
    # The end that was asked for, and the ends of the ranges on either side.
    until: date | None
    earlier: date | None
    later: date | None

    @property
    def query(self) -> str:
        return f"days={self.span.days}&until={self.span.last}"


def window(asked: Asked, days: int, times: Sequence[datetime], now: datetime) -> Window:
    """By default it ends today or, where that would leave it empty, with the latest of the `times`."""
    check_years(asked.since, asked.until)
    days, lived = asked.days or days, [at.date() for at in times]
    latest = max(lived, default=now.date())
    today = max(latest, now.astimezone(max(times).tzinfo if times else None).date())
    last = asked.until or (today if asked.since or (today - latest).days < days else latest)
    if asked.since:
        first, last = sorted((asked.since, last))
        days = (last - first).days + 1
    if days > MOST_DAYS:
        raise HTTPException(422, "A range can be ten years at most.")
    span = charts.Span(last, days)
    earlier = span.first - timedelta(1) if lived and min(lived) < span.first else None
    return Window(span, asked.until, earlier, min(today, last + timedelta(days)) if last < today else None)


def frame(script: Script, root: str, client: str | None = None) -> dict[str, Any]:
    """For the templates: where this history's pages are, and whose it is if not the visitor's own."""
    return {
        "root": root,
        "client": client,
        "spans": SPANS,
        "scales": charts.SCALES,
        "title_of": partial(title_of, script),
    }


def on_day(day: date, points: Sequence[MoodPoint], records: Sequence[Record]) -> dict[str, Any]:
    check_years(day)
    return {
        "day": day,
        "entries": [point for point in points if point.at.date() == day],
        "exercises": [record for record in records if record.updated.date() == day],
    }


def title_of(script: Script, record: Record | Assignment) -> str:
    module = script.modules.get(record.module)
    return module.header.title if module else record.module


def check_years(*days: date | None) -> None:
    if any(day and day.year not in YEARS for day in days):
        raise NotThere("There is no history for that year.")
