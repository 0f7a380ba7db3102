"""The versions of everything that shapes what a participant is told."""

import hashlib
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version

from dialogue.script.library import CONTENT, Script
from emotion_model.reader import MessageReader


def running_parts(script: Script, reader: MessageReader) -> dict[str, str]:
    return {"moodwell": _release(), "script": script.version, "wording": _wording(), **reader.versions}


def drift(frozen: Mapping[str, str], running: Mapping[str, str]) -> list[str]:
    """Each difference, in words."""
    return [
        f"{part} was {was} and is {running.get(part)}"
        for part, was in frozen.items()
        if running.get(part) != was
    ]


@cache
def _release() -> str:
    return version("moodwell")


@cache
def _wording() -> str:
    """Reflections, patterns and the screen's rules, which the script's version leaves out."""
    digest = hashlib.sha256()
    for path in sorted(CONTENT.rglob("*.yml")):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]
