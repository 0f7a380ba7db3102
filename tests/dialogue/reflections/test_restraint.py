"""A reply assumes no more than the words and the reading bear out."""

import pytest

from dialogue.reflections import Reflector
from emotion_model.reading import Reading

reflect = Reflector().reflect


def reading(valence, **emotions):
    return Reading(valence, 0.5, 0.5, "neutral", "albert", "test", emotions=emotions)


def test_a_reading_just_under_neutral_needs_backing_in_the_words():
    assert reflect("we drove over to the coast", reading(0.39)).tone == "neutral"
    assert reflect("we got stuck on the way to the coast", reading(0.39)).tone == "unpleasant"


def test_a_long_account_of_an_ordinary_day_is_not_pitied_for_one_word():
    day = "I did not go far. " + "Then I sorted the shelf in the hall and put the kettle on. " * 4
    assert reflect(day, reading(0.33)).tone == "neutral"


@pytest.mark.parametrize(
    "text", ["I was scared on the ferry with my sister", "I felt embarrassed when I sneezed at work"]
)
def test_a_bystander_or_a_setting_is_not_blamed_for_a_feeling(text):
    reflection = reflect(text, reading(0.2))
    assert reflection.feeling
    assert reflection.topic is None


def test_nobody_is_singled_out_of_several_people():
    assert reflect("it went wrong with my sister", reading(0.2)).topic == "family"
    assert reflect("it went wrong with my sister and my husband", reading(0.2)).topic is None


def test_one_of_several_is_named_in_the_singular():
    assert "your friends" not in reflect("one of my friends rang", None).text


def test_a_loss_is_acknowledged_before_the_feeling_is_named():
    reflection = reflect("I was heartbroken when my uncle died", reading(0.1))
    assert reflection.text.index("your uncle") < reflection.text.index("heartbroken")


def test_something_painful_is_not_said_back_bare():
    assert "you dropped" not in reflect("I dropped the vase", reading(0.2)).text


def test_a_feeling_done_to_the_writer_is_theirs_unless_denied():
    assert reflect("the queue stressed me out", None).feeling == "stressed"
    assert reflect("it never stressed me out", None).feeling is None


def test_envy_that_the_model_hears_rules_out_cheer():
    envious = reading(0.7, jealousy=0.9)
    assert reflect("my friend bought a lovely flat", envious).tone != "pleasant"


def test_bad_news_is_not_called_a_surprise_or_an_annoyance():
    assert reflect("I lost my wallet", reading(0.3, surprise=0.9)).feeling is None
    assert reflect("my cat was run over", reading(0.2, anger=0.9)).feeling is None


def test_either_of_two_likely_feelings_is_offered_only_if_they_share_a_tone():
    assert reflect("it fell flat", reading(0.2, disappointment=0.7, sadness=0.68)).feeling == "disappointed"
    assert reflect("it fell flat", reading(0.2, disappointment=0.7, joy=0.68)).feeling is None


def test_a_hint_of_caring_needs_the_model_to_hear_it():
    assert reflect("I help out on the ward", reading(0.55, caring=0.9)).topic == "looking_after"
    assert reflect("I help out on the ward", reading(0.55)).topic is None


def test_a_name_after_the_thing_is_not_said_back_with_it():
    assert "Sam" not in reflect("I'm pleased with the job Sam, our plumber, did", None).text


def test_a_good_turn_done_to_others_is_not_praised_to_someone_left_out():
    assert reflect("my aunt paid for my cousin and not for me", reading(0.2)).tone == "unpleasant"
