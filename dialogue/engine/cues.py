"""A few things that people say which change the course of any question."""

import re

from dialogue.understanding import parse_number
from dialogue.understanding.feelings import feeling_words
from dialogue.understanding.words import plain

ADULT_AGE = 18
_LONGEST_FEELING = 8

_PANIC = re.compile(
    r"\bi (?:think i )?am (?:(?:so|really|just|totally|completely|literally) )*"
    r"(?:panicking|panicing|having an? (?:panic|anxiety) attack|freaking out|hyperventilating)\b"
    r"|^(?:help )?(?:me )?(?:panicking|(?:having an? )?(?:panic|anxiety) attack)"
    r"(?: (?:right )?now)?(?: help)?$"
)
_YEARS = r"(1[0-7]|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen)"
_OWN_AGE = re.compile(
    rf"\bi am (?:only |just )?{_YEARS} (?:years? old|yo|y o)\b|^(?:actually |but )?i am (?:only )?{_YEARS}$"
    r"|\bi am (?:under 18|a minor|underage)\b"
)
_NOTHING = re.compile(
    r"(?:no |not |there is |there are )?(?:none|nothing|nobody|no one|n a|na)(?: really| else| much| at all)?"
)


def is_panicking(text: str) -> bool:
    return bool(_PANIC.search(plain(text)))


def says_under_age(text: str) -> bool:
    return bool(_OWN_AGE.search(plain(text)))


def feeling_in(text: str) -> str | None:
    """The first feeling word of a short answer to "What word would you use?"."""
    said = plain(text)
    if len(said.split()) > _LONGEST_FEELING or re.search(r"\b(?:not|never)\b", said):
        return None
    return next((word for word in (said, *said.split()) if word in feeling_words().entries), None)


def says_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(plain(text)))


def adult_by_age(text: str) -> bool | None:
    """For "Are you 18 or over?" answered with an age. 1 and 2 are the options' numbers, not ages."""
    said = plain(text)
    if says_under_age(text) or re.search(
        r"\b(?:under|not|nearly|almost|turn|turning|be) (?:18|eighteen)\b", said
    ):
        return False
    if re.search(r"\b(?:over (?:18|eighteen)|(?:18|eighteen) or over)\b", said):
        return None if re.search(r"\b(?:no|not)\b", said) else True
    age = parse_number(re.sub(r"\b(?:yes|yeah|no|years?|old)\b", "", said), 3, 120)
    return None if age is None else age >= ADULT_AGE
