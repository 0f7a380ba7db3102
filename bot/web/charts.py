"""Where each mark of a chart goes, in percent, so that it fits any width and its text keeps its size."""

import calendar
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from bot.mood.points import MoodPoint, Source
from bot.mood.scores import Scored
from bot.mood.series import Average, Day, EstimatorChange, average, by_day, estimator_changes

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

    def __contains__(self, day: object) -> bool:
        return isinstance(day, date) and self.first <= day <= self.last

    def across(self, day: date) -> float:
        return round(100 * ((day - self.first).days + 0.5) / self.days, 2)


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    # What a click opens, below the history's own address, and what a pointer is told.
    link: str = field(default="", compare=False)
    title: str = field(default="", compare=False)


@dataclass(frozen=True)
class Series:
    marks: list[Mark]
    lines: list[tuple[Mark, Mark]]
    # From top to bottom.
    bars: list[tuple[Mark, Mark]] = field(default_factory=list)


@dataclass(frozen=True)
class Trend:
    dimension: str
    span: Span
    rated: Mapping[date, Day]
    read: Mapping[date, Day]
    changes: Sequence[EstimatorChange]

    @property
    def days(self) -> list[date]:
        return sorted({*self.rated, *self.read}, reverse=True)

    @property
    def rated_average(self) -> Average:
        return average([day.mean for day in self.rated.values()])

    def count(self, days: Mapping[date, Day]) -> int:
        return sum(len(day.entries) for day in days.values())

    def series(self, days: Mapping[date, Day]) -> Series:
        """Only neighbouring days are joined, and never two estimators: such a line would be a guess."""
        marks = {day: self._mark(day, each) for day, each in days.items()}
        breaks = {change.day for change in self.changes} if days is self.read else set()
        lines = [
            (marks[one], marks[other])
            for one, other in pairwise(marks)
            if (other - one).days == 1 and not breaks & {one, other}
        ]
        bars = [
            (Mark(marks[day].x, _up(each.high)), Mark(marks[day].x, _up(each.low)))
            for day, each in days.items()
            if each.high > each.low
        ]
        return Series(list(marks.values()), lines, bars)

    def _mark(self, day: date, each: Day) -> Mark:
        count = len(each.entries)
        link = f"entries/{each.entries[0]}" if count == 1 else f"days/{day}"
        title = f"{day.day} {day:%b}: {round(each.mean * 10, 1):g}" + f", from {count} entries" * (count > 1)
        return Mark(self.span.across(day), _up(each.mean), link, title)


def trends(points: Sequence[MoodPoint], span: Span) -> list[Trend]:
    shown = [point for point in points if point.at.date() in span]
    changes = [change for change in estimator_changes(points) if change.day in span]
    found = [
        Trend(name, span, by_day(shown, name, True), by_day(shown, name, False), changes) for name in SCALES
    ]
    return [trend for trend in found if trend.days]


def sparkline(means: Mapping[date, float], today: date, days: int) -> str:
    """An SVG path, 100 by 30. A day on its own is a dot."""
    before, parts, previous = max([today, *means]).toordinal() - days, [], None
    for day, mean in means.items():
        if (number := day.toordinal() - before) > 0:
            place = _spark_place(number, days, mean)
            parts.append(f"L{place}" if previous == number - 1 else f"M{place}h0")
            previous = number
    return "".join(parts)


@lru_cache(maxsize=4096)
def _spark_place(number: int, days: int, mean: float) -> str:
    return f"{100 * (number - 0.5) / days:.1f} {30 * (1 - mean):.1f}"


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
            opens = f"entries/{point.id}", f"{point.at.day} {point.at:%b}"
            marks[read].append(Mark(round(100 * point.valence, 1), _up(point.arousal), *opens))
            counts[_MIDDLE if between else QUARTERS[point.valence > 0.5, point.arousal > 0.5]][read] += 1
    # Of the entries that share a place, the latest is the one that opens.
    rated, written = (Series(list(dict.fromkeys(reversed(each))), []) for each in marks)
    return MoodMap(rated, written, counts) if any(marks) else None


def score_chart(sittings: Sequence[Scored]) -> tuple[Span, Series]:
    days = [each.at.date() for each in sittings]
    span = Span(max(days), (max(days) - min(days)).days + 1)
    marks = [
        Mark(
            span.across(each.at.date()),
            _up(min(each.total / each.maximum, 1)),
            f"records/{each.record.id}",
            f"{each.at.day} {each.at:%b}: {each.total}",
        )
        for each in sittings
        if each.total is not None
    ]
    return span, Series(marks, list(pairwise(marks)))


def _up(value: float) -> float:
    return round(100 * (1 - value), 1)
