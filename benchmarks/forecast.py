"""Fits the check-in forecast on the training diarists, chooses its form on dev, and scores it on one split.

Each rating is forecast from the same person's earlier ratings alone. Nothing in the fit is random.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from data_merge.readers import diaries
from data_merge.table import Table
from emotion_model.conversation.check_in_forecast import (
    COVERAGE,
    FEWEST_RATINGS,
    MOST_RATINGS,
    WEIGHTS,
    Weights,
    expected_after,
    forecast,
    spread_of,
)

BOUNDS = {
    "start": (0, 1),
    "start_worth": (0.01, 20),
    "last": (0, 0.5),
    "recent": (0, 0.9),
    "fading": (0.3, 0.99),
    "spread": (0.05, 0.6),
    "spread_worth": (0.5, 30),
}
# Simplest first, each with the weights that it may move.
FORMS = {
    "a shrunk mean": ("start", "start_worth"),
    "and the last rating": ("start", "start_worth", "last"),
    "and the recent ratings": ("start", "start_worth", "recent", "fading"),
    "and both": ("start", "start_worth", "last", "recent", "fading"),
}
RESAMPLES = 2000


@dataclass(frozen=True)
class Case:
    person: str
    past: np.ndarray
    rating: float


def cases_of(corpora: Path, split: str, dimension: str) -> list[Case]:
    series = defaultdict(list)
    for example in sorted(diaries.read(corpora), key=lambda each: each.labels["at"]):
        if example.split == split:
            series[str(example.person)].append(example.labels[dimension])
    return [
        Case(person, np.array(ratings[:count]), ratings[count])
        for person, ratings in series.items()
        for count in range(FEWEST_RATINGS, len(ratings))
    ]


def misses(cases: Sequence[Case], weights: Weights) -> np.ndarray:
    return np.array([case.rating - expected_after(case.past[-MOST_RATINGS:], weights) for case in cases])


def spreads(cases: Sequence[Case], weights: Weights) -> np.ndarray:
    return np.array([spread_of(case.past[-MOST_RATINGS:], weights) for case in cases])


def rms(errors: np.ndarray) -> float:
    return float(np.sqrt(np.mean(errors**2)))


def tuned(weights: Weights, names: Sequence[str], loss: Callable[[Weights], float]) -> Weights:
    def moved(values: Sequence[float]) -> Weights:
        return replace(weights, **dict(zip(names, map(float, values), strict=True)))

    first, bounds = [getattr(weights, name) for name in names], [BOUNDS[name] for name in names]
    found = minimize(lambda values: 100 * loss(moved(values)), first, bounds=bounds, options={"ftol": 1e-6})
    return moved(found.x.round(2))


def with_interval(weights: Weights, train: Sequence[Case]) -> Weights:
    """The spread by Gaussian likelihood, and then the reach that holds the promised share."""
    errors = misses(train, weights)

    def surprise(tried: Weights) -> float:
        widths = spreads(train, tried)
        return float(np.mean(np.log(widths) + (errors / widths) ** 2 / 2))

    weights = tuned(weights, ("spread", "spread_worth"), surprise)
    return replace(
        weights, reach=round(float(np.quantile(abs(errors) / spreads(train, weights), COVERAGE)), 2)
    )


def fitted(train: Sequence[Case], dev: Sequence[Case]) -> Weights:
    forms = {
        form: tuned(Weights(0.5, 1), names, lambda tried: rms(misses(train, tried)))
        for form, names in FORMS.items()
    }
    scores = {form: round(rms(misses(dev, weights)), 3) for form, weights in forms.items()}
    print(f"RMSE on dev: {scores}")
    return with_interval(forms[min(scores, key=scores.__getitem__)], train)


def errors_by_method(cases: Sequence[Case], weights: Weights) -> dict[str, np.ndarray]:
    made = [forecast(case.past.tolist(), weights) for case in cases]
    ratings = np.array([case.rating for case in cases])
    methods = {"Forecast": "expected", "Same as last time": "last", "Their mean": "mean"}
    return {name: ratings - [getattr(each, field) for each in made] for name, field in methods.items()}


def coverage(cases: Sequence[Case], weights: Weights) -> tuple[float, float]:
    """The share of ratings inside their interval, and its mean width."""
    made = [(it, case.rating) for case in cases if (it := forecast(case.past.tolist(), weights))]
    inside, widths = zip(
        *((it.low <= rating <= it.high, it.high - it.low) for it, rating in made), strict=True
    )
    return float(np.mean(inside)), float(np.mean(widths))


def gain(cases: Sequence[Case], errors: Mapping[str, np.ndarray], method: str) -> str:
    """The forecast's gain in RMSE over `method`, with a 95% interval from resampling people."""
    people = np.array([case.person for case in cases])
    rows = [np.flatnonzero(people == person) for person in np.unique(people)]
    draws = np.random.default_rng(0).integers(len(rows), size=(RESAMPLES, len(rows)))
    samples = (np.concatenate([rows[index] for index in draw]) for draw in draws)
    gains = [rms(errors[method][each]) - rms(errors["Forecast"][each]) for each in samples]
    low, high = np.quantile(gains, (0.025, 0.975))
    return f"{rms(errors[method]) - rms(errors['Forecast']):.3f} ({low:.3f} to {high:.3f})"


def report(cases: Sequence[Case], weights: Weights, dimension: str) -> None:
    errors = errors_by_method(cases, weights)
    rows: list[tuple[object, ...]] = [
        (name, rms(each), float(abs(each).mean()), gain(cases, errors, name) if name != "Forecast" else "")
        for name, each in errors.items()
    ]
    title = f"{dimension}: {len(cases)} ratings by {len({case.person for case in cases})} people"
    print(Table(title, ["Method", "RMSE", "MAE", "The forecast's gain in RMSE"], rows).markdown())
    inside, width = coverage(cases, weights)
    print(f"The {COVERAGE:.0%} interval held {inside:.1%}, and was {width:.2f} wide on average.\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("--fit", action="store_true", help="fit afresh, in place of the shipped weights")
    given = parser.parse_args()
    for dimension, weights in WEIGHTS.items():
        if given.fit:
            weights = fitted(*(cases_of(given.corpora, split, dimension) for split in ("train", "dev")))
            print(f"{asdict(weights)}\n")
        report(cases_of(given.corpora, given.split, dimension), weights, dimension)


if __name__ == "__main__":
    main()
