"""Sound as the rest of the package takes it: one channel of floats from -1 to 1."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import soundfile
import soxr

# What the engines listen at.
RATE = 16_000
LOWEST_RATE, HIGHEST_RATE = 4_000, 384_000
SILENCE = np.zeros(0, np.float32)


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
