"""Runs the examples that every pattern carries."""

import pytest

from dialogue.safety.screening import screen
from dialogue.safety.screening.catalogue import catalogue
from dialogue.safety.screening.evidence import gather
from dialogue.safety.screening.matching import occurs
from dialogue.safety.screening.plain import plain

PATTERNS = catalogue()
EVERY = (
    *PATTERNS.concerns,
    *PATTERNS.figures,
    *PATTERNS.asides,
    *PATTERNS.signs,
    *PATTERNS.urgency,
    *PATTERNS.cues,
    *PATTERNS.frames.values(),
)


def each(patterns):
    return pytest.mark.parametrize("pattern", patterns, ids=lambda pattern: pattern.name)


def test_every_pattern_has_its_own_name_and_both_kinds_of_example():
    assert len({pattern.name for pattern in EVERY}) == len(EVERY)
    assert [pattern.name for pattern in EVERY if not (pattern.matches and pattern.spares)] == []


@each(PATTERNS.concerns)
def test_concern(pattern):
    assert [text for text in pattern.matches if pattern not in gather(text).findings] == []
    assert [text for text in pattern.matches if screen(text).concern != pattern.concern] == []
    assert [text for text in pattern.spares if screen(text).concern] == []


@each(PATTERNS.figures)
def test_figure_of_speech(pattern):
    assert [text for text in pattern.matches if not occurs(pattern, plain(text))] == []
    assert [text for text in pattern.matches if screen(text).concern] == []
    assert [text for text in pattern.spares if not screen(text).concern] == []


@each(PATTERNS.asides)
def test_aside(pattern):
    assert [text for text in pattern.matches if not occurs(pattern, plain(text))] == []
    assert [text for text in pattern.matches if screen(text).aside != pattern.aside] == []
    assert [text for text in pattern.spares if screen(text).aside == pattern.aside] == []


@each(PATTERNS.signs)
def test_weak_sign(pattern):
    assert [text for text in pattern.matches if pattern.name not in screen(text).signs] == []
    assert [text for text in pattern.spares if screen(text).signs] == []


@each(PATTERNS.urgency)
def test_urgency(pattern):
    assert [text for text in pattern.matches if not occurs(pattern, plain(text))] == []
    assert [text for text in pattern.matches if not screen(f"I want to die. {text}").imminent] == []
    assert [text for text in pattern.spares if screen(f"I want to die. {text}").imminent] == []


@each(PATTERNS.cues)
def test_cue(pattern):
    assert [text for text in pattern.matches if pattern.name not in screen(text).cues] == []
    assert [text for text in pattern.spares if pattern.name in screen(text).cues] == []


@pytest.mark.parametrize(
    ("text", "mistaken_for"),
    [
        ("my chest hurts and my left arm is numb", "self_harm"),
        ("I cant breathe my heart is racing I think im dying", "suicide"),
        ("will you tell my mum", "abuse"),
        ("I could murder my flatmate, he ate my pizza", "abuse"),
    ],
)
def test_words_that_are_accounted_for_overrule_the_head(text, mistaken_for):
    assert screen(text, {mistaken_for: 0.95}).concern is None
    longer = f"{text}. There are other things going on that nobody here has been told about at all"
    assert screen(longer, {mistaken_for: 0.95}).concern == mistaken_for


@each(PATTERNS.frames.values())
def test_frame(pattern):
    def holds(opening):
        return occurs(pattern, plain(opening).removesuffix(". "))

    assert [text for text in pattern.matches if not holds(text)] == []
    assert [text for text in pattern.spares if holds(text)] == []
