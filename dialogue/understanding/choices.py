"""Reads which of several options a person picked: by name, part of a name, number or position."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import clauses, fold, is_slip, plain, stem
from dialogue.understanding.yes_no import parse_yes_no

_LONGEST_ANSWER = 400


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    synonyms: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [name for written in (self.label, *self.synonyms) if (name := plain(written))]


@dataclass(frozen=True)
class _Words:
    numbers: dict[str, int]
    positions: dict[str, int]
    around: frozenset[str]
    negations: frozenset[str]
    reason: re.Pattern[str]
    second_thoughts: re.Pattern[str]
    joiner: re.Pattern[str]
    none: re.Pattern[str]
    both: re.Pattern[str]
    every: re.Pattern[str]


@cache
def _words() -> _Words:
    content = read_content("understanding/choices")
    values = read_content("understanding/numbers")["values"]
    return _Words(
        numbers={word: value for value, spellings in values.items() for word in listed(spellings)},
        positions={
            word: at for at, spellings in content.pop("positions").items() for word in listed(spellings)
        },
        around=frozenset(listed(content.pop("around"))),
        negations=frozenset(listed(content.pop("negations"))),
        **{name: any_of(listed(patterns)) for name, patterns in content.items()},
    )


def parse_choice(text: str, options: Sequence[Option]) -> str | None:
    """The key of the one option meant, or None when that is unclear."""
    if len(text) > _LONGEST_ANSWER or re.match(r"\s*-\d", text):
        return None
    for option in options:
        if text.strip() and fold(text).strip() == fold(option.label):
            return option.key
    said = plain(text)
    if not said:
        return None
    if key := _named(said, options):
        return key
    by_answer = {answer: _named(word, options) for answer, word in ((True, "yes"), (False, "no"))}
    answer = parse_yes_no(text)
    if picked := _picked(said, options) or _picked_in_a_clause(text, options):
        # "Please don't" shares a word with "Yes please", and must not pick it.
        if picked in by_answer.values() and picked != _by_position(said.split(), options):
            return None if answer is None else by_answer[answer]
        return picked
    return None if answer is None else by_answer[answer]


def parse_choices(text: str, options: Sequence[Option]) -> tuple[str, ...] | None:
    """The keys of all the options meant: empty for "none of them", None when unclear."""
    if len(text) > _LONGEST_ANSWER:
        return None
    known, said = _words(), plain(text)
    if key := _named(said, options):
        return (key,)
    bare = " ".join(word for word in said.split() if word not in known.around)
    if known.none.fullmatch(bare) or parse_yes_no(text) is False:
        return ()
    if known.every.fullmatch(bare) or (known.both.fullmatch(bare) and len(options) == 2):
        return tuple(option.key for option in options)
    if key := _picked(said, options):
        return (key,)
    listing = re.sub(r"[&+/]|(?<=\d) (?=\d)", ",", text)
    parts = [part.strip() for clause in clauses(listing) for part in known.joiner.split(clause)]
    keys = [parse_choice(part, options) for part in parts if not _is_padding(part)]
    if not keys or None in keys:
        return None
    return tuple(option.key for option in options if option.key in keys)


def _named(said: str, options: Sequence[Option]) -> str | None:
    keys = [option.key for option in options if said in option.names]
    return keys[0] if len(keys) == 1 else None


def _is_padding(said: str) -> bool:
    return all(word in _words().around and word != "one" for word in said.split())


def _picked_in_a_clause(text: str, options: Sequence[Option]) -> str | None:
    """An answer with a remark after it: "the second one, it sounds easier"."""
    known = _words()
    parts = [part for clause in clauses(text) for part in known.reason.split(clause) if not _is_padding(part)]
    if len(parts) < 2 or known.second_thoughts.search(" ".join(parts[1:])):
        return None
    first, *others = (_named(part.strip(), options) or _picked(part, options) for part in parts)
    return first if all(other in (None, first) for other in others) else None


def _picked(said: str, options: Sequence[Option]) -> str | None:
    typed = said.split()
    return _by_position(typed, options) or _by_words(typed, options)


def _by_position(typed: list[str], options: Sequence[Option]) -> str | None:
    known = _words()
    telling = [word for word in typed if word not in known.around]
    if not telling and re.search(r"^one\b|(?:number|option) one\b", " ".join(typed)):
        telling = ["one"]
    if len(telling) != 1:
        return None
    word = telling[0]
    if word == "middle" and len(options) % 2:
        return options[len(options) // 2].key
    number = int(word) if word.isdecimal() else known.numbers.get(word)
    if number is not None and (key := _named(str(number), options)):
        return key
    position = known.positions.get(word, number)
    if not position or abs(position) > len(options):
        return None
    return options[position - 1 if position > 0 else position].key


def _by_words(typed: list[str], options: Sequence[Option]) -> str | None:
    """The one option whose name accounts for every telling word. A whole name beats part of one."""
    known = _words()
    whole: set[str] = set()
    partial: set[str] = set()
    for option in options:
        for name in map(str.split, option.names):
            if known.negations.intersection(name) - set(typed):
                continue
            shared = [word for word in typed if any(_same(word, part) for part in name)]
            if any(word not in shared and word not in known.around for word in typed):
                continue
            # "The US" is a name, though "us" alone is not.
            titled = f" the {' '.join(name)} " in f" {' '.join(typed)} "
            if not titled and all(word in known.around or word in known.negations for word in shared):
                continue
            is_whole = all(any(_same(word, part) for word in shared) for part in name)
            (whole if is_whole else partial).add(option.key)
    keys = whole or partial
    return keys.pop() if len(keys) == 1 else None


def _same(typed: str, meant: str) -> bool:
    return typed == meant or (len(meant) > 3 and stem(typed) == stem(meant)) or is_slip(typed, meant)
