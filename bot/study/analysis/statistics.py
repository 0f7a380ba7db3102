"""The tests and intervals. Each gives None, never NaN, where the data cannot support it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import linalg, optimize, special, stats

CONFIDENCE = 0.95
_TAIL = (1 - CONFIDENCE) / 2
_FEWEST_TO_ADJUST = 3

Interval = tuple[float, float]
Scores = Sequence[float]


@dataclass(frozen=True)
class Estimate:
    difference: float
    ci: Interval
    t: float
    df: float
    p: float


@dataclass(frozen=True)
class Effect:
    d: float
    ci: Interval | None
    g: float


@dataclass(frozen=True)
class Ranks:
    u: float
    p: float
    # The chance that someone from the arm scores above someone from the control, with ties as half.
    superiority: float


def varies(scores: Scores) -> bool:
    return len(set(scores)) > 1


def mean_interval(scores: Scores) -> Interval | None:
    return _around(float(np.mean(scores)), stats.sem(scores), len(scores) - 1) if varies(scores) else None


def welch(arm: Scores, control: Scores) -> Estimate | None:
    if min(len(arm), len(control)) < 2 or not (varies(arm) or varies(control)):
        return None
    moments = [(np.mean(each), np.std(each, ddof=1), len(each)) for each in (arm, control)]
    t, p = stats.ttest_ind_from_stats(*moments[0], *moments[1], equal_var=False)
    # SciPy 1.10 does not return the test's degrees of freedom or its interval.
    shares = [(sd**2 / n, n - 1) for _, sd, n in moments]
    variance = sum(share for share, _ in shares)
    df = float(variance**2 / sum(share**2 / free for share, free in shares))
    difference = float(moments[0][0] - moments[1][0])
    return Estimate(difference, _around(difference, float(variance**0.5), df), float(t), df, float(p))


def effect_size(arm: Scores, control: Scores) -> Effect:
    """Cohen's d on the pooled SD, with its interval from the noncentral t, and Hedges' g. Needs `welch`."""
    moments = [(np.mean(each), np.std(each, ddof=1), len(each)) for each in (arm, control)]
    t = float(stats.ttest_ind_from_stats(*moments[0], *moments[1]).statistic)
    df, scale = len(arm) + len(control) - 2, (1 / len(arm) + 1 / len(control)) ** 0.5
    correction = np.exp(special.gammaln(df / 2) - special.gammaln((df - 1) / 2)) / (df / 2) ** 0.5
    reach = 10 + 3 * abs(t)

    def bound(share: float) -> float:
        return scale * optimize.brentq(
            lambda centre: share - noncentral_t_below(t, df, centre), t - reach, t + reach
        )

    try:
        ci = bound(1 - _TAIL), bound(_TAIL)
    except (ValueError, RuntimeError):
        return Effect(t * scale, None, float(t * scale * correction))
    return Effect(t * scale, ci, float(t * scale * correction))


def mann_whitney(arm: Scores, control: Scores) -> Ranks | None:
    if min(len(arm), len(control)) < 2 or not varies([*arm, *control]):
        return None
    u, p = stats.mannwhitneyu(arm, control, alternative="two-sided")
    return Ranks(float(u), float(p), float(u) / (len(arm) * len(control)))


def baseline_adjusted(arm: Sequence[Interval], control: Sequence[Interval]) -> Estimate | None:
    """ANCOVA on pairs of baseline and outcome. HC3 errors, like Welch's test, assume no equal variances."""
    if min(len(arm), len(control)) < _FEWEST_TO_ADJUST:
        return None
    before, after = np.transpose([*arm, *control])
    design = np.column_stack([np.arange(len(after)) < len(arm), np.ones(len(after)), before])
    if np.linalg.matrix_rank(design) < 3:
        return None
    solver = linalg.pinv(design)
    leverage, fitted = np.einsum("ij,ji->i", design, solver), solver @ after
    if leverage.max() > 1 - 1e-9:
        return None
    error = float(linalg.norm(solver[0] * (after - design @ fitted) / (1 - leverage)))
    if error < 1e-9:
        return None
    difference, df = float(fitted[0]), len(after) - 3
    p = float(2 * stats.t.sf(abs(difference) / error, df))
    return Estimate(difference, _around(difference, error, df), difference / error, df, p)


def holm(p_values: Scores) -> list[float]:
    order = np.argsort(p_values)
    stepped = np.maximum.accumulate(np.sort(p_values) * np.arange(len(order), 0, -1))
    return np.minimum(stepped, 1)[np.argsort(order)].tolist()


def cronbach_alpha(rows: Sequence[Sequence[int]]) -> float | None:
    if len(rows) < 3 or len(rows[0]) < 2 or not varies([sum(row) for row in rows]):
        return None
    covariance, items = np.cov(rows, rowvar=False), len(rows[0])
    return float(items / (items - 1) * (1 - np.trace(covariance) / covariance.sum()))


def correlation(one: Scores, other: Scores) -> float | None:
    return float(stats.pearsonr(one, other)[0]) if len(one) > 2 and varies(one) and varies(other) else None


def _around(centre: float, error: float, df: float) -> Interval:
    low, high = stats.t.interval(CONFIDENCE, df, centre, error)
    return float(low), float(high)


def noncentral_t_below(t: float, df: int, centre: float) -> float:
    share = float(special.nctdtr(df, centre, t))
    # Far out in a tail the series gives up, and the answer is as good as certain.
    return float(centre < t) if np.isnan(share) else share
