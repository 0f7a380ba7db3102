"""Placeholders such as `{thought}` and `{plan.what:brief}`.

They are filled in one pass, so braces in a person's own words are never expanded.
"""

import re
from collections.abc import Callable

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_.]*)(:brief)?\}")
BRIEF_LENGTH = 120

Lookup = Callable[[str], str | None]


def placeholders(template: str) -> list[str]:
    return [match[1] for match in PLACEHOLDER.finditer(template)]


def fill(template: str, lookup: Lookup) -> str | None:
    """The template without the lines that lack a value, or None if no line with a value is left."""
    lines = [line for line in template.split("\n") if all(map(lookup, placeholders(line)))]
    if placeholders(template) and not any(map(placeholders, lines)):
        return None
    return PLACEHOLDER.sub(lambda match: _shown(match, lookup), "\n".join(lines))


def _shown(match: re.Match[str], lookup: Lookup) -> str:
    value = lookup(match[1]) or ""
    return brief(value) if match[2] else value


def brief(text: str) -> str:
    """The text, or its opening up to the end of a sentence or word, fit to stand in quotes."""
    text = " ".join(text.split())
    if len(text) <= BRIEF_LENGTH:
        return text.rstrip(" .") or text
    opening = text[:BRIEF_LENGTH]
    sentences = re.match(r".{40,}[.!?](?= )", opening)
    return (sentences[0] if sentences else opening.rsplit(" ", 1)[0]).rstrip(" .,;:") + "…"
