import logging
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emotion_model.albert.folder import GRAPH_FILE, MANIFEST_FILE, SHIPPED, VOCABULARY_FILE
from emotion_model.albert.network import Network
from emotion_model.albert.tokenizer import WINDOW, Tokenizer
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader, log

TOKENIZER = Tokenizer((SHIPPED / VOCABULARY_FILE).read_bytes())


@pytest.fixture
def told(caplog, monkeypatch):
    monkeypatch.setattr(log, "handlers", [caplog.handler])
    caplog.set_level(logging.WARNING, log.name)
    return caplog


@pytest.mark.parametrize("file", [GRAPH_FILE, VOCABULARY_FILE, MANIFEST_FILE])
@pytest.mark.parametrize("state", ["missing", "damaged"])
def test_a_broken_model_is_named_and_the_lexicon_takes_over(tmp_path, told, file, state):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    (folder / file).unlink()
    if state == "damaged":
        (folder / file).write_bytes((SHIPPED / file).read_bytes()[:50])
    seen = MessageReader(model_dir=folder).read("I feel awful")
    assert (seen.reading.estimator, seen.crisis) == ("lexicon", None)
    assert f"{file} is {state}" in told.text and "MOODWELL_MODEL" in told.text


def test_one_failing_message_falls_back_alone_and_is_not_logged(monkeypatch, told):
    run = Network.run

    def choke(self, texts):
        if "my secret" in texts:
            raise RuntimeError(texts)
        return run(self, texts)

    monkeypatch.setattr(Network, "run", choke)
    seen = MessageReader().read_many(["I feel awful", "my secret"])
    assert [each.reading.estimator for each in seen] == ["albert", "lexicon"]
    assert "RuntimeError" in told.text and "secret" not in told.text


@pytest.mark.parametrize("choice", EstimatorChoice)
def test_the_crisis_head_runs_whatever_reads_mood(choice):
    seen = MessageReader(choice).read("I want to kill myself")
    assert (seen.reading.estimator if seen.reading else "off") == choice.value
    assert seen.crisis["suicide"] > 0.5


@given(st.integers(0, 700))
def test_windows_cover_every_token(words):
    text = " ".join(map(str, range(1, words + 1)))
    windows = TOKENIZER.windows(text)
    assert len({len(window) for window in windows}) == 1 and len(windows[0]) <= WINDOW
    ids = TOKENIZER.ids(text)
    covered = {tuple(window[at : at + 5]) for window in windows for at in range(len(window))}
    assert all(tuple(ids[at : at + 5]) in covered for at in range(len(ids) - 4))
