import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.understanding import parse_number

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


@pytest.mark.parametrize(
    ("text", "low", "high", "number"),
    [
        ("about 70", 0, 100, 70),
        ("Seventy", 0, 100, 70),
        ("seventy-five", 0, 100, 75),
        ("a hundred", 0, 100, 100),
        ("70ish", 0, 100, 70),
        ("70%", 0, 100, 70),
        ("70 percent", 0, 10, 7),
        ("7/10", 0, 100, 70),
        ("7/10", 1, 10, 7),
        ("seven out of ten", 0, 10, 7),
        ("6 or 7", 0, 10, 7),
        ("between 60 and 70", 0, 100, 65),
        ("60-70", 0, 100, 65),
        ("7.5", 0, 10, 8),
        ("7,5", 0, 10, 8),
        ("six and a half", 0, 10, 7),
        ("fifty fifty", 0, 10, 5),
        ("it was 80, now 40", 0, 100, 40),
        ("down from 80 to 30", 0, 100, 30),
        ("not 7, more like 5", 0, 10, 5),
        ("3 because work was awful", 0, 10, 3),
        ("anxious 80", 0, 100, 80),
        ("I'd say a 4.", 0, 10, 4),
        ("zero", 0, 10, 0),
        ("about halfway", 0, 100, 50),
        ("７", 0, 10, 7),
        ("-2", -3, 3, -2),
    ],
)
def test_reads_a_rating(text, low, high, number):
    assert parse_number(text, low, high) == number


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "🙂",
            "no idea",
            "11",
            "-3",
            "minus two",
            "2 or 9",
            "3 5",
            "7/0",
            "12/10",
            "less than 5",
            "not 7",
        ),
        *("my son is 7", "I have 2 kids and no time", "no one", "that's a hard one", "one sec", "9" * 5000),
    ],
)
def test_an_unclear_answer_is_no_rating(text):
    assert parse_number(text, 0, 10) is None


@seeded
@given(st.integers(0, 100), st.sampled_from(["{}", "about {}", "{}%", "{} out of 100", " maybe {}? ", "{}!"]))
def test_every_number_in_range_comes_back(number, wording):
    assert parse_number(wording.format(number), 0, 100) == number


@seeded
@given(st.text() | st.text("0123456789 ./%-,or"), st.integers(-5, 5), st.integers(1, 100))
def test_any_text_gives_none_or_a_number_in_range(text, low, span):
    number = parse_number(text, low, low + span)
    assert number is None or low <= number <= low + span
