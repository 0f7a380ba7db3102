"""Files as recorders, phones and pipes really leave them."""

import io

import av
import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.voice.audio import RATE, Sound
from bot.voice.failures import VoiceError
from bot.voice.recording import read_sound
from tests.bot.voice.sounds import hum, quiet, saved

VOICE = hum(3)
WAV = VOICE.wav()
FLAC, OGG = (saved(VOICE, RATE, 1, form).read() for form in ("FLAC", "OGG"))
# Its first frames are its largest, so a length that is guessed from them is too short.
MP3 = saved(Sound.joined([hum(1), Sound(np.zeros(2 * RATE, np.float32))]), 44_100, 1, "MP3").read()


def encoded(container, codec):
    file, frame = io.BytesIO(), av.AudioFrame.from_ndarray(VOICE.samples[None], "flt", "mono")
    frame.sample_rate = RATE
    with av.open(file, "w", container) as output:
        stream = output.add_stream(codec, 48_000, layout="mono")
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def read(content, **limit):
    return read_sound(io.BytesIO(content), "it", **limit)


WHOLE = {
    "a phone's voice memo": (encoded("ipod", "aac"), 3),
    "a browser's recording": (encoded("webm", "libopus"), 3),
    "a WAV that was never closed": (WAV[:4] + bytes(4) + WAV[8:40] + bytes(4) + WAV[44:], 3),
    "a FLAC from a pipe": (FLAC[:22] + bytes(4) + FLAC[26:], 3),
    "an MP3 that does not state its length": (MP3[MP3.index(b"\xff\xfb", 10) :], 3),
    "two MP3s of different rates, joined": (MP3 + saved(VOICE, RATE, 2, "MP3").read(), 6),
    "two OGGs, joined": (OGG + saved(VOICE, RATE, 1, "OGG").read(), 6),
}


@pytest.mark.parametrize("name", WHOLE)
def test_it_is_read_to_its_end(name):
    content, seconds = WHOLE[name]
    sound = read(content)
    assert sound.seconds == pytest.approx(seconds, abs=0.2) and sound.samples[:RATE].std() > 0.05


@pytest.mark.parametrize("levels", [(1, -1), (0, 1), (0, 0, 1, 0, 0, 0, 0, 0, 0, 0)], ids=str)
def test_the_voice_is_kept_however_the_channels_are_wired(levels):
    file = io.BytesIO()
    soundfile.write(file, np.outer(VOICE.samples, levels), RATE, format="WAV")
    assert np.corrcoef(read(file.getvalue()).samples, VOICE.samples)[0, 1] > 0.99


def test_the_extension_does_not_matter(tmp_path):
    (path := tmp_path / "said.raw").write_bytes(WAV)
    with path.open("rb") as file:
        assert read_sound(file, path.name).seconds == 3


def test_a_file_that_was_cut_off_gives_what_is_there_and_says_so(caplog):
    assert 1.5 < read(FLAC[: len(FLAC) * 3 // 4]).seconds < 2.5
    assert "some words may be missing" in caplog.text


def test_a_playlist_does_not_open_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(WAV)
    with pytest.raises(VoiceError, match="another kind of file"):
        read(b"ffconcat version 1.0\nfile other.wav\n")


def test_a_file_that_is_not_audio_or_is_too_long_names_the_mend():
    with pytest.raises(VoiceError, match=r"it cannot be read as audio.*Save it as WAV"):
        read(b"Dear diary\n" * 40)
    with pytest.raises(VoiceError, match=r"longer than 1 minutes\. Split"):
        read(saved(quiet(61), 8000, 1, "WAV").read(), longest=60)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from([WAV, FLAC, OGG, MP3]), st.integers(0, 200), st.binary(max_size=8), st.integers(0, 9000)
)
def test_any_damage_gives_sound_or_a_message(content, place, damage, length):
    try:
        samples = read((content[:place] + damage + content[place + len(damage) :])[:length]).samples
    except VoiceError as error:
        assert str(error).startswith("it ")
    else:
        assert samples.dtype == np.float32 and np.isfinite(samples).all()
