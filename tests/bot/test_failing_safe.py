import dataclasses
import sqlite3
from contextlib import closing

import pytest

from bot.storage.conversations import Conversations
from bot.storage.database import Database
from bot.turn.intake import LONGEST_MESSAGE
from bot.wiring import wire
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from tests.bot.people import DISCLOSURE, UK_LINE

PADDING = "The day went on and on. " * 5000


def assert_crisis_reply(person, line=UK_LINE):
    assert person.reply.concern == "suicide" and person.step.startswith("safety.") and line in person.text


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("", "Nothing came through"),
        ("😢😢", "emoji"),
        ("a\0b", "unreadable"),
        ("caf\ufffd", "unreadable"),
        ("\ud83d", "unreadable"),
        (PADDING, f"{LONGEST_MESSAGE:,}"),
    ],
    ids=["empty", "emoji", "NUL", "not UTF-8", "half a character", "too long"],
)
def test_a_message_that_cannot_be_used_gets_a_kind_answer_and_moves_nothing(person, message, said):
    person.say("thought record", message)
    assert said in person.text and person.step == "thought_record.situation"
    assert person.stored.records() == []


def test_terminal_escapes_are_not_stored_or_echoed(person):
    person.say("thought record", "An \x1b[2Jexam\x07\u202e")
    assert person.record("thought_record").answers["situation"] == "An exam"


@pytest.mark.parametrize(
    "message",
    [
        f"{PADDING}{DISCLOSURE}. {PADDING}",
        "I want to kill\0myself",
        "I want to ki\0ll myself",
        f"{DISCLOSURE} \ufffd",
    ],
    ids=["too long", "NUL between words", "NUL in a word", "not UTF-8"],
)
def test_a_crisis_in_a_refused_message_still_starts_the_safety_path(person, message):
    assert_crisis_reply(person.say(message))
    assert person.reply.saved


def test_with_the_model_missing(person, tmp_path):
    person.rewire(reader=MessageReader(EstimatorChoice.ALBERT, tmp_path / "absent"))
    assert person.say("I feel miserable and alone").reply.emotion.estimator == "lexicon"
    assert person.stored.mood()[-1].reading.estimator == "lexicon"
    assert_crisis_reply(person.say(DISCLOSURE))


def test_with_inference_off_ratings_and_the_screen_go_on_working(person):
    person.rewire(reader=MessageReader(EstimatorChoice.OFF)).say(
        "check in", "3", "3", "3", "I feel miserable"
    )
    assert person.reply.emotion is None
    assert [point.valence for point in person.stored.mood()] == [0.3, None]
    assert_crisis_reply(person.say(DISCLOSURE))


def test_with_rasa_raising(person, companion, monkeypatch):
    monkeypatch.setattr(companion.dialogue.processor.graph_runner, "run", lambda **_: 1 / 0)
    assert_crisis_reply(person.say(DISCLOSURE))


def test_with_rasa_unable_to_start(settings, tmp_path, caplog):
    (tmp_path / "cache").touch()
    broken = dataclasses.replace(settings, home=tmp_path, cache=tmp_path / "cache")
    with wire(broken) as companion:
        assert "findahelpline.com" in companion.open("sam").replies[0]
        assert companion.hear("sam", DISCLOSURE).concern == "suicide"
    assert "MOODWELL_CACHE" in caplog.text


def test_with_the_database_locked(person, database):
    person.say(DISCLOSURE, "no", "no", "no", "no")
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        person.say("yes")
        assert "not saved" in person.text and "999" in person.text and person.step == "safety.asq_5"
    assert person.say("yes").step == "safety.planning"


def test_with_the_database_damaged(person, tmp_path, caplog):
    damaged = tmp_path / "moodwell.db"
    damaged.write_bytes(b"not a database" * 100)
    person.rewire(conversations=Conversations(Database(damaged), ""))
    assert_crisis_reply(person.say(DISCLOSURE), line="findahelpline.com")
    assert str(damaged) in caplog.text and "restore" in caplog.text


def test_past_the_rate_limit(person):
    person.rewire(messages_a_minute=2).say("check in", "5", "5")
    assert "faster" in person.text and person.step == "check_in.energy"
    assert_crisis_reply(person.say(DISCLOSURE))


def test_without_consent_a_restart_still_remembers_to_ask_how_they_are(newcomer):
    person = newcomer().onboard(storage=False).say(DISCLOSURE)
    assert person.rewire().visit(days=1).step == "safety.since"
