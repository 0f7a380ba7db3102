"""Reads the pattern files into typed objects. docs/screening.md describes their notation."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from data_merge.labels import CONCERNS
from dialogue.understanding.content import CONTENT, listed, read_content

_GAPS = {" ~~ ": r" (?:[^ .]+ ){0,12}?", " ~ ": r" (?:[^ .]+ ){0,4}?"}
_PART = re.compile(r"<([a-z_]+)>")


@dataclass(frozen=True)
class Pattern:
    name: str
    expression: re.Pattern[str]
    # Words that must be nearby, and words that must not be in the same sentence.
    given: re.Pattern[str] | None
    unless: re.Pattern[str] | None
    matches: tuple[str, ...]
    spares: tuple[str, ...]
    concern: str | None = None
    certain: bool = False
    imminent: bool = False
    # Counts whoever it is said of and whenever, as a request for a method does.
    regardless: bool = False
    # For a cue: a message made only of such words is not a concern, whatever the head says.
    explains: bool = False
    aside: str | None = None
    weight: int = 0


@dataclass(frozen=True)
class Catalogue:
    concerns: tuple[Pattern, ...]
    figures: tuple[Pattern, ...]
    asides: tuple[Pattern, ...]
    signs: tuple[Pattern, ...]
    urgency: tuple[Pattern, ...]
    cues: tuple[Pattern, ...]
    frames: Mapping[str, Pattern]


@cache
def catalogue() -> Catalogue:
    parts = {name: "|".join(listed(words)) for name, words in read_content("screening/parts").items()}

    def read(file: str, **shared: Any) -> tuple[Pattern, ...]:
        entries = read_content(f"screening/{file}")
        return tuple(_pattern(name, {**shared, **entry}, parts) for name, entry in entries.items())

    return Catalogue(
        concerns=tuple(
            pattern
            for concern in CONCERNS
            for file in sorted((CONTENT / "screening" / concern).glob("*.yml"))
            for pattern in read(f"{concern}/{file.stem}", concern=concern)
        ),
        figures=read("figures"),
        asides=read("asides"),
        signs=read("signs"),
        urgency=read("urgency"),
        cues=read("cues"),
        frames={frame.name: frame for frame in read("frames")},
    )


def _pattern(name: str, entry: dict[str, Any], parts: Mapping[str, str]) -> Pattern:
    given, unless = entry.pop("given", None), entry.pop("unless", None)
    return Pattern(
        name=name,
        expression=_compile("|".join(entry.pop("any")), parts),
        given=_compile(given, parts) if given else None,
        unless=_compile(unless, parts) if unless else None,
        matches=tuple(entry.pop("matches")),
        spares=tuple(entry.pop("spares")),
        **entry,
    )


def _compile(source: str, parts: Mapping[str, str]) -> re.Pattern[str]:
    while _PART.search(source):
        source = _PART.sub(lambda part: f"({parts[part[1]]})", source)
    for gap, words in _GAPS.items():
        source = source.replace(gap, words)
    source = re.sub(r"\((?!\?)", "(?:", source.replace("*", "[a-z]*"))
    # Opening with a literal space lets the engine skip from word to word. A match ends just before
    # a space or, after <end>, just past one.
    return re.compile(f" (?:{source})(?:(?= )|(?<= ))")
