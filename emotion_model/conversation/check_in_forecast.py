"""The next self-rating, forecast from one person's earlier ones. It is never a measure of risk.

benchmarks/forecast.py fits the weights, and docs/conversation.md has the method.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import numpy as np

# The share of next ratings that the interval is meant to hold.
COVERAGE = 0.8
FEWEST_RATINGS = 3
MOST_RATINGS = 100
# Older ratings are not passed in.
HISTORY = timedelta(days=365)


@dataclass(frozen=True)
class Weights:
    # Where everyone is taken to start, and how many of a person's own ratings that is worth.
    start: float
    start_worth: float
    # The pull of the last rating, and of the recent ones, each of which counts `fading` times the next.
    last: float = 0.0
    recent: float = 0.0
    fading: float = 0.8
    # The same pair as `start` for the spread of the ratings, and the interval's half-width in spreads.
    spread: float = 0.25
    spread_worth: float = 1.0
    reach: float = 1.28


WEIGHTS = {
    "valence": Weights(0.59, 3.25, last=0.13, spread=0.3, spread_worth=6.19, reach=1.27),
    "arousal": Weights(0.38, 9.7, recent=0.16, fading=0.54, spread=0.36, spread_worth=4.18, reach=1.21),
}


@dataclass(frozen=True)
class Forecast:
    """From 0 to 1, beside the two guesses that anyone could make."""

    expected: float
    low: float
    high: float
    last: float
    mean: float


def forecast(ratings: Sequence[float], weights: Weights) -> Forecast | None:
    """`ratings` are oldest first. None when they are too few."""
    if len(ratings) < FEWEST_RATINGS:
        return None
    past = np.array(ratings[-MOST_RATINGS:])
    expected = expected_after(past, weights)
    margin = weights.reach * spread_of(past, weights)
    low, high = max(0.0, expected - margin), min(1.0, expected + margin)
    return Forecast(expected, low, high, ratings[-1], float(np.mean(ratings)))


def expected_after(past: np.ndarray, weights: Weights) -> float:
    level = (weights.start * weights.start_worth + past.sum()) / (weights.start_worth + len(past))
    shares = weights.fading ** np.arange(len(past))[::-1]
    recent = shares @ past / shares.sum()
    return float(level + weights.last * (past[-1] - level) + weights.recent * (recent - level))


def spread_of(past: np.ndarray, weights: Weights) -> float:
    squares = weights.spread**2 * weights.spread_worth + past.var() * len(past)
    return float(np.sqrt(squares / (weights.spread_worth + len(past) - 1)))
