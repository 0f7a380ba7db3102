"""Statistics, each with a 95% interval where one is meaningful."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import binomtest
from sklearn.metrics import precision_recall_fscore_support

Z_95 = 1.96
RESAMPLES = 2000
_ALMOST_ONE = 1 - 1e-9


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


def _correlation(read: np.ndarray, true: np.ndarray) -> float:
    """0 where either side never varies."""
    if np.ptp(read) == 0 or np.ptp(true) == 0:
        return 0.0
    return float(np.clip(np.corrcoef(read, true)[0, 1], -_ALMOST_ONE, _ALMOST_ONE))


def pearson(read: np.ndarray, true: np.ndarray) -> Estimate:
    z, margin = np.arctanh(_correlation(read, true)), Z_95 / np.sqrt(max(1, len(read) - 3))
    return Estimate(*np.tanh([z, z - margin, z + margin]).tolist())


def share(hits: Sequence[bool] | np.ndarray) -> Estimate:
    interval = binomtest(int(np.sum(hits)), len(hits)).proportion_ci(method="wilson")
    return Estimate(float(np.mean(hits)), interval.low, interval.high)


class Composite(NamedTuple):
    composite: Estimate
    within: float
    between: float


def composite_r(read: np.ndarray, true: np.ndarray, people: Sequence[str | None]) -> Composite:
    """The Fisher-z mean of the average within-person r and the r between people's means.

    Someone whose own ratings never vary has no within-person r. The interval resamples people.
    """
    entries = defaultdict(list)
    for index, person in enumerate(people):
        entries[person].append(index)
    table = np.array(
        [
            (
                _correlation(read[own], true[own]) if np.ptp(true[own]) else np.nan,
                read[own].mean(),
                true[own].mean(),
            )
            for own in entries.values()
        ]
    )

    def parts(sample: np.ndarray) -> tuple[float, float, float]:
        defined = sample[~np.isnan(sample[:, 0]), 0]
        within = float(defined.mean()) if defined.size else 0.0
        between = _correlation(sample[:, 1], sample[:, 2])
        return float(np.tanh((np.arctanh(within) + np.arctanh(between)) / 2)), within, between

    draws = np.random.default_rng(0).integers(len(table), size=(RESAMPLES, len(table)))
    low, high = np.quantile([parts(table[draw])[0] for draw in draws], (0.025, 0.975))
    value, within, between = parts(table)
    return Composite(Estimate(value, float(low), float(high)), within, between)


def f1_by_class(said: np.ndarray, true: np.ndarray, classes: Sequence[str]) -> dict[str, tuple[float, int]]:
    """Yes-or-no matrices [rows, classes] -> each class that occurs, with its F1 and its rows."""
    _, _, f1, support = precision_recall_fscore_support(true, said, zero_division=0)
    return {name: (float(f1[at]), int(support[at])) for at, name in enumerate(classes) if support[at]}


def marks(labels: Sequence[Sequence[str]], classes: Sequence[str]) -> np.ndarray:
    return np.array([[name in row for name in classes] for row in labels])


def macro(scores: dict[str, tuple[float, int]]) -> float:
    return float(np.mean([f1 for f1, _ in scores.values()]))
