"""Sums the pull of each word, as the rules in `words` weigh it."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from data_merge.labels import EKMAN_OF_EMOTION
from emotion_model.legibility import says_enough
from emotion_model.lexicon.spelling import Speller
from emotion_model.lexicon.word_list import SHIPPED_FILE, nrc_words, shipped_words
from emotion_model.lexicon.words import Use, uses_of
from emotion_model.nearest import nearest_emotion
from emotion_model.reading import Perception, Reading, Scale, unsure_reading

NAME = "lexicon"
# "Not happy" is unhappy, while "not sad" is only a little better than neutral.
NEGATED_PLEASANT, NEGATED_UNPLEASANT = -0.7, -0.35
# A fitted pull is drawn towards neutral; this restores a plain feeling word to its full strength.
GAIN = 1.7
# On the dev splits: the 80th percentile of its valence error on diaries, and EmoBank's narrower range.
UNCERTAINTY = 0.32
EMOBANK_RANGE = 0.5


def weight_of(use: Use, pleasant: bool) -> float:
    if not use.negated:
        return use.force
    return use.force * (NEGATED_PLEASANT if pleasant else NEGATED_UNPLEASANT)


def damping(words: int) -> float:
    """A long text holds more feeling words without being more extreme."""
    return max(1.0, words / 4) ** -0.35


class Lexicon:
    def __init__(self, word_list: Path | None = None) -> None:
        """`word_list` is NRC-VAD, or any file in its format. Without it the shipped list is used."""
        self._pulls = nrc_words(word_list) if word_list else shipped_words()
        self._speller = Speller(self._pulls)
        checksum = hashlib.sha256((word_list or SHIPPED_FILE).read_bytes()).hexdigest()[:8]
        self.version = f"{'custom' if word_list else 'words'}-{checksum}"

    def read_many(self, texts: Sequence[str], scale: Scale = Scale.FELT) -> list[Perception]:
        return [Perception(self._read(text, scale)) for text in texts]

    def _read(self, text: str, scale: Scale) -> Reading:
        uses = list(uses_of(text))
        total = sum(self._weighted_pulls(uses), np.zeros(3)) * damping(len(uses))
        offsets = np.tanh(2 * GAIN * total) / 2
        label = nearest_emotion((0.5 + offsets).tolist())
        if scale is Scale.EMOBANK:
            offsets *= EMOBANK_RANGE
        valence, arousal, dominance = (0.5 + offsets).round(4).tolist()
        reading = Reading(
            valence,
            arousal,
            dominance,
            label,
            NAME,
            self.version,
            scale,
            UNCERTAINTY,
            EKMAN_OF_EMOTION[label],
        )
        return reading if says_enough(text) else unsure_reading(reading)

    def _weighted_pulls(self, uses: Sequence[Use]) -> Iterator[np.ndarray]:
        for use in uses:
            if form := self._speller.listed_form(use.word):
                pull = self._pulls[form]
                yield np.multiply(pull, weight_of(use, pleasant=pull[0] > 0))
