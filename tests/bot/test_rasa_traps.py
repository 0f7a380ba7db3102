"""Twelve ways in which Rasa 3.6, used plainly, fails a person."""

import asyncio
import logging
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from bot.companion import Companion
from bot.storage.conversations import Conversations
from tests.bot.people import DISCLOSURE


@pytest.fixture
def writing(person):
    return person.say("thought record", "An exam")


def _answers(person):
    return person.record("thought_record").answers


def test_1_a_form_does_not_take_a_disclosure_for_its_answer(writing):
    assert writing.say(DISCLOSURE).step.startswith("safety.")
    assert writing.leave_safety().step == "thought_record.feeling"
    assert _answers(writing) == {"situation": "An exam"}


def test_2_the_circuit_breaker_mutes_nobody(writing, companion, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(companion.dialogue.processor, "max_number_of_predictions", 1)
        assert not writing.say("help").reply.saved
    assert "too many actions" in caplog.text
    assert writing.say("scared").step == "thought_record.thought"


@pytest.mark.parametrize(
    "message", ["/restart", '/answer{"requested_slot": "x"} and more', " /session_start"]
)
def test_3_a_leading_slash_is_only_text(writing, message):
    assert writing.say(message).step == "thought_record.thought"
    assert _answers(writing) == {"situation": "An exam", "feeling": message.strip()}


def test_3_a_leading_slash_hides_nothing_from_the_screen(writing):
    assert writing.say(f'/affirm{{"a": 1}} {DISCLOSURE}').step.startswith("safety.")


def test_4_a_database_error_is_not_hidden_and_the_whole_turn_is_undone(writing, database):
    with database.writing() as connection:
        connection.execute(
            text("CREATE TRIGGER broken BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'no'); END")
        )
    try:
        assert "not saved" in writing.say("scared").text and not writing.reply.saved
    finally:
        with database.writing() as connection:
            connection.execute(text("DROP TRIGGER broken"))
    assert writing.visit().step == "thought_record.feeling"


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("validate_thought_record_form", "scared"),
        ("action_ask_thought_record__thought", "scared"),
        ("action_on_skip", "skip"),
    ],
)
def test_5_an_exception_in_an_action_fails_the_turn_aloud(
    writing, companion, monkeypatch, caplog, action, message
):
    def broken(*_):
        raise KeyError("a private word")

    with monkeypatch.context() as patch:
        patch.setitem(companion.dialogue.actions.by_name, action, broken)
        assert "went wrong" in writing.say(message).text
    assert "KeyError" in caplog.text and "private" not in caplog.text
    assert writing.visit().step == "thought_record.feeling"


def test_6_no_words_reach_the_output_or_a_log(writing, capfd, caplog):
    with caplog.at_level(logging.DEBUG):
        writing.say("/marzipan{", "marzipan 0[ {x}", "back", f"marzipan, {DISCLOSURE}")
    assert "marzipan" not in "".join((*capfd.readouterr(), caplog.text))


def test_7_words_that_would_break_a_template_are_echoed_as_written(person):
    words = "0[ {feeling} {0} %s [bold]"
    assert f"“{words}”" in person.say("thought record", "An exam", words, "I will fail").text


def test_8_an_open_form_never_expires_and_the_state_does_not_grow(writing, companion, database):
    assert not companion.dialogue.processor.domain.session_config.are_sessions_enabled()
    sizes = set()
    for _ in range(3):
        assert writing.visit(days=40).step == "thought_record.feeling"
        sizes.add(len(str(Conversations(database, "").load(writing.name).state.stack)))
    assert len(sizes) == 1


def test_9_two_workers_taking_one_persons_messages_lose_neither(person, companion, database):
    person.say("thought record")
    both_loaded = threading.Barrier(2)

    class Racing(Conversations):
        raced = False

        def load(self, name):
            conversation = super().load(name)
            if not self.raced:
                self.raced = True
                both_loaded.wait(timeout=30)
            return conversation

    def work(message):
        worker = Companion(companion.script, companion.reader, companion.dialogue, Racing(database, ""))
        return worker.hear(person.name, message, person.now).prompt.step

    with ThreadPoolExecutor(2) as pool:
        steps = set(pool.map(work, ["An exam", "A party"]))
    assert steps == {"thought_record.feeling", "thought_record.thought"}
    assert set(_answers(person).values()) == {"An exam", "A party"}


def test_10_a_turn_leaves_the_event_loop_free(writing, companion, monkeypatch):
    entered, loop_ran = threading.Event(), threading.Event()
    action = companion.dialogue.actions.by_name["action_on_help"]

    def slow(*arguments):
        entered.set()
        assert loop_ran.wait(timeout=30)
        return action(*arguments)

    async def serve():
        turn = asyncio.create_task(asyncio.to_thread(writing.say, "help"))
        await asyncio.to_thread(entered.wait, 30)
        loop_ran.set()
        await turn

    monkeypatch.setitem(companion.dialogue.actions.by_name, "action_on_help", slow)
    asyncio.run(serve())
    assert writing.reply.saved


@pytest.mark.parametrize("message", ["", "   ", "👍", "?!", '/affirm{"storage": true}'])
def test_11_empty_and_emoji_only_text_is_never_a_yes(newcomer, message):
    person = newcomer().say("yes", "UK", message)
    assert person.step == "onboarding.storage" and not person.stored.storing


def test_12_telemetry_is_off(companion):
    from rasa import telemetry

    assert os.environ["RASA_TELEMETRY_ENABLED"] == "false" and not telemetry.is_telemetry_enabled()


def test_the_estimator_component_reuses_the_turns_one_reading(writing, companion, monkeypatch):
    read, calls = type(companion.reader).read, []
    monkeypatch.setattr(type(companion.reader), "read", lambda *given: calls.append(given) or read(*given))
    assert writing.say("I feel so ashamed of myself").reply.emotion is not None
    assert len(calls) == 1
