"""Which words moved a reading: each is left out in turn, and the text is read again."""

from collections.abc import Iterator
from dataclasses import dataclass

from emotion_model.estimator import Estimator
from emotion_model.reading import Reading, Scale

# Leaving out each word of a whole text would take time by the square of its length.
PASSAGE_WORDS = 30
SMALLEST_SHIFT = 0.02


@dataclass(frozen=True)
class Influence:
    word: str
    # The word's place in `text.split()`.
    index: int
    # The passage's reading with the word, less its reading without.
    valence: float
    arousal: float

    @property
    def size(self) -> float:
        return max(abs(self.valence), abs(self.arousal))


def explain(estimator: Estimator, text: str, scale: Scale = Scale.FELT) -> list[Influence]:
    """Strongest first."""
    words = text.split()
    influences = []
    for start, end in _passages(words):
        shortened = [" ".join(words[start:at] + words[at + 1 : end]) for at in range(start, end)]
        whole, *without = _readings(estimator, [" ".join(words[start:end]), *shortened], scale)
        for at, reading in enumerate(without, start=start):
            shifts = round(whole.valence - reading.valence, 3), round(whole.arousal - reading.arousal, 3)
            influences.append(Influence(words[at], at, *shifts))
    return sorted((each for each in influences if each.size >= SMALLEST_SHIFT), key=lambda each: -each.size)


def _readings(estimator: Estimator, texts: list[str], scale: Scale) -> list[Reading]:
    return [seen.reading for seen in estimator.read_many(texts, scale) if seen.reading]


def _passages(words: list[str]) -> Iterator[tuple[int, int]]:
    """Cut at the end of a sentence where there is one."""
    start = 0
    while start < len(words):
        end = min(len(words), start + PASSAGE_WORDS)
        if end < len(words):
            end = next((at for at in range(end, start, -1) if words[at - 1][-1] in ".!?"), end)
        yield start, end
        start = end
