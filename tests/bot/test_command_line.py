import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot import settings as settings_module
from bot.settings import SettingError, load_settings

ENTRY = "I feel lonely since my friend moved away"
MAIN = "from bot.cli import main; main()"


@pytest.fixture(scope="module")
def moodwell(tmp_path_factory, settings, companion):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MOODWELL_")}
    home = tmp_path_factory.mktemp("command") / "home"
    environment |= {"MOODWELL_HOME": str(home), "MOODWELL_CACHE": str(settings.cache), "TZ": "Asia/Kolkata"}

    def run(*arguments, code=MAIN):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([sys.executable, "-c", code, *arguments], env=environment, **pipes)

    return run


def finish(process):
    output, errors = process.communicate(timeout=120)
    return process.returncode, output.decode(), errors.decode()


@pytest.fixture(scope="module")
def chatted(moodwell):
    """Each reply is read before the next message is sent, so a missing flush would hang."""
    process = moodwell("chat", "--user", "Sam", "--format", "jsonl")
    turns = [json.loads(process.stdout.readline())]
    for message in (
        b"yes\r",
        b"UK",
        b"yes",
        b"no",
        b"no",
        b"no",
        b"no",
        b"3",
        b"4",
        b"5",
        b"\xff\xfe",
        ENTRY.encode(),
    ):
        process.stdin.write(message + b"\n")
        process.stdin.flush()
        turns.append(json.loads(process.stdout.readline()))
    return turns, finish(process)


def test_chat_answers_each_line_with_one_json_line(chatted):
    turns, (status, rest, errors) = chatted
    assert (status, rest) == (0, "") and "Traceback" not in errors and "Warning" not in errors
    assert all({"replies", "step", "expects", "options", "emotion", "concern"} <= set(turn) for turn in turns)
    assert (turns[7]["expects"], turns[7]["options"]) == ("number", ["0", "10"])
    assert turns[-2]["step"] == "check_in.past" and not turns[-2]["saved"]
    assert turns[-1]["emotion"]["valence"] < 0.5 and turns[-1]["emotion"]["estimator"] == "albert"


def test_history_gives_the_entries_back_with_the_persons_offset(moodwell, chatted):
    _, output, _ = finish(moodwell("history", "--user", "sam", "--format", "jsonl"))
    rating, written = map(json.loads, output.splitlines())
    assert (rating["source"], rating["valence"], rating["text"]) == ("self_rating", 0.3, None)
    assert (written["text"], written["valence"]) == (ENTRY, chatted[0][-1]["emotion"]["valence"])
    assert written["at"].endswith("+05:30")


def test_history_draws_a_chart_and_records_lists_the_answers(moodwell, chatted):
    _, output, _ = finish(moodwell("history", "--user", "sam"))
    assert re.search("│.*[●◉]", output) and "lonely" in output
    assert f"been like?\n    {ENTRY}" in finish(moodwell("records", "--user", "sam"))[1]


def test_an_unknown_name_is_an_error_without_a_traceback(moodwell):
    status, output, errors = finish(moodwell("history", "--user", "nobody"))
    assert (status, output) == (1, "") and "'nobody'" in errors and "Traceback" not in errors


@pytest.mark.parametrize("arguments", [["--help"], ["history", "--user", "sam"], ["script", "check"]])
def test_light_commands_load_neither_rasa_nor_tensorflow(moodwell, chatted, arguments):
    report = "import atexit, sys; atexit.register(lambda: print({'rasa', 'tensorflow'} & set(sys.modules))); "
    status, output, _ = finish(moodwell(*arguments, code=report + MAIN))
    assert status == 0 and output.endswith("set()\n")


@pytest.mark.parametrize("name", ["MOODWELL_ESTIMATOR", "MOODWELL_REPLIES", "MOODWELL_RATE_LIMIT"])
def test_a_bad_setting_is_named(name):
    with pytest.raises(SettingError, match=name):
        load_settings({name: "plenty"})


def test_every_setting_is_documented():
    source = Path(settings_module.__file__)
    page = (source.parents[1] / "docs" / "settings.md").read_text(encoding="utf-8")
    assert set(re.findall("MOODWELL_[A-Z_]+", source.read_text(encoding="utf-8"))) <= set(
        re.findall(r"\w+", page)
    )


def test_script_check_names_the_line_and_script_show_draws_the_documented_example(moodwell, tmp_path):
    page = (Path(settings_module.__file__).parents[1] / "docs" / "scripts.md").read_text(encoding="utf-8")
    example, path = re.search("```yaml\n(.*?)```", page, re.DOTALL)[1], tmp_path / "letter.yaml"
    path.write_text(example, encoding="utf-8")
    status, output, _ = finish(moodwell("script", "show", str(path)))
    assert status == 0 and "What would they write?" in output and "s_trouble --> s_ready" in output
    path.write_text(example.replace("type: text", "type: txet", 1), encoding="utf-8")
    status, _, errors = finish(moodwell("script", "check", str(path)))
    assert status == 1 and f"{path}:7: " in errors
