"""Finds the feeling that a person puts in place of the one we named: "no, more angry than sad"."""

import re
from functools import cache

from dialogue.understanding.content import any_of, read_content
from dialogue.understanding.feelings import Tone, feeling_words

_LONGEST_CORRECTION = 24
_MOST_FEELINGS = 3


@cache
def _shapes() -> re.Pattern[str]:
    content = read_content("understanding/corrections")
    return any_of(content["shapes"], content["parts"])


def corrected_feeling(said: list[str]) -> str | None:
    if len(said) > _LONGEST_CORRECTION:
        return None
    lexicon = feeling_words()
    text = " ".join(said)
    named = list(lexicon.pattern.finditer(text))
    # A longer list of feelings ("tired, not motivated, sad, happy") is an answer.
    if len(named) > _MOST_FEELINGS:
        return None
    # Each feeling word in turn is tried as the one meant.
    for meant in named:
        before, after = (
            lexicon.pattern.sub("OTHER", part) for part in (text[: meant.start()], text[meant.end() :])
        )
        if _shapes().match(f"{before}MEANT{after}"):
            entry = lexicon.entries[meant[0]]
            # "No, I'm okay" and "no, I'm good" decline an offer.
            declines = len(named) == 1 and entry.ambiguous and entry.family.tone is not Tone.UNPLEASANT
            return None if declines else entry.adjective
    return None
