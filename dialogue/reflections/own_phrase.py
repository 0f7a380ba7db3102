"""Says a short, plain statement back in the second person, when its shape makes that safe."""

import re
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import cue
from dialogue.understanding.content import read_content
from dialogue.understanding.words import plain

_LONGEST_STATEMENT = 90
_SENTENCE_END = re.compile(r"[.!]+(?:\s+|$)")
_SIMPLE = re.compile(r"[A-Za-z]+(?: [A-Za-z]+(?:['’]s)?)*")
# After the statement, a remark this short ("It was great") can't be the real point of the message.
_LONGEST_REMARK = 4


@dataclass(frozen=True)
class _Grammar:
    shapes: re.Pattern[str]
    never: re.Pattern[str]
    swaps: dict[str, str]


@cache
def _grammar() -> _Grammar:
    content = read_content("reflections/own_phrase")
    return _Grammar(cue(content["shapes"]), cue(content["never"]), content["swaps"])


def own_phrase(text: str) -> str | None:
    """ "I took my dog to the park." gives "you took your dog to the park"."""
    statement, *rest = _SENTENCE_END.split(text.strip(), maxsplit=1)
    statement = statement.strip()
    if len(statement) > _LONGEST_STATEMENT or len("".join(rest).split()) > _LONGEST_REMARK:
        return None
    grammar = _grammar()
    if not _SIMPLE.fullmatch(statement) or grammar.never.search(plain(text)):
        return None
    # The shape must fit the words as typed, since those are what is said back.
    if not grammar.shapes.fullmatch(re.sub("['’]", " ", statement.lower())):
        return None
    typed = (statement.lower() if statement.isupper() else statement).split()
    return " ".join(grammar.swaps.get(word.lower(), word) for word in typed)
