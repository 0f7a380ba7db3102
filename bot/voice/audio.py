"""Sound as the rest of the package takes it: one channel of floats from -1 to 1."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from bot.voice.failures import VoiceError, VoiceFailure

# What the engines listen at.
RATE = 16_000
LOWEST_RATE, HIGHEST_RATE = 4_000, 384_000
LONGEST_FILE_SECONDS = 3600
SILENCE = np.zeros(0, np.float32)
_BLOCK = 1 << 16


@dataclass(frozen=True)
class Sound:
    samples: np.ndarray
    rate: int = RATE

    @classmethod
    def joined(cls, sounds: Iterable["Sound"]) -> "Sound":
        parts = list(sounds)
        rate = parts[0].rate if parts else RATE
        return cls(np.concatenate([SILENCE, *(part.at(rate).samples for part in parts)]), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> "Sound":
        return self if rate == self.rate else Sound(soxr.resample(self.samples, self.rate, rate), rate)

    def lasting(self, seconds: float) -> "Sound":
        """With silence after it, if it is shorter."""
        missing = max(0, round(seconds * self.rate) - len(self.samples))
        return Sound(np.pad(self.samples, (0, missing)), self.rate)

    def wav(self) -> bytes:
        file = io.BytesIO()
        soundfile.write(file, self.samples, self.rate, format="WAV", subtype="PCM_16")
        return file.getvalue()


def to_pcm(samples: np.ndarray) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def from_pcm(pcm: bytes) -> np.ndarray:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / 32768


def resampler(rate: int) -> soxr.ResampleStream:
    return soxr.ResampleStream(rate, RATE, 1)


def read_sound(file: BinaryIO, name: str, longest: float = LONGEST_FILE_SECONDS) -> Sound:
    """Converted a block at a time, so that memory does not grow with the rate or the channels."""
    try:
        with soundfile.SoundFile(file) as source:
            if not LOWEST_RATE <= source.samplerate <= HIGHEST_RATE:
                raise _unreadable(name, f"its rate is {source.samplerate:,} Hz")
            if source.frames > longest * source.samplerate:
                raise VoiceError(
                    VoiceFailure.TOO_LONG,
                    f"{name} is longer than {longest / 60:g} minutes. Split it into shorter recordings.",
                )
            converter, parts = resampler(source.samplerate), []
            while len(block := source.read(_BLOCK, "float32", always_2d=True)):
                parts.append(converter.resample_chunk(np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1)))
            return Sound(np.concatenate([*parts, converter.resample_chunk(SILENCE, last=True)]))
    except soundfile.LibsndfileError as error:
        raise _unreadable(name, error.error_string.rstrip(".").lower()) from None


def _unreadable(name: str, cause: str) -> VoiceError:
    return VoiceError(
        VoiceFailure.LISTENING_FAILED,
        f"{name} cannot be read as audio ({cause}). Save it as WAV, FLAC, OGG or MP3, "
        "for example with `ffmpeg -i FILE speech.wav`.",
    )
