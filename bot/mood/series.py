"""Mood by the day. What a person rated and what was read from their words are never averaged together."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from statistics import fmean

from bot.mood.points import MoodPoint, Source


def daily_means(points: Iterable[MoodPoint], dimension: str, rated: bool) -> dict[date, float]:
    """In order, each day by the calendar that the person lived it in. A day with no value is absent."""
    values = defaultdict(list)
    for point in points:
        if (point.source is Source.SELF_RATING) == rated and (value := getattr(point, dimension)) is not None:
            values[point.at.date()].append(value)
    return {day: fmean(values[day]) for day in sorted(values)}
