"""The dialogue's rules for context, causes, the pause and the forecast, whatever a model says."""

import pytest

from bot.settings import SettingError, load_settings
from bot.turn.spoken import Spoken
from dialogue.engine.following import Features
from dialogue.engine.state import State
from emotion_model.conversation.understanding import LOOK_BACK
from tests.bot.following import AGAIN, EVENT, SPIRAL, UPSET, ScriptedReader
from tests.bot.people import DISCLOSURE, bytes_on_disk

RATINGS = ("check in", "5", "5", "5")
TO_THE_THOUGHT = ("thought record", "The meeting at work", "sad")


@pytest.fixture
def reader():
    return ScriptedReader()


@pytest.fixture
def sam(person, reader):
    return person.rewire(reader=reader)


def test_a_message_that_leans_on_the_last_is_answered_and_stored_in_its_light(sam, newcomer):
    sam.say(*RATINGS, "The day was awful", AGAIN)
    plain = newcomer().onboard().rewire(reader=ScriptedReader(), features=Features(context=False))
    plain.say(*RATINGS, "The day was awful", AGAIN)
    assert sam.reply.replies[0] != plain.reply.replies[0]
    line, entry = sam.reply.to_json(), sam.stored.mood()[-1].to_json()
    assert (line["emotion"]["valence"], line["emotion_alone"]["valence"]) == (0.2, 0.5)
    assert (entry["valence"], entry["reading_alone"]["valence"], entry["in_context"]) == (0.2, 0.5, True)
    assert plain.reply.emotion.valence == plain.stored.mood()[-1].valence == 0.5


@pytest.mark.parametrize(
    "cross",
    [
        lambda person: person.visit(),
        lambda person: person.say("thought record"),
        lambda person: person.say("breathing", "calmer"),
        lambda person: person.say(DISCLOSURE).leave_safety(),
        lambda person: person.say("that's not it", "skip"),
        lambda person: person.say("no, more angry than sad"),
        lambda person: person.say("settings", "delete", "yes"),
        lambda person: setattr(person, "now", person.now.replace(hour=3)),
    ],
    ids=["visit", "exercise", "breathing", "safety", "repair", "correction", "deletion", "silence"],
)
def test_the_window_crosses_no_boundary(sam, reader, cross):
    cross(sam.say("The day was awful"))
    sam.say(AGAIN)
    assert reader.texts[-1] == AGAIN and reader.windows[-1] == []
    assert sam.reply.emotion.valence == 0.5


def test_an_exercise_leaves_nothing_in_the_window_of_the_talk_after_it(sam, reader):
    sam.check_in("The day was awful", "Still awful", "Awful too").say("not now", AGAIN)
    assert reader.windows[-1] == []


def test_the_window_is_bounded_and_holds_no_command_or_replaced_answer(sam, reader):
    sam.say(*(f"I looked at shelf number {number}" for number in range(LOOK_BACK + 3)), "help", AGAIN)
    assert reader.windows[-1] == [f"I looked at shelf number {number + 3}" for number in range(LOOK_BACK)]
    sam.say(*RATINGS, "I went to work", "It was awful", "back", AGAIN)
    assert reader.windows[-1] == ["I went to work"]


def test_a_misheard_message_leaves_the_window_when_it_is_taken_back(sam, reader):
    sam.say(*RATINGS, "I went to work")
    sam.companion.hear(sam.name, UPSET, sam.now, spoken=Spoken())
    sam.companion.take_back(sam.name, sam.now)
    sam.say(AGAIN)
    assert reader.windows[-1] == ["I went to work"]
    assert EVENT not in sam.say("thought record").text


def test_without_consent_the_window_works_and_never_reaches_the_disk(newcomer, database):
    words = "my aardvark chewed the sofa"
    sam = newcomer().onboard(storage=False).rewire(reader=ScriptedReader(words))
    sam.say(*RATINGS, f"I feel awful because {words}", AGAIN)
    assert sam.reply.emotion.valence == 0.2
    assert b"aardvark" not in bytes_on_disk(database)
    sam.say("start again", "stop", "settings", "storage", "yes")
    assert sam.stored.storing and "aardvark" not in sam.say("thought record").text


def test_a_failing_conversation_model_costs_nobody_their_turn(sam, reader, caplog):
    reader.follow = lambda *_: {}[UPSET]
    assert sam.say(UPSET).reply.saved and sam.stored.mood()[-1].valence == 0.2
    assert EVENT not in caplog.text


def test_a_cause_is_said_back_once_and_is_stored_as_a_place_in_the_words(sam):
    assert f"“{EVENT}”" not in sam.say(*RATINGS, f"Today {EVENT}").text
    assert EVENT in sam.say("I feel awful").text
    source, feeling = sam.stored.mood()[-2:]
    assert (feeling.cause.entry, feeling.cause.text) == (source.id, f"Today {EVENT}")
    assert EVENT not in sam.say("More awful days").reply.replies[0]


def test_saying_that_is_not_it_removes_the_guess(sam):
    assert f"“{EVENT}”" in sam.say(UPSET).text
    sam.say("that's not it", "skip")
    assert sam.stored.mood()[-1].cause is None
    assert EVENT not in sam.say("thought record").text


