"""The terminal's conversation, with a stand-in for the sound card."""

import queue
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

from bot.voice import devices
from bot.voice.audio import Sound
from bot.voice.failures import VoiceError
from bot.voice.room import Room
from tests.bot.voice.sounds import SENTENCE, hum, quiet, same_words


class Screen:
    def __init__(self):
        self.captions, self.said, self.notices, self.replies = lists = [], [], [], []
        self.caption, self.heard, self.notice, self.show = (each.append for each in lists)


def converse(person, speech, *events, aloud=False, headphones=False):
    room, waiting = Room(person.companion, person.name, speech, Screen(), aloud), queue.Queue()
    for event in events:
        is_sound = isinstance(event, Sound)
        for each in (
            np.array_split(event.at(16_000).samples, int(event.seconds * 10)) if is_sound else [event]
        ):
            waiting.put(each)
    waiting.put(None)
    room.open()
    room.converse(waiting, headphones)
    return room


@pytest.fixture
def endless_playing(monkeypatch):
    monkeypatch.setattr(devices, "play", lambda _sound, stopped: stopped.wait(120))


def test_a_long_pause_is_allowed_and_typing_still_works(person, speech):
    first, second = (speech.speaker().say(part) for part in ("I feel very lonely.", "My friend moved away."))
    screen = converse(person, speech, "stop", first, quiet(2), second, quiet(3.5), "check in").screen
    assert len(screen.said) == 1 and same_words(screen.said[0], "I feel very lonely. My friend moved away.")
    assert [entry.text for entry in person.stored.mood()] == screen.said
    assert screen.replies[-1].prompt.step == "check_in.pleasantness"


def test_replies_are_not_listened_to_without_headphones_and_enter_stops_them(person, speech, endless_playing):
    room = converse(person, speech, speech.speaker().say(SENTENCE), quiet(3.5), "\n", aloud=True)
    assert room.screen.said == [] and not room.player.busy


def test_with_headphones_a_voice_stops_the_reply_and_a_noise_only_pauses_it(person, speech, endless_playing):
    assert not converse(person, speech, hum(1), aloud=True, headphones=True).player.busy
    room = converse(person, speech, hum(1), quiet(3.5), aloud=True, headphones=True)
    assert room.player.busy and room.screen.said == room.screen.notices == []
    room.player.stop()


def test_a_microphone_that_nobody_speaks_into_is_closed(person, speech, monkeypatch):
    monkeypatch.setattr("bot.voice.ear.IDLE_SECONDS", 2)
    screen = converse(person, speech, quiet(3), speech.speaker().say(SENTENCE), quiet(3.5), "\n").screen
    assert (
        screen.said == []
        and "stopped listening" in screen.notices[0]
        and screen.notices[-1] == "Listening again."
    )


def test_without_portaudio_the_mend_is_named_and_the_chat_goes_on(person, speech, monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with pytest.raises(VoiceError, match="apt install libportaudio2"), devices.microphone(print):
        pass
    room = converse(person, speech, aloud=True)
    room.player.wait()
    assert room.screen.replies and "libportaudio2" in room.screen.notices[0]


def test_sound_is_converted_to_and_from_the_cards_own_rate(monkeypatch):
    written, recorded = [], []

    @contextmanager
    def output(**_options):
        yield SimpleNamespace(write=written.append)

    def record(callback, **_options):
        return SimpleNamespace(start=lambda: callback(np.zeros((48_000, 1), np.float32)), close=list)

    card = SimpleNamespace(
        query_devices=lambda kind: {"default_samplerate": 48_000.0}, PortAudioError=OSError
    )
    card.OutputStream, card.InputStream = output, record
    monkeypatch.setitem(sys.modules, "sounddevice", card)
    devices.play(hum(1), threading.Event())
    with devices.microphone(recorded.append):
        assert sum(map(len, written)) == 48_000 and 15_000 < len(recorded[0]) <= 16_000
