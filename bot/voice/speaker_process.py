"""The child process that makes speech. It is run as a script, and imports nothing of Moodwell's.

A request and its answer are each one line of JSON. The answer holds `wav` in base64, `voices`, or `error`.
"""

import base64
import io
import json
import os
import sys
import threading
import time
import wave
from pathlib import Path
from typing import Any

# What a Piper voice does at its own pace, roughly.
_PIPER_WORDS_A_MINUTE = 170
_RATE_SECONDS = 0.1


class Unusable(Exception):
    """Its message is the key of a mend that the parent knows."""


class SystemVoice:
    def __init__(self, name: str, folder: Path) -> None:
        try:
            import pyttsx3

            self._engine = pyttsx3.init()
        except Exception:
            raise Unusable("no_system_voice") from None
        self._file, self._finished = folder / "speech.wav", threading.Event()
        self._engine.connect("finished-utterance", lambda **_details: self._finished.set())
        if name:
            self._choose(name)

    def voices(self) -> list[list[str]]:
        return [[voice.id, voice.name] for voice in self._english()]

    def speak(self, text: str, words_a_minute: int) -> bytes:
        # espeak applies a rate on a thread of its own, and pyttsx3 cancels whatever is still waiting there.
        if not self._is_at(words_a_minute):
            self._engine.setProperty("rate", words_a_minute)
            patience = time.monotonic() + _RATE_SECONDS
            while not self._is_at(words_a_minute) and time.monotonic() < patience:
                time.sleep(0.002)
        sound = self._synthesise(text)
        if self._is_at(words_a_minute):
            return sound
        self._engine.setProperty("rate", words_a_minute)
        time.sleep(_RATE_SECONDS)
        return self._synthesise(text)

    def _is_at(self, words_a_minute: int) -> bool:
        return round(self._engine.getProperty("rate")) == words_a_minute

    def _synthesise(self, text: str) -> bytes:
        self._finished.clear()
        self._engine.save_to_file(text, str(self._file))
        self._engine.runAndWait()
        # runAndWait can return before the file is written.
        self._finished.wait()
        try:
            return self._file.read_bytes()
        finally:
            self._file.unlink()

    def _english(self) -> list[Any]:
        voices = self._engine.getProperty("voices")
        return [each for each in voices if _is_english(each)] or voices

    def _choose(self, name: str) -> None:
        for voice in self._engine.getProperty("voices"):
            if name.lower() in (voice.id.lower(), voice.id.lower().rpartition("/")[2], voice.name.lower()):
                return self._engine.setProperty("voice", voice.id)
        raise Unusable("unknown_voice")


class PiperVoice:
    def __init__(self, model: str) -> None:
        try:
            import onnxruntime
            import piper
        except ImportError:
            raise Unusable("no_piper") from None
        # As Piper loads it, its idle threads would take the processor from listening.
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            self._voice, self._config = piper.PiperVoice(session, config), piper.SynthesisConfig
        except Exception:
            raise Unusable("bad_piper_voice") from None

    def speak(self, text: str, words_a_minute: int) -> bytes:
        file, config = io.BytesIO(), self._config(length_scale=_PIPER_WORDS_A_MINUTE / words_a_minute)
        with wave.open(file, "wb") as wav:
            self._voice.synthesize_wav(text, wav, config)
        return file.getvalue()


def _is_english(voice: Any) -> bool:
    return any(str(code).startswith("en") for code in voice.languages)


def main(name: str, folder: str) -> None:
    # The drivers print, so answers get the real standard output to themselves.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    voice: Any = None
    for request in map(json.loads, sys.stdin):
        try:
            voice = voice or (PiperVoice(name) if name.endswith(".onnx") else SystemVoice(name, Path(folder)))
            if "text" in request:
                answer = {"wav": base64.b64encode(voice.speak(**request)).decode()}
            else:
                answer = {"voices": voice.voices()}
        except Unusable as error:
            answer = {"error": str(error)}
        print(json.dumps(answer), file=answers, flush=True)
    # The parent has gone, and may have had no time to tidy up.
    Path(folder).rmdir()


if __name__ == "__main__":
    main(*sys.argv[1:])
