"""Sample size and power for comparing two means, two-sided."""

import math
from bisect import bisect_left

from scipy import stats

from bot.study.analysis.statistics import noncentral_t_below
from bot.study.errors import StudyError

_LARGEST_ARM = 10_000_000


def power_of(effect: float, per_arm: int, alpha: float = 0.05) -> float:
    df, centre = 2 * per_arm - 2, abs(effect) * math.sqrt(per_arm / 2)
    critical = stats.t.isf(alpha / 2, df)
    return 1 - noncentral_t_below(critical, df, centre) + noncentral_t_below(-critical, df, centre)


def size_for(effect: float, power: float = 0.8, alpha: float = 0.05) -> int:
    """The fewest in each arm."""
    sizes = range(2, _LARGEST_ARM)
    at = bisect_left(sizes, True, key=lambda size: power_of(effect, size, alpha) >= power)
    if at == len(sizes):
        raise StudyError(f"An effect this small needs over {_LARGEST_ARM:,} people an arm.")
    return sizes[at]
