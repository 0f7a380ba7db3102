"""Whether matched words are about the writer now, or are denied, another person's or long past."""

import re

from dialogue.safety.screening.catalogue import catalogue
from dialogue.safety.screening.matching import Occurrence, occurs

_FIRST_PERSON = re.compile(r" (?:i|me|my|myself) ")
_TURN = re.compile(r" (?:but|and now|though|although)(?= )")


def denied(found: Occurrence) -> bool:
    return _framed("denial", found.before) and not _framed("hollow_denial", found.sentence)


def of_another(found: Occurrence) -> bool:
    return not _FIRST_PERSON.search(found.words) and _framed("another", found.before)


def long_ago(found: Occurrence) -> bool:
    """A date counts only on the match's own side of a "but", and never for words in the present tense."""
    if _framed("used_to", found.before):
        return True
    lead = _TURN.split(found.before)[-1] + found.words.lstrip()
    clause = f"{lead.rstrip()}{_TURN.split(found.after)[0]} "
    return _framed("long_ago", clause) and not _framed("present", lead)


def ongoing(text: str) -> bool:
    return _framed("ongoing", text)


def _framed(frame: str, words: str) -> bool:
    return occurs(catalogue().frames[frame], words)
