"""Replies to a question that are no answer to it: "I can't", "nothing is good", "sorry, I'm rambling"."""

import re
from enum import Enum
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import plain

_LONGEST = 16


class Blank(str, Enum):
    CANNOT = "cannot"
    # Says how bad things are, and so deserves a reply of its own.
    BLEAK = "bleak"
    APOLOGY = "apology"


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {name: any_of(listed(it)) for name, it in read_content("understanding/blanks").items()}


def blank_in(text: str) -> Blank | None:
    patterns, said = _patterns(), plain(text)
    if len(said.split()) > _LONGEST or patterns["answers_after_all"].search(said):
        return None
    if patterns["apology"].fullmatch(said):
        return Blank.APOLOGY
    said = " ".join(patterns["padding"].sub("", said).split())
    if patterns["cannot"].fullmatch(said):
        return Blank.CANNOT
    return Blank.BLEAK if patterns["bleak"].match(said) else None
