"""Mood by the day. What a person rated and what was read from their words are never averaged together."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean, stdev

from bot.mood.points import MoodPoint, Source

_DAYS_FOR_AN_INTERVAL = 5


@dataclass(frozen=True)
class Day:
    mean: float
    # The estimator's own interval for valence that was read. Otherwise the day's lowest and highest.
    low: float
    high: float
    entries: Sequence[str]


@dataclass(frozen=True)
class Average:
    mean: float
    # At 95%, and None where there are too few days.
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class EstimatorChange:
    day: date
    before: str
    after: str


def by_day(points: Iterable[MoodPoint], dimension: str, rated: bool) -> dict[date, Day]:
    """In order, each day by the calendar that the person lived it in. A day with no value is absent."""
    grouped = defaultdict(list)
    for point in points:
        if (point.source is Source.SELF_RATING) == rated and getattr(point, dimension) is not None:
            grouped[point.at.date()].append(point)
    return {day: _day(grouped[day], dimension, rated) for day in sorted(grouped)}


def daily_means(points: Iterable[MoodPoint], dimension: str, rated: bool) -> dict[date, float]:
    return {day: each.mean for day, each in by_day(points, dimension, rated).items()}


def average(means: Sequence[float]) -> Average:
    from scipy.special import stdtrit

    mean = fmean(means)
    if len(means) < _DAYS_FOR_AN_INTERVAL:
        return Average(mean, None)
    margin = stdtrit(len(means) - 1, 0.975) * stdev(means) / math.sqrt(len(means))
    return Average(mean, (max(0, mean - margin), min(1, mean + margin)))


def estimator_of(point: MoodPoint) -> str | None:
    """Values that come from different estimators, or versions of one, cannot be compared."""
    if point.source is not Source.INFERRED or point.reading is None or point.valence is None:
        return None
    return f"{point.reading.estimator} {point.reading.version}"


def estimator_changes(points: Iterable[MoodPoint]) -> list[EstimatorChange]:
    changes, current = [], None
    for point in points:
        if estimator := estimator_of(point):
            if current not in (None, estimator):
                changes.append(EstimatorChange(point.at.date(), str(current), estimator))
            current = estimator
    return list(dict.fromkeys(changes))


def _day(points: list[MoodPoint], dimension: str, rated: bool) -> Day:
    values, ids = [getattr(point, dimension) for point in points], [point.id for point in points]
    mean = fmean(values)
    doubts = [point.standing.uncertainty for point in points if point.standing]
    if rated or dimension != "valence" or not doubts:
        return Day(mean, min(values), max(values), ids)
    # One writer's errors on one day go together, so more entries do not narrow it.
    return Day(mean, max(0, mean - fmean(doubts)), min(1, mean + fmean(doubts)), ids)
