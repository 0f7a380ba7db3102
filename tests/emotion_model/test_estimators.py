"""What both estimators promise."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from emotion_model.explain import explain
from emotion_model.reading import Reading, Scale


def read(estimator, text, scale=Scale.FELT):
    return estimator.read_many([text], scale)[0].reading


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("I am happy", "I am not happy"),
        ("I feel good", "I don't feel good"),
        ("i feel good", "i dont think i feel very good"),
        ("I'm not worried", "I'm worried"),
        ("I'm not sad, just happy", "I'm not happy, just sad"),
        ("I am really happy", "I am slightly happy"),
        ("I'm a bit upset", "I'm extremely upset"),
        ("The morning was awful but I feel great", "The morning was great but I feel awful"),
        ("I can't stop smiling", "I can't stop crying"),
        ("I couldn't be happier", "I could be happier, it is not good"),
        ("home again 😊", "home again 😭"),
        ("home again :)", "home again :("),
    ],
)
def test_wording_moves_valence_the_right_way(estimator, better, worse):
    assert read(estimator, better).valence > read(estimator, worse).valence


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "  ",
            "ok",
            "OK.",
            "yes",
            "asdf",
            "sdkjfh qweoiu",
            "42",
            "7/10",
            "seventy",
            "???",
            "\x00",
            "🦆",
        ),
        *(
            "Hoy no me siento bien",
            "Je suis très fatigué",
            "Mir geht es heute schlecht",
            "今日は悲しい",
            "мне грустно",
        ),
    ],
)
def test_too_little_or_another_language_is_unsure(estimator, text):
    reading = read(estimator, text)
    assert (reading.label, reading.uncertainty, reading.emotions) == ("unsure", 0.5, {})


@pytest.mark.parametrize(
    "text", ["sad", "tired", "not ok", "😢", "fine, I guess", "im so tierd and depresed"]
)
def test_a_short_or_mistyped_feeling_is_read(estimator, text):
    assert not read(estimator, text).unsure


def test_the_end_of_a_long_message_counts(estimator):
    opening = "I took the bus to the office and sorted the post. " * 30
    bright, dark = (
        read(estimator, opening + ending * 3).valence
        for ending in ("I feel wonderful and so happy. ", "I feel miserable and so lonely. ")
    )
    assert bright > dark + 0.1


def test_a_reading_does_not_depend_on_its_batch(estimator):
    texts = [
        "I feel calm today",
        "I feel awful today",
        "we won the cup",
        "Lonely again, as on every weekend.",
    ]
    together = [seen.reading.valence for seen in estimator.read_many(texts)]
    assert together == pytest.approx([read(estimator, text).valence for text in texts], abs=1e-3)


def test_the_reader_scale_is_narrower(estimator):
    text = "I feel utterly miserable"
    assert read(estimator, text).valence < read(estimator, text, Scale.EMOBANK).valence < 0.5


def test_explanation_marks_the_feeling_word(estimator):
    strongest = explain(estimator, "After lunch I felt miserable at my desk")[0]
    assert (strongest.word, strongest.index) == ("miserable", 4)
    assert strongest.valence < 0


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters(), max_size=60))
def test_any_text_gives_a_reading_that_can_be_stored(estimator, text):
    reading = read(estimator, text)
    assert all(0 <= value <= 1 for value in (reading.valence, reading.arousal, reading.dominance))
    assert Reading.from_json(reading.to_json()) == reading
