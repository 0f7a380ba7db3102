"""A second opinion on a turn's emotion from its words and pairs of words, which errs in other ways."""

import re
import zlib
from itertools import pairwise

import numpy as np

from emotion_model.albert.weights import Weights

BUCKETS = 1 << 15
_TOKEN = re.compile(r"\w+|[!?.]")


def buckets(text: str) -> list[int]:
    tokens = _TOKEN.findall(text.lower())
    terms = [*tokens, *map(" ".join, pairwise(tokens))]
    return sorted({zlib.crc32(term.encode()) % BUCKETS for term in terms})


def scores(weights: Weights, text: str) -> np.ndarray:
    """[EKMAN], as log odds."""
    own = buckets(text)
    return weights["wording.direct"][own].sum(axis=0) / np.sqrt(max(len(own), 1)) + weights["wording.bias"]
