"""Finds a sustained shift in mood from a person's own baseline. `benchmarks/shifts.py` measures it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from statistics import fmean

from bot.mood.points import DAYLIO_STEP, MoodPoint, Source
from bot.mood.series import daily_means, estimator_of

# All counted in days that have an entry.
RECENT, SHORTEST_BASELINE, _LONGEST_BASELINE = 7, 7, 28
_ON_ONE_SIDE = 6
_SMALLEST_SHIFT = 0.1
# Someone who always answers 5 has no spread, and would otherwise be flagged for answering 4.
_LEAST_SPREAD = 0.05
# Two-sided, at each look.
_CHANCE = 0.002


@dataclass(frozen=True)
class Shift:
    first: date
    last: date
    baseline: float
    mean: float
    baseline_days: int
    rated: bool


def shifts(points: Iterable[MoodPoint]) -> list[Shift]:
    """Each way of measuring has a baseline of its own, so a change from one to another is never a shift."""
    measured: dict[tuple[bool, str], list[MoodPoint]] = defaultdict(list)
    for point in points:
        if point.source is Source.SELF_RATING:
            measured[True, "daylio" if point.step == DAYLIO_STEP else "own"].append(point)
        elif estimator := estimator_of(point):
            measured[False, estimator].append(point)
    found = [
        shift
        for (rated, _), series in measured.items()
        for shift in _scan(daily_means(series, "valence", rated), rated)
    ]
    return sorted(found, key=lambda shift: shift.last)


def _scan(means: Mapping[date, float], rated: bool) -> Iterator[Shift]:
    days, values, start = list(means), list(means.values()), 0
    for split in range(len(values) - RECENT + 1):
        baseline = values[max(start, split - _LONGEST_BASELINE) : split]
        recent = values[split : split + RECENT]
        if len(baseline) >= SHORTEST_BASELINE and _differs(baseline, recent):
            last = days[split + RECENT - 1]
            yield Shift(days[split], last, fmean(baseline), fmean(recent), len(baseline), rated)
            # The new level is the baseline from here on, so one shift is reported once.
            start = split


def _differs(baseline: list[float], recent: list[float]) -> bool:
    before, after = fmean(baseline), fmean(recent)
    shift = after - before
    if abs(shift) < _SMALLEST_SHIFT or sum((value - before) * shift > 0 for value in recent) < _ON_ONE_SIDE:
        return False
    squares = sum((each - before) ** 2 for each in baseline) + sum((each - after) ** 2 for each in recent)
    freedom = len(baseline) + len(recent) - 2
    spread = max(math.sqrt(squares / freedom), _LEAST_SPREAD)
    return abs(shift) / (spread * math.sqrt(1 / len(baseline) + 1 / len(recent))) >= _critical(freedom)


@cache
def _critical(freedom: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - _CHANCE / 2))
