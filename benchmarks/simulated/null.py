"""The analysis, again and again, on item answers in which the arms do not differ."""

from collections import Counter

import numpy as np

from bot.study.analysis.dataset import Dataset, Series
from bot.study.analysis.results import analyse
from bot.study.instruments import shipped_instruments

_MISSING = 0.08


def null_dataset(random: np.random.Generator, per_arm: int) -> Dataset:
    """Skewed, bounded and correlated, with some forms never handed in."""
    people = 2 * per_arm
    trait = random.normal(size=people)

    def series(name: str, instrument_id: str, lean: float) -> Series:
        instrument = shipped_instruments()[instrument_id]
        low, high = instrument.values[0], instrument.values[-1]
        own = 0.8 * trait + 0.6 * random.normal(size=people)
        latent = own[:, None] + random.normal(size=(people, len(instrument.items))) + lean
        keyed = np.clip(np.rint((low + high) / 2 + latent * (high - low) / 5), low, high).astype(int).tolist()
        answers = [None if random.random() < _MISSING else instrument.keyed(each) for each in keyed]
        return Series(name, instrument, answers, name.startswith("baseline"))

    leans = {"sus": 1, "eu": 0.5, "nps": 0, "phq9": -1, "baseline_phq9": -1}
    found = [series(name, name.removeprefix("baseline_"), lean) for name, lean in leans.items()]
    return Dataset(["a", "b"], "b", random.permutation(["a", "b"] * per_arm).tolist(), found, "sus")


def false_positives(runs: int, per_arm: int) -> dict[str, float]:
    random, counts = np.random.default_rng(2024), Counter[str]()
    for _ in range(runs):
        primary, *others = analyse(null_dataset(random, per_arm)).comparisons
        adjusted = next(each.adjusted for each in others if each.outcome.series.name == "phq9")
        assert primary.welch and primary.ranks and primary.effect and primary.effect.ci and adjusted
        counts["Welch, primary outcome"] += primary.welch.p < 0.05
        counts["Mann-Whitney, primary outcome"] += primary.ranks.p < 0.05
        counts["Interval for d leaves out 0"] += not primary.effect.ci[0] <= 0 <= primary.effect.ci[1]
        counts["Adjusted for baseline"] += adjusted.p < 0.05
        counts["Any secondary outcome, after Holm"] += any(
            it.p_holm is not None and it.p_holm < 0.05 for it in others
        )
        counts["Any secondary outcome, uncorrected"] += any(it.welch.p < 0.05 for it in others if it.welch)
    return {name: count / runs for name, count in counts.items()}
