"""Reads a yes or a no. Suicide questions and consent rest on it, so any doubt gives None."""

import re
from dataclasses import dataclass
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import clauses


@dataclass(frozen=True)
class _Words:
    opening: re.Pattern[str]
    yes: re.Pattern[str]
    yes_alone: re.Pattern[str]
    partly: re.Pattern[str]
    no: re.Pattern[str]
    doubt: re.Pattern[str]
    takes_back_yes: re.Pattern[str]
    may_follow_no: re.Pattern[str]


@cache
def _words() -> _Words:
    content = read_content("understanding/yes_no")
    # Longest first, so that "of course not" is never read as "of course".
    return _Words(**{name: any_of(sorted(listed(it), key=len, reverse=True)) for name, it in content.items()})


def parse_yes_no(text: str, *, consent: bool = False) -> bool | None:
    """ "Sometimes" is a yes to a question about thoughts or symptoms, but it is not `consent`."""
    known = _words()
    said = " , ".join(clauses(text))
    while opening := known.opening.match(said):
        said = said[opening.end() :].lstrip(" ,")
    if not said or known.doubt.search(said):
        return None
    if known.no.match(said) and "?" not in text:
        # A no counts only when every word after it is known to leave it standing.
        rest = known.may_follow_no.sub("", known.no.sub("", said))
        if not rest.strip(" ,"):
            return False
    if known.yes.match(said) or (known.partly.match(said) and not consent):
        rest = known.yes_alone.sub("", known.yes.sub("", said))
        return None if known.takes_back_yes.search(rest) else True
    if known.yes_alone.match(said):
        rest = known.yes.sub("", known.yes_alone.sub("", said))
        return None if known.opening.sub("", rest).strip(" ,") else True
    return None
