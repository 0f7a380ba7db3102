"""Makes speech in a child process, because pyttsx3 is known to hang, crash or write nothing."""

import base64
import io
import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from bot.settings import WORDS_A_MINUTE
from bot.voice.audio import Sound
from bot.voice.failures import VoiceError, VoiceFailure
from bot.voice.wording import Line, sentences

CHILD = (sys.executable, str(Path(__file__).with_name("speaker_process.py")))
_TIMEOUT_SECONDS, _SECONDS_TO_START = 10, 20
# On a busy machine Piper can take longer to make a sentence than to say it.
_SECONDS_A_CHARACTER = 0.1
_TRIES = 2
_BETWEEN_SENTENCES = 0.3
# pyttsx3 can only write to a file, and a reply may quote the person. This folder is never on a disk.
_IN_MEMORY = "/dev/shm"
_MENDS = {
    "no_system_voice": "There is no system voice. On Linux, install espeak-ng: `apt install espeak-ng`.",
    "unknown_voice": "There is no voice called {voice!r}. `moodwell say --voices` lists them.",
    "no_piper": "Piper is not installed. Add `--with piper-tts` to the install command or, in a clone, run "
    "`uv sync --extra piper`.",
    "bad_piper_voice": "{voice} is not a Piper voice with its .onnx.json beside it. Get both again.",
}


class Speaker:
    """`voice` is a system voice's name, a Piper model's path, or empty for the system's own."""

    def __init__(self, voice: str = "", timeout: float = _TIMEOUT_SECONDS) -> None:
        self._voice, self._timeout = voice, timeout
        self._child: subprocess.Popen[bytes] | None = None
        self._cleanup, self._lock = ExitStack(), threading.Lock()

    def say(self, text: str, words_a_minute: int = WORDS_A_MINUTE) -> Sound:
        return Sound.joined(self.speak(Line(each), words_a_minute) for each in sentences(text))

    def speak(self, line: Line, words_a_minute: int = WORDS_A_MINUTE) -> Sound:
        """One sentence, with the pause that follows it."""
        for _ in range(_TRIES):
            answer = self._ask({"text": line.text, "words_a_minute": words_a_minute})
            if sound := _audible(base64.b64decode(answer.get("wav", ""))):
                return sound.lasting(max(line.lasts, sound.seconds + _BETWEEN_SENTENCES))
            self.close()
        raise VoiceError(
            VoiceFailure.SPEAKING_FAILED,
            "The voice gave no sound, even when restarted. If it goes on, set MOODWELL_VOICE to another.",
        )

    def voices(self) -> list[list[str]]:
        """The id and name of each English system voice."""
        return self._ask({}).get("voices", [])

    def close(self) -> None:
        with self._lock:
            self._stop()

    def _ask(self, request: dict[str, Any]) -> dict[str, Any]:
        """Empty if the child died or ran out of time."""
        with self._lock:
            patience = self._timeout + (0 if self._child else _SECONDS_TO_START)
            patience += _SECONDS_A_CHARACTER * len(request.get("text", ""))
            child = self._child = self._child or self._start()
            assert child.stdin and child.stdout
            watchdog = threading.Timer(patience, child.kill)
            watchdog.start()
            try:
                child.stdin.write(json.dumps(request).encode() + b"\n")
                child.stdin.flush()
                answer = json.loads(child.stdout.readline())
            except (OSError, ValueError):
                self._stop()
                return {}
            finally:
                watchdog.cancel()
            if "error" in answer:
                self._stop()
                raise VoiceError(
                    VoiceFailure.SPEAKING_FAILED, _MENDS[answer["error"]].format(voice=self._voice)
                )
            return answer

    def _start(self) -> "subprocess.Popen[bytes]":
        place = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else None
        folder = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="moodwell-", dir=place))
        # Its errors could quote the text.
        pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        child = self._cleanup.enter_context(subprocess.Popen([*CHILD, self._voice, folder], **pipes))
        self._cleanup.callback(child.kill)
        return child

    def _stop(self) -> None:
        self._child = None
        with suppress(OSError):
            self._cleanup.close()


def _audible(wav: bytes) -> Sound | None:
    """Without the silence at its end, which differs from voice to voice."""
    try:
        samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32", always_2d=True)
    except soundfile.LibsndfileError:
        return None
    sounding = np.flatnonzero(np.abs(samples[:, 0]) > 0.001)
    return Sound(samples[: sounding[-1] + 1, 0], rate) if len(sounding) else None
