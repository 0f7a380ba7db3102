"""Which option a message picks."""

from collections.abc import Sequence

from dialogue import understanding
from dialogue.engine.cues import adult_by_age
from dialogue.script.steps import TALK, UNKNOWN, Choice, Option, YesNo
from dialogue.understanding import Intent, parse_choice, parse_choices, parse_yes_no
from dialogue.understanding.places import country_of
from dialogue.understanding.words import plain

_LONGEST_SENTENCE = 12


def named_exactly(text: str, options: Sequence[Option]) -> Option | None:
    said = plain(text)
    named = (option for option in options if said in map(plain, (option.label, *option.synonyms)))
    return next(named, None) if said else None


def picked(text: str, intent: Intent, choice: Choice, options: Sequence[Option]) -> list[Option] | None:
    """The options meant: none for "none of them", and None when it is unclear."""
    by_key = {option.key: option for option in options}
    if exact := named_exactly(text, options):
        return [exact]
    known = [understanding.Option(option.key, option.label, _names(option)) for option in options]
    if choice.several:
        keys = parse_choices(text, known)
        return None if keys is None else [by_key[key] for key in keys]
    key = _yes_or_no(text, choice, known) if isinstance(choice, YesNo) else parse_choice(text, known)
    # "Not really" and "I don't know" will do to decline an offer, but never to answer a safety question.
    declines = intent is Intent.NO or (intent is Intent.DONT_KNOW and choice.otherwise == TALK)
    if key is None and declines and choice.otherwise != UNKNOWN and choice.sets != "adult":
        refusals = ("no",) if intent is Intent.DONT_KNOW else ("no", *_answering_no(options))
        key = next((each for each in refusals if each in by_key), None)
    if key is None and choice.options_from == "countries":
        key = country_of(text)
    key = key or _by_contents(text, options)
    return None if key not in by_key or _is_off_the_scale(text, options) else [by_key[key]]


def put_off_with_a_reason(text: str, options: Sequence[Option]) -> Option | None:
    """ "Not now, I'm too tired". After a bare "no", the rest may be what they would rather talk about."""
    opening, _, reason = text.partition(",")
    option = named_exactly(opening, options) if reason and plain(opening) != "no" else None
    return option if option and option.key == "no" and len(text.split()) <= _LONGEST_SENTENCE else None


def _yes_or_no(text: str, choice: YesNo, known: Sequence[understanding.Option]) -> str | None:
    if {plain(text), plain(text).removeprefix("no ")} & set(map(plain, choice.also_no)):
        return "no"
    answer = adult_by_age(text) if choice.sets == "adult" else None
    if answer is None:
        answer = parse_yes_no(text, consent=choice.sets is not None)
    if answer is not None:
        return "yes" if answer else "no"
    # What is left is "the second one" and the like, and hedges, which must not pass for consent.
    return None if parse_yes_no(text) is not None else parse_choice(text, known)


def _answering_no(options: Sequence[Option]) -> list[str]:
    return [option.key for option in options if "no" in option.synonyms]


def _by_contents(text: str, options: Sequence[Option]) -> str | None:
    said = f" {plain(text)} "
    found = [
        (len(words), each.key)
        for each in options
        for words in map(plain, each.contains)
        if f" {words} " in said
    ]
    return max(found)[1] if found and len(text.split()) <= _LONGEST_SENTENCE else None


def _names(option: Option) -> tuple[str, ...]:
    return tuple(option.synonyms) if option.value is None else (*option.synonyms, str(option.value))


def _is_off_the_scale(text: str, options: Sequence[Option]) -> bool:
    """Where answers run from 0 to 3, "4" is a mistake and not the fourth of them."""
    values = {str(option.value) for option in options if option.value is not None}
    return bool(values) and plain(text).isdecimal() and plain(text) not in values
