"""Reads what is particular to speech: its commands, its sound-alikes and its unfinished sentences."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache

from dialogue.understanding.content import any_of, listed, read_content
from dialogue.understanding.words import plain, words


class SpokenCommand(str, Enum):
    REPEAT = "repeat"
    SLOWER = "slower"
    FASTER = "faster"
    CHOICES = "choices"
    READ_BACK = "read_back"
    TAKE_BACK = "take_back"
    WAIT = "wait"
    STOP_LISTENING = "stop_listening"


@dataclass(frozen=True)
class _Words:
    padding: re.Pattern[str]
    commands: dict[str, SpokenCommand]
    also_expected: frozenset[str]
    meant: dict[str, str]
    unfinished: frozenset[str]


@cache
def _words() -> _Words:
    content = read_content("understanding/spoken")
    commands = content["commands"].items()
    return _Words(
        any_of(listed(content["padding"])),
        {plain(phrase): SpokenCommand(name) for name, phrases in commands for phrase in listed(phrases)},
        frozenset(listed(content["also_expected"])),
        {heard: meant for meant, alikes in content["sounds_like"].items() for heard in listed(alikes)},
        frozenset(listed(content["unfinished"])),
    )


def spoken_command(text: str) -> SpokenCommand | None:
    return _words().commands.get(" ".join(_words().padding.sub(" ", plain(text)).split()))


def is_any_command(text: str) -> bool:
    return plain(text) in _words().also_expected or spoken_command(text) is not None


def sound_alike(text: str) -> str | None:
    return _words().meant.get(plain(text))


def trails_off(text: str) -> bool:
    return any(word in _words().unfinished for word in words(text)[-1:])
