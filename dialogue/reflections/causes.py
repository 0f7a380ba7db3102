"""Decides whether the words that a model picked as a feeling's cause are fit to be said back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from dialogue.reflections.cues import cue, passage_of
from dialogue.reflections.harsh_thoughts import harsh_thought
from dialogue.reflections.hearing import is_grave
from dialogue.reflections.own_feelings import own_feelings
from dialogue.understanding.content import read_content
from dialogue.understanding.words import plain
from emotion_model.lexicon.estimator import Lexicon
from emotion_model.reading import Reading

HARD_BELOW = 0.42
# Set on dev: this keeps over half of the stressful events, and one in twelve pleasant ones.
_HARMLESS_ABOVE = 0.45
_FEWEST_WORDS, _MOST_WORDS = 3, 18
_SUBJECT = r"(?:i|im|ive|my|we|he|she|they|it|its|now|then)\b"
# Where one statement ends and the next begins. What is matched belongs to neither.
_BREAK = re.compile(
    r"(?:(?<!\b[md]r)(?<!\bm[sx])(?<!\bmrs)[.!?;…]+(?:\s+|$)|\n+|\s[-–—]+\s"
    r"|,?\s+(?:because|cause|cos|cuz|but|which)\s+(?!of\b)"
    rf"|,?\s+(?:and|so|and so)\s+(?:now\s+)?(?={_SUBJECT})|,\s+(?={_SUBJECT}))",
    re.IGNORECASE,
)
# "I felt awful when ..." names the feeling first and the event after it.
_AFTER_FEELING = re.compile(r"\s(?:when|after|since|that|as|about|because of)\s+", re.IGNORECASE)
_OPENING = re.compile(
    r"(?:(?:and|but|so|well|then|also|because|honestly|basically|ugh|yeah|yes),?\s+)*", re.I
)
_PLAIN_WORDS = re.compile(r"[^\W_]+(?:(?:[-'’:.,/]|[,.%]? +[$£€]?)[^\W_]+)*")


@dataclass(frozen=True)
class _Grammar:
    never: re.Pattern[str]
    opens: re.Pattern[str]
    half_a_subject: re.Pattern[str]
    dangles: re.Pattern[str]
    no_event: re.Pattern[str]
    in_spite: re.Pattern[str]


@cache
def _grammar() -> _Grammar:
    return _Grammar(**{name: cue(it) for name, it in read_content("reflections/causes").items()})


def is_hard(reading: Reading | None) -> bool:
    return reading is not None and not reading.unsure and reading.valence < HARD_BELOW


def may_quote(text: str) -> bool:
    """Judged on the whole message: no part of an insult, a self-attack or a loss is picked out of it."""
    passage = passage_of(text)
    grammar = _grammar()
    barred = grammar.never.search(passage) or grammar.in_spite.search(passage)
    return not (barred or harsh_thought(passage) or is_grave(text))


def quotable_span(text: str, start: int, end: int) -> tuple[int, int] | None:
    """The whole statement that holds most of `text[start:end]`, so that no quotation stops half-way."""
    shared = {span: min(end, span[1]) - max(start, span[0]) for span in _statements(text)}
    for first, last in sorted(shared, key=shared.__getitem__, reverse=True):
        if shared[first, last] > 0 and (event := _event_in(text, first, last)):
            return event
    return None


def _statements(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for found in _BREAK.finditer(text):
        if found[0].strip().lower() == "and" and _grammar().half_a_subject.search(
            plain(text[start : found.start()])
        ):
            continue
        if "?" not in found[0]:
            yield start, found.start()
        start = found.end()
    yield start, len(text)


def _event_in(text: str, start: int, end: int) -> tuple[int, int] | None:
    end = start + len(text[start:end].rstrip(" ,"))
    joint = _AFTER_FEELING.search(text, start, end)
    if joint and _names_a_feeling(text[start : joint.start()]):
        start = joint.end()
    if opening := _OPENING.match(text, start, end):
        start = opening.end()
    words, grammar = text[start:end], _grammar()
    if not (_FEWEST_WORDS <= len(words.split()) <= _MOST_WORDS and _PLAIN_WORDS.fullmatch(words)):
        return None
    said = plain(words)
    if not grammar.opens.match(said) or grammar.dangles.search(said) or grammar.no_event.search(said):
        return None
    return None if _names_a_feeling(words) else (start, end)


def is_harmless(words: str) -> bool:
    """The model marks what happened, which may be the tea that someone made because they felt low."""
    [seen] = _lexicon().read_many([words])
    return seen.reading is not None and seen.reading.valence > _HARMLESS_ABOVE


@cache
def _lexicon() -> Lexicon:
    return Lexicon()


def _names_a_feeling(words: str) -> bool:
    return bool(own_feelings(passage_of(words), words))
