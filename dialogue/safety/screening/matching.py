"""Where a pattern occurs in plain text, and the words around it.

No gap in a pattern and no look at its surroundings is unbounded, so time is linear in the text's length.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from dialogue.safety.screening.catalogue import Pattern

# In characters, on each side of an occurrence.
_REACH = 160


@dataclass(frozen=True)
class Occurrence:
    text: str
    # The offsets of the spaces on either side of the matched words.
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.text[self.start : self.end + 1]

    @property
    def before(self) -> str:
        """The sentence up to the match."""
        window = self.text[max(0, self.start - _REACH) : self.start + 1]
        return window[window.rfind(". ") + 1 :]

    @property
    def after(self) -> str:
        """The rest of the sentence."""
        rest, stop, _ = self.text[self.end : self.end + _REACH].partition(" . ")
        return rest + stop

    @property
    def sentence(self) -> str:
        return f"{self.before}{self.words.strip()}{self.after}"

    @property
    def nearby(self) -> str:
        return self.text[max(0, self.start - _REACH) : self.end + _REACH]


def occurrences(pattern: Pattern, text: str) -> Iterator[Occurrence]:
    position = 0
    while match := pattern.expression.search(text, position):
        found = Occurrence(text, match.start(), match.start() + len(match[0].rstrip()))
        position = max(found.end, found.start + 1)
        if pattern.given and not pattern.given.search(found.nearby):
            continue
        if not (pattern.unless and pattern.unless.search(found.sentence)):
            yield found


def occurs(pattern: Pattern, text: str) -> bool:
    return any(occurrences(pattern, text))
