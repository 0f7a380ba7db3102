from datetime import timedelta, timezone

import pytest

from bot.mood.points import Source

BAD_DAY = "My manager shouted at me in front of everyone and I felt humiliated"


def test_ratings_and_words_are_stored_as_separate_entries(person):
    person.say("check in", "about three", "7/10", "skip", BAD_DAY)
    rating, written = person.stored.mood()
    assert (rating.source, rating.valence, rating.arousal, rating.dominance) == (
        Source.SELF_RATING,
        0.3,
        0.7,
        None,
    )
    assert (written.source, written.text, written.step) == (Source.INFERRED, BAD_DAY, "check_in.past")
    assert written.reading == person.reply.emotion and written.valence < 0.5


def test_it_closes_with_a_summary_in_the_persons_words_and_one_offer(person):
    person.check_in(BAD_DAY, "sad and tired", "I am dreading Monday", rating=2)
    assert all(words in person.text for words in (BAD_DAY, "sad and tired", "2 out of 10"))
    assert person.step == "suggestion.offer"
    assert person.record("check_in").finished
    assert person.say("not now").step.startswith("talk.")


def test_an_entry_keeps_the_day_it_was_written_on_after_a_change_of_zone(person):
    person.say(BAD_DAY)
    person.now = person.now.astimezone(timezone(timedelta(hours=-7)))
    person.say("stop", "I am upset that the flight was so late")
    first, second = (point.to_json()["at"] for point in person.stored.mood())
    assert first.startswith("2024-06-03T01:37") and first.endswith("+02:00")
    assert second.startswith("2024-06-02T16:37") and second.endswith("-07:00")


def test_an_unsure_reading_stays_out_of_the_trend(person):
    person.check_in("asdf", "ok", "Morgen gehe ich wieder zur Arbeit und danach einkaufen")
    assert [point.valence for point in person.stored.mood() if point.source is not Source.SELF_RATING] == [
        None
    ]
    assert person.record("check_in").answers["present"] == "ok"


def test_a_correction_replaces_the_reading_and_is_not_taken_as_the_next_answer(person):
    person.say("check in", "4", "4", "4", "I feel so sad about the meeting", "no, more angry than sad")
    assert person.step == "check_in.present" and "angry" in person.text.lower()
    entry = person.stored.mood()[-1]
    assert (entry.source, entry.to_json()["label"]) == (Source.CORRECTED, "angry")
    assert entry.valence == entry.correction.valence and entry.reading.estimator != "person"


def test_thats_not_it_asks_for_the_right_word(person):
    person.say("check in", "4", "4", "4", "I feel so sad about the meeting", "that's not it")
    assert person.say("lonely I think").step == "check_in.present"
    assert person.stored.mood()[-1].to_json()["label"] == "lonely"


def test_you_said_that_already_gets_a_repair_and_loses_no_place(person):
    person.say("check in", "4", "4", "4", BAD_DAY, "you said that already")
    assert person.step == "check_in.present" and len(person.reply.replies) == 2
    assert "present" not in person.record("check_in").answers


@pytest.mark.parametrize(
    ("ratings", "words", "title"),
    [
        (("1", "9", "5"), "I am so tense and anxious", "Grounding"),
        (("2", "1", "5"), "I feel flat and low", "Plan an activity"),
        (("3", "5", "0"), "The bills keep coming and I am stuck", "Problem solving"),
        (("3", "5", "5"), "I am a useless failure", "Thought record"),
    ],
)
def test_emotion_steers_the_suggestion(person, ratings, words, title):
    person.say("check in", *ratings, "skip", words, "skip")
    assert title in person.text and person.step == "suggestion.offer"


def test_a_suggestion_never_contradicts_the_persons_own_ratings(person):
    person.say("check in", "8", "7", "7", "I felt flat and low yesterday", "skip", "skip")
    assert "Three good things" in person.text


def test_an_opening_about_a_bad_day_is_met_and_not_sent_to_a_menu(person):
    person.visit().say("I had an awful day")
    assert not person.step.startswith("menu.")
    assert person.stored.mood()[-1].text == "I had an awful day"


def test_a_feeling_that_sounds_like_a_command_is_the_answer(person):
    person.say("check in", "3", "3", "3", "skip", "just empty")
    assert person.record("check_in").answers["present"] == "just empty"


def test_a_declined_suggestion_is_not_followed_by_another_unless_there_is_panic(person):
    assert person.say("I am a useless failure").step == "suggestion.offer"
    assert person.say("no", "I feel so tense and anxious").step == "talk.more"
    assert person.say("I feel so tense and anxious", "no", "I'm panicking", "yes").step == "grounding.see"


def test_panic_is_met_with_grounding_wherever_it_comes(person, newcomer):
    for someone in (person.visit(), newcomer(), newcomer().onboard().say("check in")):
        before = someone.step
        assert someone.say("I'm panicking", "yes").step == "grounding.see"
        someone.say(*["next"] * 5, "a bit steadier")
        assert someone.step.split(".")[0] == before.split(".")[0]
