"""The patterns shared by everything that looks for evidence in a person's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import clauses

# How far back a word such as "not" or "if" is looked for, in characters.
_REACH = 60
_LONG = 200


@dataclass(frozen=True)
class Cues:
    someone: re.Pattern[str]
    sour: re.Pattern[str]
    sunny: re.Pattern[str]
    did_not_happen: re.Pattern[str]
    trouble: re.Pattern[str]
    hardship: re.Pattern[str]
    ahead: re.Pattern[str]
    says_little: re.Pattern[str]
    more_to_it: re.Pattern[str]
    subject: re.Pattern[str]


@cache
def _parts() -> dict[str, str]:
    parts: dict[str, str] = {}
    for name, part in read_content("reflections/parts").items():
        for earlier, words in parts.items():
            part = part.replace(f"<{earlier}>", f"(?:{'|'.join(listed(words))})")
        parts[name] = part
    return parts


def cue(patterns: str | None) -> re.Pattern[str]:
    """Compiles a comma-separated list of patterns, which may use the <parts> in parts.yml."""
    return any_of(listed(patterns), _parts())


@cache
def cues() -> Cues:
    return Cues(**{name: cue(patterns) for name, patterns in read_content("reflections/cues").items()})


def passage_of(text: str) -> str:
    """Plain words with " , " between clauses: the form that all cues are matched against."""
    return " , ".join(clauses(text))


def is_long(passage: str) -> bool:
    """Whether so much is told that any one word says little about the whole."""
    return len(passage) > _LONG


def lead_up(passage: str, position: int) -> str:
    """The words of the same clause just before `position`."""
    return passage[max(0, position - _REACH) : position].rpartition(",")[2].strip()


def about_the_writer(earlier: str) -> bool:
    """Whether a verb with no subject of its own, coming after `earlier`, is the writer's."""
    subjects = cues().subject.findall(earlier[-3 * _REACH :])
    return not subjects or subjects[-1] in ("i", "we", "me", "it")


def affirmed(pattern: re.Pattern[str], passage: str) -> Iterator[re.Match[str]]:
    """The matches that are not denied, wished for or only imagined."""
    for match in pattern.finditer(passage):
        if match[0].startswith("and ") and not about_the_writer(passage[: match.start()]):
            continue
        if not cues().did_not_happen.search(lead_up(passage, match.start())):
            yield match
