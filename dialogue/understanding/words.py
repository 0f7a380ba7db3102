"""Turns typed text into plain lower-case words, so that "Don't", "dont" and "do not" are the same."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from dialogue.understanding.content import listed, read_content

_APOSTROPHES = str.maketrans("’‘`´ʼ", "'''''")
_SPACED_CONTRACTION = re.compile(r"(?<=\w) ?' ?(?=(?:m|s|t|re|ve|ll|d)\b)")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_CLAUSE_END = re.compile(r"[.,;:!?()\n…—–]+| -+ ")
_ENDINGS = ("ingly", "ness", "ure", "ing", "ies", "ied", "ed", "es", "ly", "s", "e", "y")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@dataclass(frozen=True)
class _Spelling:
    short_forms: dict[str, list[str]]
    endings: dict[str, str]
    doubled: frozenset[str]


@cache
def _spelling() -> _Spelling:
    content = read_content("understanding/spelling")
    return _Spelling(
        {short: full.split() for full, shorts in content["short_forms"].items() for short in listed(shorts)},
        content["endings"],
        frozenset(listed(content["doubled"])),
    )


def fold(text: str) -> str:
    """Lower case without accents, with one kind of apostrophe."""
    bare = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    if not bare.isascii():
        bare = "".join(character for character in bare if not unicodedata.combining(character))
    return _SPACED_CONTRACTION.sub("'", bare) if "'" in bare else bare


def words(text: str) -> list[str]:
    folded, short_forms = fold(text), _spelling().short_forms
    typed = _WORD.findall(folded)
    if "'" not in folded and short_forms.keys().isdisjoint(typed) and not _STRETCHED.search(folded):
        return typed
    return [word for each in typed for word in _spelled_out(each)]


def plain(text: str) -> str:
    return " ".join(words(text))


def clauses(text: str) -> list[str]:
    """The plain words of each stretch between punctuation marks."""
    return [clause for part in _CLAUSE_END.split(text) if (clause := plain(part))]


def _spelled_out(word: str) -> list[str]:
    spelling = _spelling()
    if _STRETCHED.search(word):
        doubled = _STRETCHED.sub(r"\1\1", word)
        word = doubled if doubled in spelling.doubled else _STRETCHED.sub(r"\1", word)
    if word in spelling.short_forms:
        return spelling.short_forms[word]
    for ending, full in spelling.endings.items() if "'" in word else ():
        if word.endswith(ending):
            return [word.removesuffix(ending), *full.split()]
    return [word]


def stem(word: str) -> str:
    """A rough root, good enough to match "worries" with "worrying"."""
    for ending in _ENDINGS if word.endswith(_ENDINGS) else ():
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not (ending == "s" and word[-2] == "s"):
            word = word.removesuffix(ending)
            break
    if len(word) > 3 and (word[-1] == word[-2] or word[-1] in "yi"):
        return word[:-1]
    return word


def is_slip(typed: str, meant: str) -> bool:
    """Whether one slip of the fingers turns `meant` into `typed`.

    A changed letter counts only between vowels or neighbouring keys: "Iceland" is no slip for "Ireland".
    """
    if len(meant) < 4 or abs(len(typed) - len(meant)) > 1 or typed == meant or typed[:1] != meant[0]:
        return False
    pairs = enumerate(zip(typed, meant, strict=False))
    at = next((index for index, (one, other) in pairs if one != other), min(len(typed), len(meant)))
    if len(typed) == len(meant) and typed[at:] == meant[at : at + 2][::-1] + meant[at + 2 :]:
        return True
    # Short words are one letter away from too many others.
    if len(meant) < 6:
        return False
    if len(typed) != len(meant):
        shorter, longer = sorted((typed, meant), key=len)
        return shorter[at:] == longer[at + 1 :]
    changed = typed[at] + meant[at]
    near = set(changed) <= set("aeiou") or changed in ("sz", "zs")
    near = near or any(changed in row or changed[::-1] in row for row in _KEY_ROWS)
    return near and typed[at + 1 :] == meant[at + 1 :]


class KnownWords:
    def __init__(self, known: Iterable[str]) -> None:
        # A slip never changes the first letter.
        self._by_initial: dict[str, set[str]] = {}
        for word in known:
            self._by_initial.setdefault(word[0], set()).add(word)

    def mended(self, word: str) -> str:
        """The one known word that an unknown `word` is a slip for, or else `word` itself."""
        known = self._by_initial.get(word[:1], set())
        meant = [] if word in known else [candidate for candidate in known if is_slip(word, candidate)]
        return meant[0] if len(meant) == 1 else word
