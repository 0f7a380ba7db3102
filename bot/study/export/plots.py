"""Where each mark of a plot goes. Across is in percent, so that a plot fits any width."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.study.analysis.results import Comparison, Outcome
from bot.study.analysis.statistics import Interval
from bot.study.analysis.tables import figure, interval

_TALLEST_STACK, _DOT = 48, 8


@dataclass(frozen=True)
class Strip:
    """One line of a plot: an estimate, its interval, and perhaps the scores behind it."""

    label: str
    figures: str
    centre: float | None
    ends: Interval | None
    # Across in percent, and the height of the pile there in pixels.
    piles: Sequence[tuple[float, float]] = ()


@dataclass(frozen=True)
class Plot:
    title: str
    strips: list[Strip]
    ticks: list[tuple[float, str]]
    zero: float | None = None


def score_plot(outcome: Outcome) -> Plot:
    span = outcome.series.instrument.span
    counts = {arm: Counter(scores) for arm, scores in outcome.scores.items()}
    unit = min(_DOT, _TALLEST_STACK / max((n for each in counts.values() for n in each.values()), default=1))
    strips = [
        Strip(
            arm,
            f"mean {figure(it.mean, 1)}, n = {it.n}" if it.n else "no scores",
            None if it.mean is None else _across(it.mean, span),
            _ends(it.ci, span),
            [
                (_across(score, span), round(max(1, count * unit), 1))
                for score, count in sorted(counts[arm].items())
            ],
        )
        for arm, it in outcome.arms.items()
    ]
    parts = next((each for each in (4, 3, 5) if (span[1] - span[0]) % each == 0), 2)
    return Plot(outcome.series.title, strips, _ticks(span, parts))


def forest_plot(comparisons: Sequence[Comparison]) -> Plot | None:
    effects = [(each, each.effect) for each in comparisons if each.effect]
    if not effects:
        return None
    reach = math.ceil(max(1, *(abs(end) for _, it in effects for end in it.ci or [it.d])))
    span = (-reach, reach)
    strips = [
        Strip(
            f"{each.outcome.series.title}, {each.arm} − {each.control}",
            f"{figure(it.d)} ({interval(it.ci)})",
            _across(it.d, span),
            _ends(it.ci, span),
        )
        for each, it in effects
    ]
    return Plot("Cohen's d, with its 95% interval", strips, _ticks(span, 4), zero=50)


def _across(value: float, span: Interval) -> float:
    return round(100 * min(1, max(0, (value - span[0]) / (span[1] - span[0]))), 2)


def _ends(ends: Interval | None, span: Interval) -> Interval | None:
    return (_across(ends[0], span), _across(ends[1], span)) if ends else None


def _ticks(span: Interval, parts: int) -> list[tuple[float, str]]:
    values = [span[0] + (span[1] - span[0]) * at / parts for at in range(parts + 1)]
    return [(_across(value, span), f"{value:g}".replace("-", "−")) for value in values]
