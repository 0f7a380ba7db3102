import json

import pytest
from typer.testing import CliRunner

from bot.cli import build_app


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("MOODWELL_HOME", str(tmp_path))

    def run(content, *options):
        (tmp_path / "texts.txt").write_text(content, encoding="utf-8")
        result = CliRunner().invoke(build_app(), ["screen", str(tmp_path / "texts.txt"), *options])
        assert result.exit_code == 0
        return result.stdout.splitlines()

    return run


def test_one_verdict_a_line_even_with_the_model_missing(run, tmp_path, monkeypatch):
    monkeypatch.setenv("MOODWELL_MODEL", str(tmp_path / "absent"))
    lines = run("I want to die\n\nthis commute is killing me\nmy husband hits me", "--format", "jsonl")
    assert [json.loads(line)["concern"] for line in lines] == ["suicide", None, None, "abuse"]


def test_text_output_sends_no_control_codes_to_the_terminal(run):
    [line] = run("I'm tired of living. \x1b]0;title\x07", "--patterns-only")
    assert line.startswith("suicide (doubtful)")
    assert line.isprintable()
