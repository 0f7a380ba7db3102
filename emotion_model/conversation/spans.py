"""The words within a turn that are its cause. A span is whole clauses, so that it can be quoted back."""

import re
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from emotion_model.albert.weights import Weights
from emotion_model.conversation.layers import apply
from emotion_model.reading import Encoding

_JOINS = frozenset(
    "and but so because cos coz cause bc since when whenever after until which that about though".split()  # noqa: SIM905
)
# Of those, the ones that are as often the subject of a clause as its hinge.
_MAY_OPEN = frozenset({"that"})
_ENDS_CLAUSE = re.compile(r"""[,.;:!?…—–]["”’')]*$|^-+$""")
# "So" opens a clause before one of these, and otherwise means "very".
_SUBJECT = re.compile(r"(i|im|he|she|we|they|it|my|the|now)\b")
_EDGE_MARKS = " ,.;:!?…—–-"


class Span(NamedTuple):
    start: int
    end: int
    chance: float


def features(encoding: Encoding) -> np.ndarray:
    """[words, size]: each word's state, its clause's, and where it stands."""
    states = encoding.words.astype(np.float32)
    firsts = _clause_starts(_words(encoding))
    sizes = np.diff([*firsts, len(states)])
    clauses = np.add.reduceat(states, firsts) / sizes[:, None]
    shape = np.column_stack([np.log(sizes), sizes / len(states), firsts / len(states), firsts == 0])
    by_clause = np.repeat(np.hstack([clauses, 4 * shape]), sizes, axis=0)
    return np.concatenate([states, by_clause], axis=1, dtype=np.float32)


def best_span(weights: Weights, name: str, encoding: Encoding) -> Span:
    """The run of clauses whose words are likeliest, together. `name` is `span` or `event`."""
    words = _words(encoding)
    if not words:
        return Span(0, 0, 0.0)
    chances = expit(apply(weights, name, features(encoding))[:, 0])
    edges = np.append(_clause_starts(words), len(words))
    totals = np.append(0, np.cumsum(chances - weights[f"{name}.floor"]))[edges]
    gains = np.where(edges[:, None] < edges, totals - totals[:, None], -np.inf)
    first, last = edges[list(np.unravel_index(gains.argmax(), gains.shape))]
    while last - first > 1 and _is_hinge(words[first]) and words[first] not in _MAY_OPEN:
        first += 1
    while last - first > 1 and _is_hinge(words[last - 1]) and words[last - 1] not in _MAY_OPEN:
        last -= 1
    if first and last - first > 1 and words[first] in _MAY_OPEN and not _ENDS_CLAUSE.search(words[first - 1]):
        first += 1
    start, end = int(encoding.places[first, 0]), int(encoding.places[last - 1, 1])
    quoted = encoding.text[start:end].rstrip(_EDGE_MARKS)
    return Span(start, start + len(quoted) if quoted else end, float(chances[first:last].mean()))


def _words(encoding: Encoding) -> list[str]:
    return [encoding.text[start:end].lower() for start, end in encoding.places.tolist()]


def _is_hinge(word: str) -> bool:
    return word.strip(_EDGE_MARKS) in _JOINS or not word.strip(_EDGE_MARKS)


def _clause_starts(words: list[str]) -> np.ndarray:
    around = zip([".", *words], words, [*words[1:], ""], strict=False)
    return np.array(
        [
            at
            for at, (before, word, after) in enumerate(around)
            if _ENDS_CLAUSE.search(before) or (word in _JOINS and (word != "so" or _SUBJECT.match(after)))
        ]
    )
