import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

MOODWELL = Path(sys.executable).with_name("moodwell")


@pytest.fixture
def moodwell(tmp_path):
    def run(*arguments, given=b"", **settings):
        environment = {**os.environ, "MOODWELL_HOME": str(tmp_path), **settings}
        done = subprocess.run([MOODWELL, *arguments], input=given, capture_output=True, env=environment)
        assert b"Traceback" not in done.stderr
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


@pytest.mark.parametrize("estimator", ["albert", "lexicon"])
def test_score_answers_every_line_in_order(moodwell, estimator):
    given = b"\xef\xbb\xbfI feel wonderful\r\n\r\nI feel\x00 awful \xff\rok"
    code, out, errors = moodwell("score", "-", "--format", "jsonl", "--estimator", estimator, given=given)
    glad, blank, low, ok = map(json.loads, out.splitlines())
    assert (code, glad["estimator"], blank["label"], ok["label"]) == (0, estimator, "unsure", "unsure")
    assert glad["valence"] > 0.6 and low["valence"] < 0.4
    assert "line 3: not UTF-8" in errors


def test_score_explains_and_keeps_escapes_off_the_terminal(moodwell):
    _, out, _ = moodwell("score", "-", "--explain", given=b"I felt miserable at my desk \x1b[2J\n")
    assert "[miserable V-0." in out and "\x1b" not in out


def test_score_falls_back_and_says_so(moodwell, tmp_path):
    code, out, errors = moodwell(
        "score", "-", "--format", "jsonl", given=b"sad", MOODWELL_MODEL=str(tmp_path)
    )
    assert (code, json.loads(out)["estimator"]) == (0, "lexicon")
    assert "manifest.json is missing" in errors


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (("score", "no-such-file"), b"", "Cannot read no-such-file"),
        (("score", "-", "--estimator", "off"), b"", "inference is off"),
        (("score", "-"), b"a" * 2_100_000, "line 1: over"),
        (("data", "merge"), b"", "moodwell data fetch"),
        (("train",), b"", "moodwell data fetch"),
        (("train", "--recipe", "best"), b"", "felt or paper"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(moodwell, arguments, given, cause):
    code, out, errors = moodwell(*arguments, given=given)
    assert (code, out) == (1, "") and cause in errors


def test_fetch_then_evaluate(moodwell, corpora, tmp_path):
    assert moodwell("data", "fetch", "--from", corpora)[0] == 0
    code, out, _ = moodwell("evaluate", "--split", "dev", "--limit", "25")
    assert code == 0
    assert all(f"| emobank | 25 | {system} |" in out for system in ("albert", "lexicon", "vader"))
    written = {path.name for path in (tmp_path / "evaluation").iterdir()}
    assert written == {"report.md", "correlations.png", "readings.png"}