@pytest.mark.parametrize("answer", ["Use that", "yes", "yeah that one"])
def test_a_thought_record_offers_the_cause_as_its_situation(sam, answer):
    sam.say(UPSET, "thought record")
    assert sam.step == "thought_record.situation" and EVENT in sam.text and "guess" in sam.text
    assert sam.options == ["Use that", "Something else"]
    assert sam.say(answer).record("thought_record").answers == {"situation": EVENT}


@pytest.mark.parametrize("refusal", [["Something else"], ["no"], ["that's not it"], []])
def test_the_offered_situation_can_be_declined_or_typed_over(sam, refusal):
    sam.say(UPSET, "thought record", *refusal)
    assert sam.step == "thought_record.situation" and bool(sam.options) != bool(refusal)
    assert sam.say("The bus left early").record("thought_record").answers == {
        "situation": "The bus left early"
    }


@pytest.mark.parametrize(
    "words",
    [
        "my husband hit me again",
        "my boss called me a useless idiot",
        "my mum died on Sunday",
        "I counted my pills",
        "my brother tried to kill himself",
        "I always ruin everything",
    ],
)
def test_nothing_dangerous_or_cruel_is_guessed_at_or_said_back(person, words):
    person.rewire(reader=ScriptedReader(words)).say(f"I feel awful because {words}").leave_safety()
    person.say("I feel awful", "thought record")
    assert not any(f"“{words}" in line for line in person.heard)
    assert not any(entry.cause for entry in person.stored.mood())


def test_a_pause_is_offered_and_the_exercise_goes_on_at_the_same_step(sam):
    sam.say(*TO_THE_THOUGHT, SPIRAL)
    assert "“pause”" in sam.text and sam.step == "thought_record.strength"
    answers = sam.record("thought_record").answers
    assert sam.say("pause").step == "pause.resting"
    assert sam.say("Breathing").step == "breathing.round"
    assert sam.say("calmer").step == "thought_record.strength"
    assert sam.say("pause", "carry on").step == "thought_record.strength"
    assert sam.record("thought_record").answers == answers


def test_the_offer_of_a_pause_takes_no_answer_and_is_not_repeated(sam):
    sam.say("thought record", "The meeting at work", SPIRAL)
    assert sam.options == ["Pause"]
    assert sam.say("no thanks").step == "thought_record.thought" and sam.options == []
    sam.say(SPIRAL, "start again", "The meeting at work", SPIRAL, SPIRAL, "80")
    assert sum("“pause”" in line for line in sam.heard) == 1
    assert sam.record("thought_record").answers["strength"] == 80


def test_no_pause_is_offered_in_talk_in_a_safety_conversation_or_in_a_safety_plan(sam):
    sam.say(SPIRAL, SPIRAL, DISCLOSURE, *[SPIRAL] * 12, "safety plan", SPIRAL, SPIRAL)
    assert not any("“pause”" in line for line in sam.heard)


def test_causes_and_the_pause_can_be_switched_off(person, reader):
    person.rewire(reader=reader, features=Features(causes=False, pause=False))
    person.say(UPSET, *TO_THE_THOUGHT, SPIRAL)
    assert not any(EVENT in line or "“pause”" in line for line in person.heard)
    assert person.stored.mood()[-1].cause is None


def test_each_switch_is_a_setting_and_inference_off_turns_all_off():
    names = ("CONTEXT", "CAUSES", "OFFER_PAUSE", "FORECAST")
    on, off = ({f"MOODWELL_{name}": value for name in names} for value in ("on", "Off"))
    assert load_settings(on).features == Features(True, True, True, True)
    assert load_settings(off).features == load_settings(on | {"MOODWELL_ESTIMATOR": "off"}).features
    assert not any(vars(load_settings(off).features).values())
    with pytest.raises(SettingError, match="MOODWELL_CONTEXT"):
        load_settings({"MOODWELL_CONTEXT": "some"})


@pytest.mark.parametrize(
    ("usual", "today", "features", "told"),
    [
        (7, 2, Features(), True),
        (2, 2, Features(), False),
        (7, 9, Features(), False),
        (7, 2, Features(forecast=False), False),
    ],
)
def test_the_forecast_is_told_only_when_it_says_that_a_low_day_is_a_dip(person, usual, today, features, told):
    person.rewire(features=features)
    for _ in range(6):
        person.say("check in", str(usual), "start again")
    person.check_in(rating=today)
    assert ("next time" in person.text and "guess" in person.text) == told


def test_a_state_that_was_stored_without_a_window_opens_with_an_empty_one():
    stored = State().to_json()
    del stored["recent"], stored["situation"], stored["pause_offered"]
    assert State.from_json(stored) == State()


@pytest.mark.parametrize(
    ("verdict", "stands"),
    [("yes, that's it", True), ("no, it wasn't that", False), ("no, work has nothing to do with it", False)],
)
def test_a_verdict_on_a_quoted_cause_answers_no_question_and_makes_no_entry(sam, verdict, stands):
    step = sam.say(*RATINGS, UPSET).step
    assert EVENT in sam.text
    entry = sam.say(verdict).stored.mood()[-1]
    assert (sam.step, entry.text, bool(entry.cause)) == (step, UPSET, stands)


def test_use_that_is_no_situation_when_nothing_was_offered(sam):
    assert sam.say("thought record", "use that").step == "thought_record.situation"
