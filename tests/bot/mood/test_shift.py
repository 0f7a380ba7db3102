from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.mood.points import DAYLIO_STEP, MoodPoint, Source
from bot.mood.series import average, estimator_changes
from bot.mood.shift import shifts
from emotion_model.reading import Reading

START = datetime(2024, 1, 1, 12, tzinfo=timezone.utc)
STEADY = [0.6, 0.7, 0.5, 0.6] * 5


def ratings(values, apart=timedelta(1)):
    return [
        MoodPoint(str(n), START + n * apart, Source.SELF_RATING, "", None, value, None, None, None, None)
        for n, value in enumerate(values)
    ]


def test_a_lasting_fall_is_reported_once_and_so_is_the_recovery():
    fall, rise = shifts(ratings([*STEADY, *(value - 0.3 for value in STEADY), *STEADY]))
    assert fall.mean < fall.baseline == pytest.approx(0.6, abs=0.02) and rise.mean > rise.baseline
    assert abs((fall.first - START.date()).days - len(STEADY)) <= 3


@pytest.mark.parametrize(
    "points",
    [
        ratings([*STEADY, 0, 0, *STEADY]),
        ratings([0.5] * 20 + [0.45] * 20),
        ratings([*STEADY, *[0.1] * 20], apart=timedelta(hours=2)),
        ratings([0.9] * 3 + [0.1] * 7),
    ],
    ids=["two bad days", "a small step", "many entries in few days", "no baseline yet"],
)
def test_these_are_no_sustained_shift(points):
    assert shifts(points) == []


@given(st.lists(st.booleans(), min_size=20, max_size=80), st.floats(0, 1), st.floats(0, 1))
def test_no_way_of_changing_the_measure_makes_a_shift(which, one, other):
    points = ratings([one if first else other for first in which])
    read = [
        replace(
            point, source=Source.INFERRED, reading=Reading(point.valence, 0, 0, "joy", "albert", str(first))
        )
        for point, first in zip(points, which, strict=True)
    ]
    imported = [replace(point, step=DAYLIO_STEP * first) for point, first in zip(points, which, strict=True)]
    assert shifts(read) == shifts(imported) == []
    assert bool(estimator_changes(read)) == (len(set(which)) > 1)


def test_a_mean_has_an_interval_only_from_five_days():
    assert average([0.2, 0.8]).interval is None
    assert average([0.3, 0.4, 0.5, 0.6, 0.7]).interval == pytest.approx((0.3037, 0.6963), abs=1e-4)
