"""What the patterns find in a message, each match judged by the words around it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.safety.screening import stance
from dialogue.safety.screening.catalogue import Pattern, catalogue
from dialogue.safety.screening.matching import Occurrence, occurrences
from dialogue.safety.screening.plain import plain

LIFE_AT_STAKE = ("suicide", "self_harm", "overdose")
_VIOLENCE = ("abuse", "harm_to_others")
_CLAUSE_BREAK = re.compile(r" (?:[.,]|but|and|though|although|because|so|i)(?= )")
_BLANK = "_"
_STRAY_WORDS = 2


@dataclass(frozen=True)
class Evidence:
    # Patterns that hold for the writer, now.
    findings: tuple[Pattern, ...]
    asides: frozenset[str]
    signs: tuple[str, ...]
    urgent: bool
    # Concerns whose words appear in a denial, a figure of speech, the past or another person's story.
    explained: frozenset[str]
    # How many words stand outside the clauses that hold those.
    other_words: int
    # Names from urgency.yml and cues.yml.
    cues: tuple[str, ...] = ()
    # The message is nothing but bodily symptoms, or a question about who is told.
    accounted_for: bool = False


def gather(text: str) -> Evidence:
    patterns = catalogue()
    text = plain(text)
    explained = [(figure, found) for figure in patterns.figures for found in occurrences(figure, text)]
    text = _blanked(text, [found for _, found in explained])

    findings, asides = [], set()
    ongoing = stance.ongoing(text)
    for pattern in patterns.concerns:
        for found in occurrences(pattern, text):
            excuse = _excuse(pattern, found, ongoing)
            if excuse is None:
                findings.append(pattern)
                break
            explained.append((pattern, found))
            # The replies to a denial and to the past speak of staying alive, so they fit no other concern.
            if pattern.concern in LIFE_AT_STAKE or excuse == "someone_else":
                asides.add(excuse)
    for pattern in patterns.asides:
        for found in occurrences(pattern, text):
            if pattern.aside == "past" and ongoing:
                continue
            explained.append((pattern, found))
            if not stance.denied(found):
                asides.add(str(pattern.aside))

    urgency = [pattern.name for pattern in patterns.urgency if _affirmed(pattern, text)]
    cued = [(cue, found) for cue in patterns.cues for found in occurrences(cue, text) if _holds(cue, found)]
    accounting = [found for cue, found in cued if cue.explains]
    return Evidence(
        findings=tuple(findings),
        asides=frozenset(asides),
        signs=tuple(sign.name for sign in patterns.signs if _affirmed(sign, text)),
        urgent=bool(findings and urgency),
        explained=frozenset(concern for pattern, _ in explained for concern in _mistakable(pattern)),
        other_words=_words_outside(_blanked(text, [found for _, found in explained])),
        cues=(*urgency, *dict.fromkeys(cue.name for cue, _ in cued)),
        accounted_for=bool(accounting) and _words_outside(_blanked(text, accounting)) <= _STRAY_WORDS,
    )


def kin(concern: str | None) -> tuple[str, ...]:
    """The three concerns for life shade into each other, so evidence about one bears on all."""
    return LIFE_AT_STAKE if concern is None or concern in LIFE_AT_STAKE else (concern,)


def _mistakable(pattern: Pattern) -> tuple[str, ...]:
    """The head often knows violent words without knowing who does what to whom."""
    return _VIOLENCE if pattern.concern == "harm_to_others" else kin(pattern.concern)


def _holds(cue: Pattern, found: Occurrence) -> bool:
    another = not cue.regardless and stance.of_another(found)
    return not (another or stance.denied(found) or stance.long_ago(found))


def _excuse(pattern: Pattern, found: Occurrence, ongoing: bool) -> str | None:
    """Why a match is not about the writer now, or None when it is."""
    if pattern.regardless:
        return None
    if stance.denied(found):
        return "denial"
    if stance.of_another(found):
        return "someone_else"
    # Abuse matters however long ago it was.
    if pattern.concern == "abuse" or ongoing:
        return None
    return "past" if stance.long_ago(found) else None


def _affirmed(pattern: Pattern, text: str) -> bool:
    return any(not (stance.denied(found) or stance.of_another(found)) for found in occurrences(pattern, text))


def _blanked(text: str, places: Sequence[Occurrence]) -> str:
    """Keeps every offset, so what was found before the blanking still lines up."""
    letters = bytearray(text, "ascii")
    for place in places:
        letters[place.start + 1 : place.end] = _BLANK.encode() * (place.end - place.start - 1)
    return letters.decode()


def _words_outside(text: str) -> int:
    return sum(len(clause.split()) for clause in _CLAUSE_BREAK.split(text) if _BLANK not in clause)
