"""Each held-out set, read once by every system."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from data_merge.corpora import rows_of
from data_merge.example import Example, Split
from emotion_model.albert.estimator import Albert
from emotion_model.albert.network import Outputs
from emotion_model.estimator import Estimator
from emotion_model.reading import Reading, Scale

RATED_SETS = ("emobank", "goemotions", "isear", "crowdflower", "diaries", "situations")
LABELLED_SETS = ("stressors", "thinking-traps", "meld", "crisis", "written-crisis")
CHUNK = 1000


@dataclass(frozen=True)
class ReadSet:
    rows: list[Example]
    outputs: list[Outputs]
    readings: list[Reading]
    # System -> [rows, 3], with NaN for a dimension that it does not give. Empty for an unrated set.
    ratings: dict[str, np.ndarray]

    @property
    def true(self) -> np.ndarray:
        return np.array(
            [
                row.labels.get("vad") or (row.labels["valence"], row.labels["arousal"], np.nan)
                for row in self.rows
            ]
        )


def held_out_rows(
    corpora: Mapping[str, list[Example]], split: Split, limit: int | None
) -> dict[str, list[Example]]:
    sets = {name: rows_of(corpora.get(name, ()), split) for name in (*RATED_SETS, *LABELLED_SETS)}
    return {
        name: random.Random(0).sample(rows, limit) if limit and limit < len(rows) else rows
        for name, rows in sets.items()
        if rows
    }


def read_set(
    name: str, rows: list[Example], albert: Albert, lexicon: Estimator, advance: Callable[[int], None]
) -> ReadSet:
    texts = [row.text for row in rows]
    outputs: list[Outputs] = []
    for start in range(0, len(texts), CHUNK):
        outputs += albert.network.run(texts[start : start + CHUNK])
        advance(len(outputs) - start)
    # EmoBank is rated by readers, on its own scale. Everything else is read as the product reads it.
    scale = Scale.EMOBANK if name == "emobank" else Scale.FELT
    perceptions = (albert.perceive(text, output, scale) for text, output in zip(texts, outputs, strict=True))
    readings = [seen.reading for seen in perceptions if seen.reading]
    ratings = {}
    if name in RATED_SETS:
        vader = SentimentIntensityAnalyzer()
        ratings = {
            "albert": _table(readings),
            "lexicon": _table([seen.reading for seen in lexicon.read_many(texts, scale) if seen.reading]),
            "vader": np.array(
                [((vader.polarity_scores(t)["compound"] + 1) / 2, np.nan, np.nan) for t in texts]
            ),
        }
    return ReadSet(rows, outputs, readings, ratings)


def _table(readings: list[Reading]) -> np.ndarray:
    return np.array([(reading.valence, reading.arousal, reading.dominance) for reading in readings])
