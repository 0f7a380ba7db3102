import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.reflections import may_quote, quotable_span

WORDS = ("I", "my", "boss", "left", "because", "and", "when", "sad", "the", "é", *",.?\n")


def quoted(text, picked):
    start = text.index(picked)
    span = quotable_span(text, start, start + len(picked))
    return text[slice(*span)] if span and may_quote(text) else None


@pytest.mark.parametrize(
    ("text", "picked", "expected"),
    [
        (
            "I'm upset because my sister forgot my birthday.",
            "sister forgot my",
            "my sister forgot my birthday",
        ),
        ("I felt so ashamed when I dropped the tray", "I dropped", "I dropped the tray"),
        (
            "My friend didn't come to the party and I'm sad",
            "come to the",
            "My friend didn't come to the party",
        ),
        ("Ugh, Dr. Rao cancelled. The clinic lost my file!", "lost", "The clinic lost my file"),
        ("I was sad when my sister and I argued and I left", "argued", "my sister and I argued"),
        ("Had a row with Dr. Rao, I'm still shaking", "row", "Had a row with Dr. Rao"),
        ("My boss, who is new, changed my shifts", "changed", "My boss, who is new, changed my shifts"),
    ],
)
def test_a_span_grows_to_the_whole_statement_and_keeps_its_negation(text, picked, expected):
    assert quoted(text, picked) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I feel really sad today",
        "it happened again",
        "Did my boss see the email?",
        "I went to the",
        "tired, flat, sore",
        "He told me I was never going to manage",
        "She called me selfish in front of the kids",
        "My dad shoved me",
        "The fucking bus was late",
        "I think my friends are avoiding me",
        "My boss said “get out",
        "My boss sent <b>this</b> to everyone",
        "My neighbour parked " + "very " * 20 + "badly",
    ],
)
def test_feelings_fragments_beliefs_and_cruel_words_are_not_quoted(text):
    assert quoted(text, text) is None


@given(st.lists(st.sampled_from(WORDS)), st.data())
def test_a_quotation_never_begins_or_ends_inside_a_word(words, data):
    text = " ".join(words)
    start, end = (data.draw(st.integers(0, len(text) + 5)) for _ in range(2))
    if span := quotable_span(text, start, end):
        assert f" {text[slice(*span)]} " in f" {text} "
