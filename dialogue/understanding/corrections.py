"""Finds the feeling that a person puts in place of the one we named: "no, more angry than sad"."""

import re
from functools import cache

from dialogue.understanding.content import any_of, read_content
from dialogue.understanding.feelings import feeling_words

_LONGEST_CORRECTION = 24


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
    # Each feeling word in turn is tried as the one meant.
    for meant in named:
        before, after = (
            lexicon.pattern.sub("OTHER", part) for part in (text[: meant.start()], text[meant.end() :])
        )
        if _shapes().match(f"{before}MEANT{after}"):
            return lexicon.entries[meant[0]].adjective
    return None
