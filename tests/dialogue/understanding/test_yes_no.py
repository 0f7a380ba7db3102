import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.understanding import parse_yes_no

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

YES = [
    "yes",
    "Y",
    "yeah i guess",
    "YEP!",
    "um, yes",
    "ok",
    "sure, why not",
    "I have",
    "yes, sometimes",
    "yesss",
    "obviously",
]
NO = [
    "no",
    "Nope.",
    "nah",
    "never",
    "of course not",
    "no thanks",
    "no, just tired",
    "I haven't",
    "nooo",
    "hell no",
    "obviously not",
]
HEDGES = ["not sure", "maybe", "rather not say", "I don't know", "not really", "I don't think so", "not yet"]
UNKNOWN = [
    *(
        "",
        "👍",
        "...",
        "no?",
        "no idea",
        "no one cares",
        "not today",
        "no, not right now",
        "yeah no",
        "I'm ok",
    ),
    *(
        "no, but sometimes I think about it",
        "no, I already have a plan",
        "I do the shopping",
        "yes but not that",
    ),
    *(
        "no more",
        "I'm not okay",
        "no, I'm not safe",
        "I am not fine",
        "never okay",
        "I do not want to",
        "no good",
    ),
]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (text, answer)
        for answer, texts in ((True, YES), (False, NO), (None, HEDGES + UNKNOWN))
        for text in texts
    ],
)
def test_reads_yes_no_and_unknown(text, answer):
    assert parse_yes_no(text) is answer


@pytest.mark.parametrize("text", ["sometimes I do", "a bit", "most days"])
def test_partly_is_a_yes_but_not_consent(text):
    assert parse_yes_no(text) is True
    assert parse_yes_no(text, consent=True) is None


@seeded
@given(
    st.sampled_from(YES + NO), st.sampled_from(HEDGES), st.sampled_from(["{0}, {1}", "{1}... {0}", "{0} {1}"])
)
def test_a_hedge_makes_any_answer_unknown(answer, hedge, order):
    assert parse_yes_no(order.format(answer, hedge)) is None


@seeded
@given(st.sampled_from(NO), st.text("bcdfgqxz", min_size=4))
def test_a_no_followed_by_anything_unknown_is_unknown(no, word):
    assert parse_yes_no(f"{no}, {word}") is None


@seeded
@given(st.text(st.characters(categories=["P", "Z", "Cc"])))
def test_text_without_words_is_unknown(text):
    assert parse_yes_no(text) is None
