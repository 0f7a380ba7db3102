"""Sample size and power for comparing two means, two-sided."""

import math
from bisect import bisect_left

from scipy import stats

from bot.study.errors import StudyError

_LARGEST_ARM = 10_000_000


def power_of(effect: float, per_arm: int, alpha: float = 0.05) -> float:
    df, centre = 2 * per_arm - 2, abs(effect) * math.sqrt(per_arm / 2)
    critical = stats.t.isf(alpha / 2, df)
    above, below = stats.nct.sf(critical, df, centre), stats.nct.cdf(-critical, df, centre)
    # Far out in a tail SciPy gives NaN, where the answer is as good as certain.
    return min(
        1.0, float((centre > critical if math.isnan(above) else above) + (0 if math.isnan(below) else below))
    )


def size_for(effect: float, power: float = 0.8, alpha: float = 0.05) -> int:
    """The fewest in each arm."""
    sizes = range(2, _LARGEST_ARM)
    at = bisect_left(sizes, True, key=lambda size: power_of(effect, size, alpha) >= power)
    if at == len(sizes):
        raise StudyError(f"An effect this small needs over {_LARGEST_ARM:,} people an arm.")
    return sizes[at]
