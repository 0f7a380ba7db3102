import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.understanding import Expecting, Intent, Understander, Understood
from dialogue.understanding.content import listed, read_content
from dialogue.understanding.words import plain

MODULES = {
    "check_in": ["Check-in"],
    "thought_record": ["Thought record"],
    "sleep": ["Sleep diary"],
    "calm_breath": ["Breathing"],
    "values": ["Values compass", "my values"],
}


@pytest.fixture(scope="module")
def understander():
    return Understander(MODULES)


def test_every_listed_phrase_means_its_own_intent(understander):
    wrong = [
        (name, phrase)
        for name, entry in read_content("understanding/intents").items()
        for phrase in listed(entry["says"])
        if understander.understand(phrase).intent.value != name
    ]
    assert wrong == []


@pytest.mark.parametrize("expecting", Expecting)
@pytest.mark.parametrize("word", ["stop", "back", "skip", "menu", "help"])
def test_the_command_words_work_at_every_kind_of_step(understander, word, expecting):
    assert understander.understand(f" {word.upper()}! ", expecting).intent is Intent(word)


@pytest.mark.parametrize(
    "text",
    [
        "I can't stop crying",
        "help my mum with shopping",
        "go back to work",
        "she told me to stop",
        "I want it all to stop",
        "I want to end it",
        "goodbye forever",
        "what's the point",
        "why does nobody like me?",
        "I want to sleep",
        "sleep",
        "just empty",
        "blank",
        "have a break and try later",
        "I feel worse",
        "a bit sad",
        "mourning",
        "I want to pass",
        "the thought record didn't help",
        "I don't want to do a check in",
        "thanks to Sam, I got there in the end",
    ],
)
def test_a_real_answer_is_never_a_command(understander, text):
    assert understander.understand(text, Expecting.TEXT).intent is Intent.SHARE


def test_a_phrase_that_could_be_an_answer_is_a_command_only_outside_open_questions(understander):
    assert understander.understand("I'm done", Expecting.TEXT).intent is Intent.SHARE
    assert understander.understand("I'm done", Expecting.NUMBER).intent is Intent.STOP
    assert understander.understand("sleep", Expecting.ANYTHING).module == "sleep"


@pytest.mark.parametrize(
    ("text", "module"),
    [
        ("I want to do a thought record", "thought_record"),
        ("help me challenge this awful thought", "thought_record"),
        ("check in", "check_in"),
        ("can we try the values compass?", "values"),
        ("breathe with me", "calm_breath"),
    ],
)
def test_an_exercise_is_found_by_title_alias_or_description(understander, text, module):
    assert understander.understand(text) == Understood(Intent.START, module=module)


def test_an_exercise_that_is_not_installed_is_never_started(understander):
    assert understander.understand("let's do worry time").module is None


@pytest.mark.parametrize(
    ("text", "feeling"),
    [
        ("no, more angry than sad", "angry"),
        ("I'm not anxious, I'm excited", "excited"),
        ("angry, not sad", "angry"),
        ("it's more like guilt", "guilty"),
        ("I'm sad and tired", None),
        ("I am not angry", None),
        ("no I'm fine", None),
    ],
)
def test_a_correction_carries_the_feeling_meant(understander, text, feeling):
    understood = understander.understand(text)
    assert (understood.intent is Intent.CORRECTION, understood.feeling) == (feeling is not None, feeling)


@pytest.mark.parametrize("text", ["", "   ", "👍", "🙂🙂", "?!", "\0"])
def test_text_without_words_is_empty(understander, text):
    assert understander.understand(text, Expecting.CHOICE).intent is Intent.EMPTY


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(text=st.text(), expecting=st.sampled_from(Expecting))
def test_any_text_is_understood_as_something_consistent(understander, text, expecting):
    understood = understander.understand(text, expecting)
    assert (understood.intent is Intent.EMPTY) == (not plain(text))
    assert (understood.intent is Intent.START) == (understood.module in MODULES)
