"""This machine's microphone and loudspeaker, through PortAudio."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import numpy as np

from bot.voice.audio import Sound, resampler
from bot.voice.failures import VoiceError, VoiceFailure
from bot.voice.wording import Line

_BLOCK_SECONDS = 0.05


@contextmanager
def microphone(on_samples: Callable[[np.ndarray], None]) -> Iterator[None]:
    """Calls back from another thread, at the engines' rate."""
    sounddevice = _portaudio(VoiceFailure.NO_MICROPHONE)
    try:
        rate = int(sounddevice.query_devices(kind="input")["default_samplerate"])
        converter = resampler(rate)
        stream = sounddevice.InputStream(
            samplerate=rate,
            blocksize=round(rate * _BLOCK_SECONDS),
            channels=1,
            dtype="float32",
            callback=lambda block, *_details: on_samples(converter.resample_chunk(block[:, 0].copy())),
        )
        stream.start()
    except (sounddevice.PortAudioError, ValueError):
        raise VoiceError(
            VoiceFailure.NO_MICROPHONE,
            "No microphone could be opened. Plug one in and let this terminal use it, or give recordings: "
            "`moodwell voice FILE...`.",
        ) from None
    try:
        yield
    finally:
        stream.close()


def play(sound: Sound, stopped: threading.Event) -> None:
    sounddevice = _portaudio(VoiceFailure.SPEAKING_FAILED)
    try:
        rate = int(sounddevice.query_devices(kind="output")["default_samplerate"])
        samples, block = sound.at(rate).samples, round(rate * _BLOCK_SECONDS)
        with sounddevice.OutputStream(samplerate=rate, channels=1, dtype="float32") as stream:
            for start in range(0, len(samples), block):
                if stopped.is_set():
                    return stream.abort()
                stream.write(samples[start : start + block])
    except (sounddevice.PortAudioError, ValueError):
        raise VoiceError(
            VoiceFailure.SPEAKING_FAILED,
            "No loudspeaker could be opened. Connect one, or save speech with `moodwell say --output FILE`.",
        ) from None
    return None


class Player:
    """Says lines in the background, and makes each while the one before is playing."""

    def __init__(self, speak: Callable[[Line], Sound], on_error: Callable[[VoiceError], None]) -> None:
        self._speak, self._on_error = speak, on_error
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None
        self._left: list[Line] = []

    @property
    def busy(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    def say(self, lines: Sequence[Line]) -> None:
        self.stop()
        self._left, self._stopped = list(lines), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def resume(self) -> None:
        """From the start of the line that was cut off."""
        if not self.busy:
            self.say(self._left)

    def stop(self) -> None:
        self._stopped.set()
        self.wait()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        pool = ThreadPoolExecutor(max_workers=1)
        try:
            for sound in pool.map(self._speak, list(self._left)):
                play(sound, self._stopped)
                if self._stopped.is_set():
                    break
                self._left.pop(0)
        except VoiceError as error:
            self._left = []
            self._on_error(error)
        finally:
            pool.shutdown(cancel_futures=True)


def _portaudio(failure: VoiceFailure) -> Any:
    try:
        import sounddevice
    except OSError:
        raise VoiceError(
            failure, "PortAudio is missing, and sound needs it. Install it: `apt install libportaudio2`."
        ) from None
    return sounddevice
