"""A nearest-neighbour classifier over TF-IDF words and word pairs. It is built in milliseconds."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

Label = TypeVar("Label")

_PAIR_WEIGHT = 0.5
# A label's score is mostly its best example, steadied by the next two.
_RANK_WEIGHTS = (0.7, 0.2, 0.1)


class Neighbours(Generic[Label]):
    def __init__(self, examples: Iterable[tuple[Sequence[str], Label]]) -> None:
        rows = list(examples)
        self._labels = [label for _, label in rows]
        counts = Counter(feature for words, _ in rows for feature in _features(words))
        self._rarest = math.log(len(rows) + 1)
        self._rarity = {feature: math.log((len(rows) + 1) / count) for feature, count in counts.items()}
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, (words, _) in enumerate(rows):
            for feature, weight in self._vector(words).items():
                self._postings[feature].append((row, weight))

    def ranked(self, words: Sequence[str]) -> list[tuple[Label, float]]:
        """Each label with its likeness from 0 to 1, the most alike first."""
        cosines: dict[int, float] = defaultdict(float)
        for feature, weight in self._vector(words).items():
            for row, other in self._postings.get(feature, ()):
                cosines[row] += weight * other
        by_label: dict[Label, list[float]] = defaultdict(list)
        for row, cosine in sorted(cosines.items(), key=lambda item: -item[1]):
            by_label[self._labels[row]].append(cosine)
        scores = [
            (label, sum(weight * cosine for weight, cosine in zip(_RANK_WEIGHTS, best, strict=False)))
            for label, best in by_label.items()
        ]
        return sorted(scores, key=lambda item: -item[1])

    def _vector(self, words: Sequence[str]) -> dict[str, float]:
        weights = {
            feature: weight * self._rarity.get(feature, self._rarest)
            for feature, weight in _features(words).items()
        }
        length = math.hypot(*weights.values()) or 1.0
        return {feature: weight / length for feature, weight in weights.items()}


def _features(words: Sequence[str]) -> dict[str, float]:
    pairs = {f"{one} {other}": _PAIR_WEIGHT for one, other in pairwise(words)}
    return {**dict.fromkeys(words, 1.0), **pairs}
