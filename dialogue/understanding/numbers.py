"""Reads a rating as people give it: "about 70", "seventy", "7/10", "6 or 7"."""

import math
import re
from dataclasses import dataclass
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import fold, plain, words

_LONGEST_ANSWER = 400
_NUMBER = r"(?:(?<![\w.-])-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)"
_RATING = re.compile(
    rf"(?P<first>{_NUMBER})(?:\s*%?\s*(?:-|–|to|or|and|,? ?maybe|or maybe)\s*(?P<second>{_NUMBER}))?"
    rf"(?:\s*(?P<percent>%|per ?cent)|\s*(?:/|out ?of|outta|of)\s*(?:a )?(?P<whole>{_NUMBER}))?"
)
_CLAUSE_END = re.compile(r"[.,;!?()\n]|\b(?:because|but|since|as|cos|though)\b")
# Two guesses further apart than this share of the scale are not one answer.
_WIDEST_GUESS = 0.25


@dataclass(frozen=True)
class _Words:
    values: dict[str, int]
    spoken: re.Pattern[str]
    not_the_answer: re.Pattern[str]
    inexact: re.Pattern[str]
    around: frozenset[str]
    places: dict[str, float]


@cache
def _words() -> _Words:
    content = read_content("understanding/numbers")
    values = {word: value for value, spellings in content["values"].items() for word in listed(spellings)}
    tens = "|".join(word for word, value in values.items() if 20 <= value < 100)
    units = "|".join(word for word, value in values.items() if 0 < value < 10)
    return _Words(
        values,
        re.compile(rf"\b(?:(?:(?:a|one) )?(hundred)|({tens})[ -]?({units})|({'|'.join(values)}))(?:ish)?\b"),
        any_of(listed(content["not_the_answer"]), {"n": r"\d+%?"}),
        any_of(listed(content["inexact"])),
        frozenset(listed(content["around"])),
        {phrase: place for place, phrases in content["places"].items() for phrase in listed(phrases)},
    )


def parse_number(text: str, low: int, high: int) -> int | None:
    """The whole number meant, or None when the answer is unclear or outside `low` to `high`."""
    if len(text) > _LONGEST_ANSWER:
        return None
    digits = _in_digits(text, high)
    ratings = list(_RATING.finditer(digits))
    if not ratings:
        return _place_on_scale(text, low, high)
    values = {_value(rating, low, high) for rating in ratings}
    if len(values) > 1 or not _stands_as_rating(digits, ratings[0]):
        return None
    return values.pop()


def _in_digits(text: str, high: int) -> str:
    known = _words()
    text = re.sub(r"\b(?:fifty[ -]fifty|50[/ -]50)\b", "50%", fold(text).replace("−", "-"))
    text = known.not_the_answer.sub(" ", text)
    text = known.spoken.sub(lambda match: str(sum(known.values[w] for w in match.groups() if w)), text)
    text = known.not_the_answer.sub(" ", text)
    text = re.sub(r"\b(?:minus|negative) (?=\d)", "-", text)
    text = re.sub(r"(?<=\d)(?: point |,(?=5\b))(?=\d)", ".", text)
    text = re.sub(r"(?<=\d) (?:and )?a half\b|(?<=\d) 1⁄2", ".5", text)
    return re.sub(rf"\b(?:on a scale (?:of|from) )\d+ ?(?:to|-) ?{high}\b", " ", text)


def _value(rating: re.Match[str], low: int, high: int) -> int | None:
    guesses = [float(guess) for guess in rating.group("first", "second") if guess]
    whole = 100.0 if rating["percent"] else float(rating["whole"] or high)
    if whole != high:
        if whole <= 0:
            return None
        guesses = [low + guess / whole * (high - low) for guess in guesses]
    if min(guesses) < low or max(guesses) > high:
        return None
    if max(guesses) - min(guesses) > max(1, (high - low) * _WIDEST_GUESS):
        return None
    return math.floor(sum(guesses) / len(guesses) + 0.5)


def _stands_as_rating(text: str, rating: re.Match[str]) -> bool:
    """False for a number that is only part of a story, as in "my son is 7"."""
    before = _CLAUSE_END.split(text[: rating.start()])[-1]
    after = _CLAUSE_END.split(text[rating.end() :])[0]
    if _words().inexact.search(plain(before)):
        return False
    # One other word may name what is rated or counted: "anxious 80", "7 hours".
    return sum(word not in _words().around for word in words(f"{before} {after}")) <= 1


def _place_on_scale(text: str, low: int, high: int) -> int | None:
    known = _words()
    place = known.places.get(plain(text))
    if place is None:
        place = known.places.get(" ".join(word for word in words(text) if word not in known.around))
    return None if place is None else math.floor(low + place * (high - low) + 0.5)
