"""Finds a self-attack, and words it so that it can be said back as a thought and never as a fact."""

import re
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import cue, lead_up
from dialogue.understanding.content import any_of, read_content


@dataclass(frozen=True)
class HarshThought:
    # Ready to follow "the thought that". None when it is too cruel or too loosely worded to repeat.
    said_back: str | None


@dataclass(frozen=True)
class _Patterns:
    repeatable: re.Pattern[str]
    unrepeatable: re.Pattern[str]
    not_theirs: re.Pattern[str]
    complete: re.Pattern[str]
    swaps: dict[str, str]
    swappable: re.Pattern[str]


@cache
def _patterns() -> _Patterns:
    content = read_content("reflections/harsh_thoughts")
    swaps = content.pop("swaps")
    swappable = any_of(sorted(swaps, key=len, reverse=True))
    return _Patterns(**{name: cue(it) for name, it in content.items()}, swaps=swaps, swappable=swappable)


def harsh_thought(passage: str) -> HarshThought | None:
    patterns = _patterns()

    def theirs(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = pattern.finditer(passage)
        return [it for it in matches if not patterns.not_theirs.search(lead_up(passage, it.start()))]

    for match in theirs(patterns.repeatable):
        rest = passage[match.end() :].strip()
        if not rest or rest[0] == "," or patterns.complete.match(rest):
            return HarshThought(patterns.swappable.sub(lambda word: patterns.swaps[word[0]], match[0]))
    return HarshThought(None) if theirs(patterns.unrepeatable) else None
