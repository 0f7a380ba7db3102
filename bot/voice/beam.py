"""A beam search over a decoder's tokens, for hearings that differ in their words."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from bot.voice.hypotheses import LEAST_ODDS

# In log-probability: how far behind the best a path may fall.
_DEPTH = -math.log(LEAST_ODDS) + 1
_CANDIDATES_A_PATH = 6
_WORD = re.compile(r"[\w']+")


@dataclass(frozen=True)
class Hearing:
    """One path through the search."""

    tokens: tuple[int, ...] = ()
    spelling: bytes = b""
    score: float = 0.0
    # Which of the last step's paths it continues.
    parent: int = 0

    @property
    def text(self) -> str:
        return self.spelling.decode(errors="ignore")

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(_WORD.findall(self.text.lower()))


# The words of a path, the piece that it adds to them, and whether that ends it.
_Place = tuple[tuple[str, ...], bytes, bool]
# Given paths, the log-probability of each token after each.
Decoder = Callable[[list[Hearing]], np.ndarray]


class Beam:
    def __init__(self, pieces: Mapping[int, bytes], end: int, width: int) -> None:
        self._pieces, self._end, self._width = pieces, end, width

    def search(self, decode: Decoder, most_tokens: int) -> list[Hearing]:
        paths = [Hearing()]
        ended: list[Hearing] = []
        reached: dict[_Place, float] = {}
        for _ in range(most_tokens):
            scores = decode(paths) + np.array([[path.score] for path in paths], np.float32)
            ranked = sorted(self._extended(paths, scores, reached), key=lambda path: -path.score)
            floor = max((path.score for path in (*ranked, *ended)), default=0) - _DEPTH
            kept = [path for path in ranked[: self._width] if path.score >= floor]
            ended += [path for path in kept if path.tokens[-1] == self._end]
            if not (paths := [path for path in kept if path.tokens[-1] != self._end]):
                break
        return ended or paths

    def _extended(
        self, paths: list[Hearing], scores: np.ndarray, reached: dict[_Place, float]
    ) -> list[Hearing]:
        """Paths that come to the same words go on as one, so that punctuation crowds out no word."""
        near = np.flatnonzero(scores >= scores.max() - 2 * _DEPTH)
        likeliest = near[np.argsort(-scores.flat[near])][: 1 + (self._width - 1) * _CANDIDATES_A_PATH]
        words = [path.words for path in paths]
        alike: dict[_Place, Hearing] = {}
        for parent, token in (divmod(int(at), scores.shape[1]) for at in likeliest):
            before, piece, score = paths[parent], self._pieces.get(token, b""), float(scores[parent, token])
            place = (words[parent], piece.lower(), token == self._end)
            if place in alike:
                alike[place] = replace(alike[place], score=float(np.logaddexp(alike[place].score, score)))
            elif score > reached.get(place, -math.inf):
                alike[place] = Hearing((*before.tokens, token), before.spelling + piece, score, parent)
        reached |= {place: path.score for place, path in alike.items()}
        return list(alike.values())
