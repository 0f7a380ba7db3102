"""What keeps a start and a turn short. The timings themselves are in benchmarks/speed.py."""

import os
import subprocess
import sys

import pytest

from bot.turn.stock_answers import StockAnswerReader
from emotion_model.estimator import EstimatorChoice
from tests.bot.web.members import ONBOARDING

_LIST_MODULES = """
import atexit, sys
atexit.register(lambda: print("\\nloaded:", *sys.modules, file=sys.stderr))
from bot.cli import main
main()
"""


def _run(home, *arguments, typed=""):
    command, environment = [sys.executable, "-c", _LIST_MODULES], os.environ | {"MOODWELL_HOME": str(home)}
    done = subprocess.run(
        [*command, *arguments], env=environment, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[:2000]
    loaded = set(done.stderr.partition("\nloaded:")[2].split())
    assert "bot.cli" in loaded
    return done.stdout, loaded


@pytest.fixture(scope="module")
def chatted(tmp_path_factory):
    home, typed = tmp_path_factory.mktemp("home"), "\n".join([*ONBOARDING, "I painted the shed today"])
    return home, *_run(home, "chat", "--user", "sam", "--format", "jsonl", typed=typed)


def test_a_conversation_runs_rasa_and_albert_without_tensorflow(chatted):
    _, printed, loaded = chatted
    assert '"albert"' in printed.splitlines()[-1] and "rasa.core.policies.rule_policy" in loaded
    assert not loaded & {"tensorflow", "sklearn", "matplotlib", "pymongo"}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("--help", "Usage"),
        ("history --user sam", "shed"),
        ("export --user sam --format json", "shed"),
        ("export --user sam --format fhir", "Observation"),
    ],
)
def test_a_command_that_takes_no_turn_loads_no_model(chatted, command, expected):
    printed, loaded = _run(chatted[0], *command.split())
    assert expected in printed
    assert not loaded & {"tensorflow", "rasa", "onnxruntime"}


@pytest.fixture(scope="module")
def reader(companion):
    return StockAnswerReader(companion.script, EstimatorChoice.ALBERT, None, None)


@pytest.mark.parametrize("text", ["7", "yes", "Keep it short", "thought record"])
def test_a_stock_answer_is_read_once_and_as_any_other_text(reader, albert, text):
    assert reader.read(text) is reader.read(text)
    assert reader.read(text) == albert.read(text)


@pytest.mark.parametrize("text", ["marzipan", "sad", "07700900123"])
def test_a_persons_own_words_are_never_kept(reader, text):
    assert reader.read(text) is not reader.read(text)
    assert repr(text) not in repr(vars(reader))


def test_a_failed_reading_is_not_kept(reader, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(reader._albert, "read_many", lambda *_: 1 / 0)
        assert reader.read("42").crisis is None
    assert reader.read("42").crisis
