"""Prewritten lines, and the choice of one that has not been said lately."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import blake2s
from typing import Any

from dialogue.understanding.content import read_content

STOCK_FILES = ("naming", "feelings", "tones", "thoughts", "repairs", "reassurances")
_SLOT = re.compile(r"\{(\w+)\}")
# Two sentences of one reply jar if they share one of these: "It sounds like... It sounds like...".
_STEM = re.compile(r"\b(?:good|hard|nice|easy|feel|hope|take|[a-z]{5})")


@dataclass(frozen=True)
class Line:
    # From the wording, so that adding or moving lines leaves people's histories valid.
    id: str
    text: str
    slots: frozenset[str]


@dataclass(frozen=True)
class Said:
    id: str
    text: str


Pool = tuple[Line, ...]


def pool_of(block: str | None) -> Pool:
    """Lines are written one to a row of a YAML block."""
    rows = (row.strip() for row in (block or "").splitlines())
    return tuple(Line(_digest(row), row, frozenset(_SLOT.findall(row))) for row in rows if row)


@cache
def stock() -> dict[str, Pool]:
    """Every pool outside topics and the tone tree, by dotted name, such as "feelings.sad.follow"."""
    pools: dict[str, Pool] = {}

    def collect(name: str, entry: Any) -> None:
        if isinstance(entry, str):
            pools[name] = pool_of(entry)
        else:
            for key, inner in entry.items():
                collect(f"{name}.{key}", inner)

    for file in STOCK_FILES:
        collect(file, read_content(f"reflections/{file}"))
    return pools


def pools(*names: str) -> list[Pool]:
    return [stock()[name] for name in names if name in stock()]


def joined(*names: str) -> Pool:
    return tuple(line for pool in pools(*names) for line in pool)


class Picker:
    """Picks lines for one reply. The same message and history always give the same lines."""

    def __init__(self, seed: str, used: Sequence[str]) -> None:
        self._seed = _digest(seed)
        self._last_said = {line_id: turn for turn, line_id in enumerate(used)}
        self._last_filled = {line_id.partition(":")[0]: turn for turn, line_id in enumerate(used)}
        self._stems: set[str] = set()

    def fresh(self, choices: Sequence[Pool], fills: Mapping[str, str] | None = None) -> Said | None:
        """A sentence not said lately, from the first pool that has one."""
        for pool in choices:
            unused = [said for said in self._ranked(pool, fills or {}) if said.id not in self._last_said]
            if unused:
                said = min(unused, key=lambda each: len(_stems(each) & self._stems))
                self._stems |= _stems(said)
                return said
        return None

    def any(self, choices: Sequence[Pool], fills: Mapping[str, str] | None = None) -> Said:
        """A fresh sentence or, when the pools have run out, the one said longest ago."""
        return self.fresh(choices, fills) or min(
            (said for pool in choices for said in self._ranked(pool, fills or {})),
            key=lambda said: self._last_said[said.id],
        )

    def _ranked(self, pool: Pool, fills: Mapping[str, str]) -> list[Said]:
        def order(line: Line) -> tuple[int, int, str]:
            # Among unused lines, one that holds the person's words comes first.
            return self._last_filled.get(line.id, -1), -len(line.slots), _digest(self._seed + line.id)

        usable = sorted((line for line in pool if line.slots <= fills.keys()), key=order)
        return [_filled(line, fills) for line in usable]


def _filled(line: Line, fills: Mapping[str, str]) -> Said:
    if not line.slots:
        return Said(line.id, line.text)
    text = _SLOT.sub(lambda slot: fills[slot[1]], line.text)
    # Enough to tell two fillings of a line apart, and too little to recover the words.
    return Said(f"{line.id}:{_digest(text)[:2]}", text[0].upper() + text[1:])


def _stems(said: Said) -> set[str]:
    return set(_STEM.findall(said.text.lower()))


def _digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=4).hexdigest()
