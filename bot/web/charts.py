"""Where each mark of a chart goes, in percent, so that it fits any width and its text keeps its size."""

import calendar
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from bot.mood.points import MoodPoint, Source
from bot.mood.scores import Scored
from bot.mood.series import daily_means

# Each dimension's name, and the words for its low and high ends.
SCALES = {
    "valence": ("Mood", "unpleasant", "pleasant"),
    "arousal": ("Energy", "still or drained", "buzzing or wound up"),
    "dominance": ("Control", "not at all", "fully"),
}
# By whether each is pleasant, and whether it is lively.
QUARTERS = {(False, True): "Tense", (True, True): "Lively", (False, False): "Low", (True, False): "Calm"}
_MIDDLE = "In between"


@dataclass(frozen=True)
class Span:
    last: date
    days: int

    @property
    def first(self) -> date:
        return self.last - timedelta(self.days - 1)

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    def across(self, day: date) -> float:
        return round(100 * ((day - self.first).days + 0.5) / self.days, 2)


@dataclass(frozen=True)
class Mark:
    x: float
    y: float


@dataclass(frozen=True)
class Series:
    marks: list[Mark]
    lines: list[tuple[Mark, Mark]]


@dataclass(frozen=True)
class Trend:
    dimension: str
    span: Span
    rated: Mapping[date, float]
    read: Mapping[date, float]

    @property
    def days(self) -> list[date]:
        return sorted({*self.rated, *self.read}, reverse=True)

    def series(self, means: Mapping[date, float]) -> Series:
        """Only neighbouring days are joined: a line across a gap would be a guess."""
        marks = {day: Mark(self.span.across(day), _up(mean)) for day, mean in means.items()}
        lines = [(marks[one], marks[other]) for one, other in pairwise(marks) if (other - one).days == 1]
        return Series(list(marks.values()), lines)


def trends(points: Sequence[MoodPoint], span: Span) -> list[Trend]:
    found = [
        Trend(name, span, daily_means(points, name, True), daily_means(points, name, False))
        for name in SCALES
    ]
    return [trend for trend in found if trend.days]


def month_weeks(month: date) -> list[list[date | None]]:
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    return [[day if day.month == month.month else None for day in week] for week in weeks]


@dataclass(frozen=True)
class MoodMap:
    rated: Series
    read: Series
    # By quarter: how many ratings, and how many readings.
    counts: Mapping[str, list[int]]


def mood_map(points: Sequence[MoodPoint]) -> MoodMap | None:
    marks: tuple[list[Mark], list[Mark]] = [], []
    counts = {name: [0, 0] for name in (*QUARTERS.values(), _MIDDLE)}
    for point in points:
        if point.valence is not None and point.arousal is not None:
            read, between = point.source is not Source.SELF_RATING, 0.5 in (point.valence, point.arousal)
            marks[read].append(Mark(round(100 * point.valence, 1), _up(point.arousal)))
            counts[_MIDDLE if between else QUARTERS[point.valence > 0.5, point.arousal > 0.5]][read] += 1
    rated, written = (Series(list(dict.fromkeys(each)), []) for each in marks)
    return MoodMap(rated, written, counts) if any(marks) else None


def score_series(sittings: Sequence[Scored], maximum: int) -> Series:
    first, last = min(each.at.date() for each in sittings), max(each.at.date() for each in sittings)
    span = Span(last, (last - first).days + 1)
    totals = [(each.at.date(), each.total) for each in sittings if each.total is not None]
    return Series([Mark(span.across(day), _up(min(total / maximum, 1))) for day, total in totals], [])


def _up(value: float) -> float:
    return round(100 * (1 - value), 1)
