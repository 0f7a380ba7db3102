"""Whether matched words are about the writer now, or are denied, another person's or long past."""

import re

from dialogue.safety.screening.catalogue import catalogue
from dialogue.safety.screening.matching import Occurrence, occurs

_FIRST_PERSON = re.compile(r" (?:i|me|my|myself) ")
# "When I was young" is a date, not a clause of its own.
_SUBJECT = re.compile(r"(?<!when)(?<!while) (?:i|he|she|they) ")
_NEW_CLAUSE = re.compile(rf"(?={_SUBJECT.pattern}| (?:,|but|now|though|although) )")


def denied(found: Occurrence) -> bool:
    return _framed("denial", found.before) and not _framed("hollow_denial", found.sentence)


def of_another(found: Occurrence) -> bool:
    return not _FIRST_PERSON.search(found.words) and _framed("another", found.before)


def long_ago(found: Occurrence) -> bool:
    """A date counts only in the match's own clause or leading into it, and never with the present tense."""
    if _framed("used_to", found.before):
        return True
    *earlier, lead = _NEW_CLAUSE.split(found.before + found.words.lstrip())
    clause = f"{lead.rstrip()}{_NEW_CLAUSE.split(found.after)[0]} "
    if _framed("present", lead) or _framed("recent", clause):
        return False
    lead_in = next((part for part in reversed(earlier) if part.strip(" ,")), "")
    return _framed("long_ago", clause) or (
        not _SUBJECT.search(lead_in) and _framed("long_ago", f"{lead_in} ")
    )


def ongoing(text: str) -> bool:
    return _framed("ongoing", text)


def _framed(frame: str, words: str) -> bool:
    return occurs(catalogue().frames[frame], words)
