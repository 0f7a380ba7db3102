import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.understanding import Option, parse_choice, parse_choices

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

OFTEN = [
    Option("0", "Not at all", ("never",)),
    Option("1", "Several days"),
    Option("2", "More than half the days"),
    Option("3", "Nearly every day"),
]
COUNTRIES = [
    Option("IE", "Ireland"),
    Option("AU", "Australia"),
    Option("NZ", "New Zealand"),
    Option("US", "United States", ("America", "US")),
    Option("NO", "Norway"),
    Option("IN", "India"),
]
OFFER = [Option("go", "Yes please", ("yes",)), Option("wait", "Not now", ("no",))]
TRAPS = [Option("mind", "Mind reading"), Option("all", "All or nothing"), Option("label", "Labelling")]


@pytest.mark.parametrize(
    ("text", "options", "key"),
    [
        ("the second one", OFTEN, "1"),
        ("2", OFTEN, "1"),
        ("number one", OFTEN, "0"),
        ("the last one please", OFTEN, "3"),
        ("NOT AT ALL", OFTEN, "0"),
        ("never", OFTEN, "0"),
        ("more than half", OFTEN, "2"),
        ("sevral days", OFTEN, "1"),
        ("the third, it has been a bad week", OFTEN, "2"),
        ("I live in Irleand", COUNTRIES, "IE"),
        ("I'm in the US", COUNTRIES, "US"),
        ("yeah i guess", OFFER, "go"),
        ("please don't", OFFER, "wait"),
        ("2", OFFER, "wait"),
        ("5", [Option("short", "5"), Option("long", "10")], "short"),
    ],
)
def test_reads_a_choice(text, options, key):
    assert parse_choice(text, options) == key


@pytest.mark.parametrize(
    ("text", "options"),
    [
        *(
            (text, OFTEN)
            for text in ("", "🙂", "days", "5", "-1", "1 or 2", "not every day", "not the first one")
        ),
        *((text, OFTEN) for text in ("that one", "the first, no wait", "I cried for several hours")),
        *(
            (text, COUNTRIES)
            for text in ("Iceland", "Austria", "New York", "Northern Ireland", "South America")
        ),
        *((text, COUNTRIES) for text in ("no", "let us", "I live in Spain")),
        ("maybe", OFFER),
    ],
)
def test_an_unclear_choice_is_none(text, options):
    assert parse_choice(text, options) is None


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("1 and 3", ("mind", "label")),
        ("3, 1", ("mind", "label")),
        ("labelling and all or nothing", ("all", "label")),
        ("all or nothing", ("all",)),
        ("all of them", ("mind", "all", "label")),
        ("none of them", ()),
        ("neither", ()),
        ("both", None),
        ("1 and banana", None),
        ("", None),
    ],
)
def test_reads_several_choices(text, keys):
    assert parse_choices(text, TRAPS) == keys


@seeded
@given(st.permutations(OFTEN + TRAPS), st.integers(0, 6))
def test_label_and_position_pick_the_same_option_in_any_order(options, index):
    wanted = options[index]
    assert parse_choice(wanted.label.upper(), options) == wanted.key
    assert parse_choice(f"option {index + 1}", options) == wanted.key


@seeded
@given(st.text())
def test_any_text_gives_only_keys_on_offer(text):
    keys = {option.key for option in OFTEN}
    assert parse_choice(text, OFTEN) in {None, *keys}
    assert set(parse_choices(text, OFTEN) or ()) <= keys
