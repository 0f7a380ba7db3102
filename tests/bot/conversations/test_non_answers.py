import pytest

from bot.mood.points import Source
from bot.mood.record_text import record_text, safety_text
from tests.bot.people import DISCLOSURE, UK_LINE

NIGHT = "idk its 2am and i cant sleep and my head wont shut up about work"


def written(person):
    return [point.text for point in person.stored.mood() if point.text]


@pytest.mark.parametrize(
    "words", [NIGHT, "just everything. the dishes, my boss, i havent called my sister in weeks", "so lonely"]
)
def test_what_is_shared_at_a_number_is_heard_and_kept(person, words):
    person.say("check in", words)
    assert person.step == "check_in.pleasantness" and len(person.reply.replies) == 3
    assert "need a number" not in person.text and written(person) == [words]


def test_being_heard_never_counts_as_not_being_followed(person):
    person.say("check in", NIGHT, "I feel so sad", "I am so lonely", "sorry im rambling")
    assert not any("not following" in line for line in person.heard)
    assert len(written(person)) == 3 and "number from" not in person.text


def test_what_is_shared_at_a_choice_or_beside_a_rating_is_kept(person):
    beside = "2, I have felt so lonely since she left"
    assert "lonely" in person.say("check in", beside).text and person.step == "check_in.energy"
    person.say("breathing", "I feel so ashamed of what I said")
    assert person.step == "breathing.round"
    assert written(person) == [beside, "I feel so ashamed of what I said"]


def test_none_at_all_is_the_bottom_of_the_scale(person):
    assert person.say("check in", "3", "none at all").record("check_in").answers["energy"] == 0


def test_nobody_is_pressed_for_a_good_thing(person):
    person.say("three good things", "nothing is good without him")
    assert person.step.startswith("talk.") and "another day" in person.text
    assert person.record("good_things").answers == {"first": None}
    assert written(person) == ["nothing is good without him"]


@pytest.mark.parametrize("words", ["i dont want to do anything", "I can't", "can't think of anything"])
def test_having_no_activity_gets_examples_and_is_not_listed_as_one(person, words):
    assert "curtains" in person.say("plan an activity", words).text
    assert person.say(words).step == "activation.necessary"
    assert person.say("the post", "a bath").options == ["the post", "a bath"]


def test_nothing_is_an_answer_where_it_can_be_one(person):
    person.say("thought record", "A row", "sad", "I can't do anything right", "70", "full", "skip", "nothing")
    answers = person.record("thought_record").answers
    assert (answers["thought"], answers["behaviour"]) == ("I can't do anything right", "nothing")


@pytest.mark.parametrize("words", ["i cant", "nothing"])
def test_i_cant_in_grounding_gets_a_kind_word_and_the_next_sense(person, words):
    person.say("grounding", words)
    assert person.step == "grounding.touch" and len(person.reply.replies) == 2


@pytest.mark.parametrize("words", ["its not working", "this isn't helping at all", "i cant"])
def test_breathing_that_does_not_help_is_no_different(person, words):
    assert person.say("breathing", words).record("breathing").answers["round"] == "same"


def test_a_record_without_a_fairer_view_ends_kindly_and_does_not_read_the_pain_back(person):
    person.say("thought record", "A row", "sad", "Nobody likes me", "70", "short", "skip", "70")
    assert "Nobody likes me" not in person.text
    assert "go easy on yourself" in person.text


def test_a_worry_is_answered_before_it_is_filed(person):
    assert (
        "wait" in person.say("worry time", "my mum's scan results").text.lower() or "knowing" in person.text
    )


@pytest.mark.parametrize(
    ("words", "country"),
    [("im in manchester", "GB"), ("Austin, Texas", "US"), ("new south wales", "AU"), ("Mexico", "elsewhere")],
)
def test_a_city_or_region_gives_its_country(newcomer, words, country):
    person = newcomer().say("yes", words)
    assert person.step == "onboarding.storage"
    assert person.companion.script.helplines.of(country).call in person.say("help").text


@pytest.mark.parametrize("words", ["little snoring", "london ontario", "not in manchester"])
def test_a_place_that_is_unknown_or_in_doubt_is_asked_about_once(newcomer, words):
    assert newcomer().say("yes", words).step == "onboarding.country"
    assert "findahelpline.com" in newcomer().say("yes", words, words).text


@pytest.mark.parametrize("words", ["dont have one", "I haven't got a therapist"])
def test_having_no_clinician_is_a_no_to_sharing(newcomer, words):
    person = newcomer().say("obviously", "UK", "yes", words)
    assert person.step == "onboarding.research"
    assert "haven't agreed to share" in person.say("who can see this?").text


def test_a_correction_keeps_the_energy_that_the_person_rated(person):
    person.say("check in", "3", "2", "4", "skip", "skip", "skip", "not now")
    entry = person.say("im so lonely", "no, more angry than sad").stored.mood()[-1]
    assert (entry.source, entry.arousal, entry.dominance) == (Source.CORRECTED, 0.2, 0.4)


def test_good_news_is_cheered_unless_the_mood_was_just_rated_low(person):
    news = "I got promoted and I am happy"
    person.say("check in", "2", "5", "5", news)
    assert not any(word in person.text for word in ("Congratulations", "Well done", "well done"))
    person.say("stop").visit(hours=4).say(news)
    assert any(word in person.text for word in ("Congratulations", "Well done", "well done"))


def test_stray_words_and_a_lovely_funeral_stay_off_the_chart(person):
    person.say("very", "somewhat", "The funeral was lovely and beautiful, wonderful flowers")
    assert [point.valence for point in person.stored.mood()] == [None]


def test_records_read_as_plain_language(person):
    person.say("worry time", "The dentist", "go through them now", "it's out of my hands")
    person.say("thinking traps", "I always fail", "1", "stop", "GAD-7", "skip", *["3"] * 6)
    text = "\n".join("\n".join(record_text(person.companion.script, it)) for it in person.stored.records())
    for words in (
        "What's the worry?",
        "It's out of my hands",
        "Nearly every day",
        "21 out of 21",
        "an estimate",
    ):
        assert words in text
    assert not any(word in text for word in ("_", "jotted", "True", "prorated"))


def test_a_safety_event_is_shown_with_every_message_and_reply(person):
    person.say(DISCLOSURE, "yes", "I have been thinking about it all week")
    _, text = safety_text(person.stored.safety_events()[-1])
    assert all(
        f"You: {words}" in text for words in (DISCLOSURE, "yes", "I have been thinking about it all week")
    )
    assert UK_LINE in text


@pytest.mark.parametrize(
    ("words", "met"),
    [
        ("I am a complete failure and I hate myself", True),
        ("I feel so ashamed and hopeless, I have failed my family", True),
        ("I felt hopeless, but I did get through last year", False),
        ("I went home and made dinner", False),
    ],
)
def test_despair_in_the_middle_of_an_exercise_is_met_before_the_next_question(person, words, met):
    person.say(
        "thought record", "The meeting at work", "sad", "It went badly", "70", "full", "skip", "I left"
    )
    assert person.step == "thought_record.facts_for"
    assert len(person.say(words).reply.replies) == 1 + met


def test_an_offer_put_off_with_a_reason_is_declined(person):
    assert person.say("I am having a panic attack").step == "suggestion.offer"
    assert person.say("not now, I'm too tired").step == "talk.more"


def test_words_given_in_place_of_a_correction_are_kept(person):
    story = "I forgot my son's school play and he cried. I feel terrible"
    assert person.say("I am so sad today", "that's not it", story).stored.mood()[-1].text == story
