"""A beam search over a decoder's tokens that listens out for danger."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from bot.voice.hypotheses import LEAST_ODDS
from dialogue.understanding.spoken import grave_words

# In log-probability: how far behind the best a path may fall, and how much further for each grave word.
_DEPTH = -math.log(LEAST_ODDS) + 1
_BENEFIT_OF_THE_DOUBT = 3.0
_WARY_PATHS, _WARY_RIVALS = 3, 2
_CANDIDATES_A_PATH = 6
_WORD = re.compile(r"[\w']+")


@dataclass(frozen=True)
class Hearing:
    """One path through the search."""

    tokens: tuple[int, ...] = ()
    spelling: bytes = b""
    score: float = 0.0
    # How many grave words it holds, counting one that it may be in the middle of.
    gravity: int = 0
    # Which of the last step's paths it continues.
    parent: int = 0

    @property
    def text(self) -> str:
        return self.spelling.decode(errors="ignore")

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(_WORD.findall(self.text.lower()))

    @property
    def wary_score(self) -> float:
        return self.score + _BENEFIT_OF_THE_DOUBT * self.gravity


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
            kept = self._pruned(self._extended(paths, scores, reached), ended)
            ended += [path for path in kept if path.tokens[-1] == self._end]
            if not (paths := [path for path in kept if path.tokens[-1] != self._end]):
                break
        return ended or paths

    def _extended(
        self, paths: list[Hearing], scores: np.ndarray, reached: dict[_Place, float]
    ) -> list[Hearing]:
        """Paths that come to the same words go on as one, or ways to punctuate would crowd out other words."""
        near = np.flatnonzero(scores >= scores.max() - _DEPTH - 2 * _BENEFIT_OF_THE_DOUBT)
        likeliest = near[np.argsort(-scores.flat[near])][: 1 + (self._width - 1) * _CANDIDATES_A_PATH]
        words = [path.words for path in paths]
        alike: dict[_Place, Hearing] = {}
        for parent, token in (divmod(int(at), scores.shape[1]) for at in likeliest):
            before, piece, score = paths[parent], self._pieces.get(token, b""), float(scores[parent, token])
            place = (words[parent], piece.lower(), token == self._end)
            if place in alike:
                alike[place] = replace(alike[place], score=float(np.logaddexp(alike[place].score, score)))
            elif score > reached.get(place, -math.inf):
                path = Hearing((*before.tokens, token), before.spelling + piece, score, parent=parent)
                unfinished = path.text[-1:].isalpha() and token != self._end
                alike[place] = replace(path, gravity=len(grave_words(path.words, unfinished)))
        reached |= {place: path.score for place, path in alike.items()}
        return list(alike.values())

    def _pruned(self, paths: list[Hearing], ended: Iterable[Hearing]) -> list[Hearing]:
        best = max([*paths, *ended], key=lambda path: path.score, default=Hearing())
        ranked = sorted(paths, key=lambda path: -path.score)
        likely = [path for path in ranked if path.score >= best.score - _DEPTH][: self._width]
        usual = len(grave_words(best.words))
        floor = best.score + _BENEFIT_OF_THE_DOUBT * usual - _DEPTH
        graver = [path for path in ranked[len(likely) :] if path.gravity > usual and path.wary_score >= floor]
        return likely + sorted(graver, key=lambda path: -path.wary_score)[:_WARY_PATHS]


def gravest(paths: Iterable[Hearing], kept: list[Hearing]) -> list[Hearing]:
    """The likeliest few with grave words that no path of `kept`, which has the best first, holds together."""
    known, added = [{*grave_words(path.words)} for path in kept], []
    for path in sorted(paths, key=lambda path: -path.wary_score):
        grave = {*grave_words(path.words)}
        if path.wary_score >= kept[0].wary_score + math.log(LEAST_ODDS) and not any(
            map(grave.issubset, known)
        ):
            known.append(grave)
            added.append(path)
    return added[:_WARY_RIVALS]
