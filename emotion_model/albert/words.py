"""Gives each word, as it was typed, the state of the tokens that it became."""

import re

import numpy as np

from emotion_model.albert.tokenizer import Tokenizer
from emotion_model.normalise import normalise

# More than the tokens whose states are kept can cover.
LONGEST_OPENING = 4000
_WORD = re.compile(r"\S+")
_KEEPS_ITS_LENGTH = re.compile(r"(?!.*(.)\1\1)[a-z',.!?]+", re.IGNORECASE | re.ASCII)


def word_states(text: str, states: np.ndarray, tokenizer: Tokenizer) -> tuple[np.ndarray, np.ndarray]:
    """Token states [tokens, hidden] -> each word's start and end [words, 2], and its mean state.

    Normalising rewrites words but never reorders them, so counting characters lines the two up.
    """
    opening = text[:LONGEST_OPENING]
    lengths = np.array([len(piece.lstrip("▁")) for piece in tokenizer.pieces(opening)[: len(states)]], int)
    words = list(_WORD.finditer(opening))
    ends = np.cumsum([_normal_length(word.group()) for word in words])
    owners = np.searchsorted(ends, np.cumsum(lengths) - lengths, side="right").clip(max=len(words) - 1)
    kept, firsts, counts = np.unique(owners, return_index=True, return_counts=True)
    places = np.array([words[at].span() for at in kept], int).reshape(-1, 2)
    return places, np.add.reduceat(states[: len(owners)], firsts) / counts[:, None].astype(np.float32)


def _normal_length(word: str) -> int:
    return len(word if _KEEPS_ITS_LENGTH.fullmatch(word) else normalise(word).replace(" ", ""))
