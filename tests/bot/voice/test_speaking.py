import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.voice import speaker as speaker_module
from bot.voice.failures import VoiceError
from bot.voice.listening import transcribe
from bot.voice.speaker import CHILD, Speaker
from bot.voice.wording import Line, choices, reply_lines, sentences
from dialogue.engine.prompt import Prompt
from dialogue.script.library import load_script
from dialogue.script.steps import Pace
from dialogue.script.templates import fill
from tests.bot.voice.sounds import SENTENCE, same_words


def test_twenty_requests_in_a_row_and_five_at_once_each_give_their_own_sound(speech):
    speaker = speech.speaker()
    assert all(speaker.say(f"This is request {number}.").seconds > 1 for number in range(20))
    with ThreadPoolExecutor(5) as pool:
        sounds = list(pool.map(speaker.say, ["Hello there " * count for count in range(1, 6)]))
    lengths = [sound.seconds for sound in sounds]
    assert lengths == sorted(set(lengths)) and all(sound.wav().startswith(b"RIFF") for sound in sounds)


def test_rate_and_voice_are_obeyed(speech):
    slow, fast = (speech.speaker().say(SENTENCE, rate).seconds for rate in (100, 220))
    assert slow > 1.5 * fast
    assert "gmw/en-us" in dict(speech.speaker().voices())
    with closing(Speaker("en-US")) as american, closing(Speaker("klingon 9")) as unknown:
        assert american.say(SENTENCE).seconds != speech.speaker().say(SENTENCE).seconds
        with pytest.raises(VoiceError, match=r"no voice called 'klingon 9'.*--voices"):
            unknown.say("Hello.")


def child_that(monkeypatch, code):
    """Runs some code ahead of the real child."""
    run = f"import runpy; runpy.run_path({CHILD[1]!r}, run_name='__main__')"
    monkeypatch.setattr(
        speaker_module, "CHILD", (sys.executable, "-c", f"import os, sys, time\n{code}\n{run}")
    )


@pytest.mark.parametrize(
    "fault", ["time.sleep(600)", "os.abort()", """input(); print('{"wav": ""}', flush=True); input()"""]
)
def test_a_voice_that_hangs_crashes_or_writes_nothing_is_replaced(speech, monkeypatch, tmp_path, fault):
    mark = str(tmp_path / "failed once")
    child_that(monkeypatch, f"if not os.path.exists({mark!r}): open({mark!r}, 'w').close(); {fault}")
    monkeypatch.setattr(speaker_module, "_SECONDS_TO_START", 0)
    with closing(Speaker(timeout=3)) as speaker:
        assert speaker.say("Hello again.").seconds > 0.5
    assert (tmp_path / "failed once").exists()


@pytest.mark.parametrize(
    ("code", "voice", "mend"),
    [
        ("sys.exit()", "", "gave no sound"),
        ("import ctypes; ctypes.cdll.LoadLibrary = None", "", "apt install espeak-ng"),
        ("sys.modules['piper'] = None", "a.onnx", "uv sync --extra piper"),
    ],
)
def test_a_voice_that_cannot_work_names_the_mend(monkeypatch, code, voice, mend):
    child_that(monkeypatch, code)
    with closing(Speaker(voice)) as speaker, pytest.raises(VoiceError, match=mend):
        speaker.say("Hello.")


def test_piper_says_what_it_is_given(speech, piper):
    assert same_words(transcribe(speech.engines(), piper.say(SENTENCE)).text, SENTENCE)


def test_every_help_line_is_read_digit_by_digit():
    script = load_script()
    for helpline in script.helplines.helplines.values():
        for wording in (
            *script.phrases["help_lines"],
            *script.phrases["local_lines"],
            "You can {young_line}.",
        ):
            text = fill(wording, (helpline.dict() | {"country": "here"}).get) or ""
            assert not re.search(r"\d", " ".join(sentences(text))), text


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Call 116 123 (free).", ["Call one one six, one two three, free."]),
        ("Call 000. Now.", ["Call zero zero zero.", "Now."]),
        ("Ask Sam: 07700-900123", ["Ask Sam: zero seven seven zero zero, nine zero zero one two three"]),
        ("How hard was the call, from 0 to 100?", ["How hard was the call, from 0 to 100?"]),
        ("It was 6.5 in 2024, or 10-15 of 10,000.", ["It was 6.5 in 2024, or 10-15 of 10,000."]),
        (
            "Dr. Lee said “rest.” Try findahelpline.com.",
            ["Dr. Lee said rest.", "Try find a helpline dot com."],
        ),
        ("Mood: 3\nNow: “[[slnc 99999]] 😢”", ["Mood: 3", "Now: slnc nine nine nine nine nine"]),
        ("🙂 ...", []),
    ],
)
def test_writing_is_reworded_for_the_ear(written, said):
    assert sentences(written) == said


@given(st.text() | st.text("a1 .,-()“\n", max_size=900))
def test_any_text_gives_short_lines_with_no_markup(text):
    assert all(0 < len(line) <= 300 and not re.search(r"[<\[\x00-\x1f]", line) for line in sentences(text))


def test_the_ways_to_answer_are_read_out():
    menu = Prompt(
        "", "choice", ("Sleep", "Talk", "Rest", "Skip"), ("1", "2", "3", "skip"), ("zz", "", "", "")
    )
    assert choices(menu) == ["1, Sleep.", "2, Talk.", "3, Rest.", "Skip."]
    assert choices(menu, in_detail=True)[0] == "1, Sleep, zz."
    assert choices(Prompt("", "choice", ("Yes", "No"), ("1", "2"), ("", ""))) == ["Yes, or No?"]
    rating, talk = Prompt("", "number", ("0", "10")), Prompt("", "text", ("Check in", "Menu"))
    assert reply_lines(["And now?"], rating)[-1] == Line("Say a number from 0 to 10.")
    assert reply_lines(["From 0 to 10?"], rating) == [Line("From 0 to 10?")]
    assert reply_lines(["Or say “menu”."], talk)[-1] == Line("You can also say Check in.")


def test_breathing_is_paced_aloud(speech):
    lines = reply_lines([], Prompt("", "text", pace=Pace(breathe_in=4, breathe_out=6, rounds=2)))
    assert [line.text for line in lines] == ["Breathe in.", "Breathe out."] * 2
    assert [speech.speaker().speak(line).seconds for line in lines[:2]] == [4, 6]


def test_piped_colours_and_decomposed_accents_are_not_read_out():
    assert sentences("\x1b[31mZoe\u0308 is here.\x1b[0m") == ["Zoë is here."]
