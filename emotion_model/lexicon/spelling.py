"""Finds the form under which a word is listed, through inflections and small slips."""

import re
from collections.abc import Container, Iterator
from itertools import chain

_ENDINGS = (
    *(("ies", "y"), ("ied", "y"), ("ier", "y"), ("iest", "y"), ("ily", "y"), ("iness", "y")),
    *((ending, "") for ending in ("s", "es", "ed", "ing", "er", "est", "ly", "ness")),
    *((ending, "e") for ending in ("ed", "ing", "er", "est")),
    ("in", "ing"),
)
_IRREGULAR = {
    "better": "good",
    "best": "good",
    "worse": "bad",
    "worst": "bad",
    "lost": "lose",
    "won": "win",
    "wept": "weep",
    "fought": "fight",
    "broke": "break",
    "dying": "die",
}
_DOUBLED = re.compile(r"(.)\1$")
SHORTEST_STEM = 3
# Shorter words are too often one slip away from some other word.
SLIP_LENGTHS = range(5, 20)


class Speller:
    def __init__(self, listed: Container[str], forgive_slips: bool = True) -> None:
        self._listed = listed
        self._forgive_slips = forgive_slips

    def listed_form(self, word: str) -> str | None:
        forms = chain(_stems(word), _mended(word) if self._forgive_slips else ())
        return next((form for form in forms if form in self._listed), None)


def _stems(word: str) -> Iterator[str]:
    yield word
    yield _IRREGULAR.get(word, word)
    for ending, restored in _ENDINGS:
        if word.endswith(ending) and len(stem := word[: -len(ending)] + restored) >= SHORTEST_STEM:
            yield stem
            yield _DOUBLED.sub(r"\1", stem)


def _mended(word: str) -> Iterator[str]:
    if len(word) > SHORTEST_STEM:
        yield re.sub(r"(.)\1", r"\1", word)
    if len(word) in SLIP_LENGTHS:
        for at in range(1, len(word) - 1):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            yield word[:at] + word[at] + word[at:]
            yield from (word[:at] + vowel + word[at + skip :] for vowel in "aeiou" for skip in (0, 1))
