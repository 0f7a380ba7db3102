"""A cheap test of whether two thoughts say much the same thing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from dialogue.understanding.content import listed, read_content
from dialogue.understanding.words import stem, words

_ALIKE_FROM = 0.6
_NEGATION = "not"


@dataclass(frozen=True)
class _Words:
    ignored: frozenset[str]
    usual: dict[str, str]


@cache
def _words() -> _Words:
    content = read_content("reflections/likeness")
    usual = {stem(word): group[0] for group in map(listed, content["alike"]) for word in group}
    return _Words(frozenset(listed(content["ignored"])), usual)


def alike(one: str, other: str) -> bool:
    return _likeness(_ideas(one), _ideas(other)) >= _ALIKE_FROM


def most_alike(thought: str, earlier: Sequence[str]) -> int | None:
    """The index of the earlier thought most like this one (the later of equals), or None if none is."""
    ideas = _ideas(thought)
    likeness, index = max(
        ((_likeness(ideas, _ideas(it)), at) for at, it in enumerate(earlier)), default=(0, 0)
    )
    return index if likeness >= _ALIKE_FROM else None


def _ideas(text: str) -> set[str]:
    known = _words()
    return {known.usual.get(root, root) for root in map(stem, set(words(text)) - known.ignored)}


def _likeness(one: set[str], other: set[str]) -> float:
    """The Dice coefficient. A thought is never like its own denial."""
    if not (one & other) - {_NEGATION} or one ^ other == {_NEGATION}:
        return 0.0
    return 2 * len(one & other) / (len(one) + len(other))
