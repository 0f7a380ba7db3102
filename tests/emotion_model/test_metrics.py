import numpy as np
import pytest
from scipy.stats import pearsonr

from emotion_model.evaluation.metrics import composite_r, f1_by_class, macro, marks, pearson


def test_pearson_and_its_interval_match_scipy():
    read, noise = np.random.default_rng(0).normal(size=(2, 80))
    expected = pearsonr(read, read + noise)
    assert pearson(read, read + noise) == pytest.approx(
        (expected[0], *expected.confidence_interval()), abs=1e-4
    )


def test_composite_joins_within_and_between():
    read, noise = np.random.default_rng(1).normal(size=(2, 12, 9))
    true = read + noise
    true[0] = 1
    within = np.mean([pearsonr(a, b)[0] for a, b in zip(read[1:], true[1:], strict=True)])
    between = pearsonr(read.mean(axis=1), true.mean(axis=1))[0]
    result = composite_r(read.ravel(), true.ravel(), np.repeat(np.arange(12), 9).tolist())
    assert (result.within, result.between) == pytest.approx((within, between))
    assert result.composite.value == pytest.approx(np.tanh(np.arctanh([within, between]).mean()))
    assert result.composite.low < result.composite.value < result.composite.high


def test_macro_f1_counts_each_class_that_occurs_once():
    classes = ["a", "b", "c"]
    scores = f1_by_class(marks(["a", "a", "a"], classes), marks(["a", "a", "b"], classes), classes)
    assert scores == {"a": (pytest.approx(0.8), 2), "b": (0, 1)}
    assert macro(scores) == pytest.approx(0.4)
