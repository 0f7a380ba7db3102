"""A misspelt variable is silently a default, which could mean the wrong database."""

from collections import UserDict
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from bot.doctor.finding import Finding, ok, warning
from bot.settings import load_settings

_PREFIX = "MOODWELL_"


class _Asked(UserDict[str, str]):
    """An empty environment that remembers what it was asked for."""

    def get(self, key: str, default: Any = None) -> Any:
        return self.setdefault(key, default)


def of_settings(environment: Mapping[str, str]) -> Iterator[Finding]:
    load_settings(known := _Asked())
    given = sorted(name for name in environment if name.upper().startswith(_PREFIX) and environment[name])
    used = [name for name in given if name in known]
    yield ok(f"{', '.join(used)}." if used else "All are at their defaults.")
    for name in given:
        if name not in known:
            [nearest] = get_close_matches(name.upper(), known, n=1, cutoff=0)
            yield warning(f"{name} is no setting, and is ignored.", f"Did you mean {nearest}?")
