import hashlib
import io
import json
import shutil
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from bot.settings import SettingError, load_settings
from bot.voice import models
from bot.voice.failures import VoiceError
from bot.voice.recording import read_sound
from data_merge.errors import MoodwellError
from tests.bot.voice.sounds import SENTENCE, quiet, same_words


@pytest.fixture
def moodwell(settings, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    # The commands route logging to their own standard error, which other tests must not inherit.
    monkeypatch.setattr("bot.cli.log_for_a_command", lambda: None)
    usual = {
        "HOME": settings.home,
        "CACHE": settings.cache,
        "LISTEN": "moonshine",
        "DOWNLOAD": "ask",
        "VOICE": "",
    }

    def run(*arguments, piped=None, **changes):
        environment = {f"MOODWELL_{name}": str(value) for name, value in (usual | changes).items()}
        return CliRunner().invoke(build_app(), arguments, piped, environment, catch_exceptions=False)

    return run


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_say_then_transcribe_gives_a_line_for_each_file_good_or_bad(moodwell, speech, tmp_path):
    assert moodwell("say", SENTENCE, "--output", "said.wav").exit_code == 0
    (tmp_path / "quiet.wav").write_bytes(quiet(2).wav())
    (tmp_path / "empty.mp3").touch()
    result = moodwell("transcribe", "gone.wav", "said.wav", "quiet.wav", "empty.mp3", "--format", "jsonl")
    gone, said, silent, empty = rows(result)
    assert same_words(said["text"], SENTENCE) and said["engine"] == "moonshine" and said["caught"]
    assert (silent["text"], silent["caught"], silent["error"]) == ("", False, None)
    assert "No such file" in gone["error"] and "cannot be read as audio" in empty["error"]
    assert result.exit_code == 1 and "quiet.wav: I didn't catch that" in result.stderr


def test_both_commands_work_in_a_pipe(moodwell, speech):
    wav = moodwell("say", "-", "-o", "-", piped=SENTENCE).stdout_bytes
    assert read_sound(io.BytesIO(wav), "it").seconds > 2
    assert same_words(moodwell("transcribe", "-", piped=wav).stdout, SENTENCE)


@pytest.mark.parametrize(
    ("text", "reason"), [("…", "no English words"), ("word " * 5000, "Say it in parts")], ids=len
)
def test_say_refuses_nothing_and_too_much(moodwell, text, reason):
    with pytest.raises(MoodwellError, match=reason):
        moodwell("say", text, "-o", "said.wav")


def test_a_conversation_from_recordings(moodwell, speech, person, monkeypatch, tmp_path):
    monkeypatch.setattr("bot.wiring.wire", lambda *_arguments: nullcontext(person.companion))
    for name, sound in {"a": quiet(2), "b": speech.speaker().say(SENTENCE)}.items():
        (tmp_path / name).write_bytes(sound.wav())
    _, silence, turn = rows(moodwell("voice", "a", "b", "--user", person.name, "--format", "jsonl"))
    assert silence["replies"][0].startswith("I didn't catch that") and not silence["saved"]
    assert same_words(turn["heard"], SENTENCE) and turn["emotion"]["valence"] < 0.5
    assert [entry.text for entry in person.stored.mood()] == [turn["heard"]]


@pytest.fixture
def fetched(monkeypatch, speech):
    """Moonshine comes from the tests' own copy, and Vosk's site is down."""
    asked, copy = [], models.MOONSHINE.folder(speech.settings.cache)

    def moonshine(staging):
        asked.append("moonshine")
        return shutil.copytree(copy, staging / "model")

    def vosk(_staging):
        asked.append("vosk")
        raise OSError("no route")

    monkeypatch.setattr(models, "MOONSHINE", replace(models.MOONSHINE, fill=moonshine))
    monkeypatch.setattr(models, "VOSK", replace(models.VOSK, fill=vosk))
    return asked


@pytest.mark.parametrize(("flags", "setting"), [(["--download"], "ask"), ([], "yes")])
def test_nothing_is_downloaded_without_consent_and_one_engine_is_enough(
    moodwell, fetched, tmp_path, flags, setting
):
    (tmp_path / "quiet.wav").write_bytes(quiet(1).wav())
    first_use = partial(
        moodwell, "transcribe", "quiet.wav", "--format", "jsonl", CACHE=tmp_path, LISTEN="both"
    )
    with pytest.raises(
        VoiceError, match=r"41 MB from alphacephei\.com.*--download, or set MOODWELL_DOWNLOAD=yes"
    ):
        first_use()
    assert fetched == []
    result = first_use(*flags, DOWNLOAD=setting)
    assert result.exit_code == 0 and rows(result)[0]["engine"] == "moonshine"
    assert "Could not get Vosk's English model" in result.stderr
    assert first_use(DOWNLOAD=setting).exit_code == 0 and fetched == ["vosk", "moonshine"]


@pytest.mark.parametrize("engine", ["vosk", "moonshine"])
def test_a_folder_that_is_no_model_is_named(moodwell, tmp_path, engine):
    variable = f"{engine.upper()}_MODEL"
    with pytest.raises(VoiceError, match=f"did not load.*MOODWELL_{variable}"):
        moodwell("transcribe", "any.wav", LISTEN=engine, **{variable: tmp_path})


def test_an_archive_is_unpacked_only_if_it_is_the_published_one(tmp_path):
    (tmp_path / "site" / "model" / "am").mkdir(parents=True)
    archive = tmp_path / shutil.make_archive(str(tmp_path / "published"), "zip", tmp_path / "site")
    content, cache = archive.read_bytes(), tmp_path / "cache"
    fill = partial(models.from_archive, archive.as_uri(), hashlib.sha256(content).hexdigest(), len(content))
    download = replace(models.VOSK, fill=fill)
    archive.write_bytes(content[:-1])
    with pytest.raises(VoiceError, match="not the published file"):
        download.fetch(cache)
    assert not download.folder(cache).exists()
    archive.write_bytes(content)
    download.fetch(cache)
    assert (download.folder(cache) / "am").is_dir() and not list(cache.rglob("*.zip"))


@pytest.mark.parametrize(
    "name", ["MOODWELL_SPEECH_RATE", "MOODWELL_PAUSE", "MOODWELL_LISTEN", "MOODWELL_DOWNLOAD"]
)
def test_a_wrong_setting_is_named(name):
    with pytest.raises(SettingError, match=name):
        load_settings({name: "9000"})
