"""Which country a named city or region is in."""

import re
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import plain

_NOT_THERE = re.compile(r"\b(?:not|outside|used to|left|originally)\b")


@cache
def _places() -> tuple[dict[str, str], re.Pattern[str]]:
    content = read_content("understanding/places")
    countries = {plain(place): code for code, places in content.items() for place in listed(places)}
    # Longest first, so that New South Wales is not taken for Wales.
    return countries, any_of(sorted(countries, key=len, reverse=True))


def country_of(text: str) -> str | None:
    """A key of the help lines. None if no place is named, or places in two countries are."""
    (countries, pattern), said = _places(), plain(text)
    found = {countries[match[0]] for match in pattern.finditer(said)}
    return found.pop() if len(found) == 1 and not _NOT_THERE.search(said) else None
