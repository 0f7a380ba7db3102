import pytest

from data_merge.nrc import NRC_FILE
from emotion_model.lexicon.estimator import Lexicon
from emotion_model.lexicon.spelling import Speller
from emotion_model.lexicon.words import uses_of


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("I don't feel happy", True),
        ("never really been happy", True),
        ("Not today. Happy now", False),
        ("not tired, happy", False),
        ("not rich but happy", False),
        ("not only happy", False),
        ("no plans for the long weekend at home makes me happy", False),
    ],
)
def test_negation_has_a_scope(text, negated):
    assert next(use for use in uses_of(text) if use.word == "happy").negated is negated


@pytest.mark.parametrize(
    ("word", "form"),
    [("worries", "worry"), ("hated", "hate"), ("sobbing", "sob"), ("happiest", "happy"), ("hapy", None)],
)
def test_inflections_find_their_stem(word, form):
    assert Speller({"worry", "hate", "sob", "happy"}).listed_form(word) == form


def test_nrc_vad_can_stand_in(corpora, lexicon):
    texts = ["I am delighted", "I am not delighted"]
    glad, denied = (seen.reading for seen in Lexicon(corpora / NRC_FILE).read_many(texts))
    assert glad.valence > 0.6 and denied.valence < 0.4
    assert glad.version != lexicon.read_many(texts)[0].reading.version
