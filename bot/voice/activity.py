"""Tells sound from the room's steady noise, and a voice from a clatter."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bot.voice.audio import RATE, SILENCE

FRAME = 512
FRAME_SECONDS = FRAME / RATE

_HERTZ = np.fft.rfftfreq(2 * FRAME, 1 / RATE)
# Mains hum and traffic lie below this band, and hiss above it.
_SPEECH_BAND = (_HERTZ >= 200) & (_HERTZ <= 4000)
_WINDOW = np.hanning(FRAME)
_WINDOW_LIKENESS = np.correlate(_WINDOW, _WINDOW, "full")[FRAME - 1 :] / (_WINDOW @ _WINDOW)
_PITCH_LAGS = slice(RATE // 400, RATE // 75)
_PITCHED = 0.5
_ABOVE_THE_ROOM_DB = 8
_QUIETEST_DB = -68
# The room's level is its quietest moment within this time, since even fast speech has gaps.
_ROOM_SECONDS = 3
# Until this much has been heard the room is taken to be quiet, so that a first word is not taken for it.
_UNKNOWN_ROOM_SECONDS = 1


@dataclass(frozen=True)
class Frame:
    samples: np.ndarray
    loud: bool
    voiced: bool


class Activity:
    def __init__(self) -> None:
        kept, unknown = (round(each / FRAME_SECONDS) for each in (_ROOM_SECONDS, _UNKNOWN_ROOM_SECONDS))
        self._levels = deque([_QUIETEST_DB] * unknown + [0.0] * (kept - unknown), maxlen=kept)
        self._rest = SILENCE

    def frames(self, samples: np.ndarray) -> Iterator[Frame]:
        waiting = np.concatenate([self._rest, samples])
        whole = len(waiting) - len(waiting) % FRAME
        self._rest = waiting[whole:]
        return map(self._judged, waiting[:whole].reshape(-1, FRAME))

    def _judged(self, samples: np.ndarray) -> Frame:
        power = np.abs(np.fft.rfft(samples * _WINDOW, 2 * FRAME)) ** 2 * _SPEECH_BAND
        level = max(_QUIETEST_DB, 10 * np.log10(power.sum() / (FRAME * _WINDOW @ _WINDOW) + 1e-12))
        self._levels.append(level)
        loud = bool(level > min(self._levels) + _ABOVE_THE_ROOM_DB)
        return Frame(samples, loud, loud and _has_pitch(power))


def _has_pitch(power: np.ndarray) -> bool:
    likeness = np.fft.irfft(power)
    return bool((likeness[_PITCH_LAGS] / _WINDOW_LIKENESS[_PITCH_LAGS]).max() > _PITCHED * likeness[0])
