"""Says texts in a synthetic voice and transcribes them. Both steps are slow, so both are cached."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from bot.settings import load_settings
from bot.voice.audio import RATE
from bot.voice.engine import Engine
from bot.voice.equipment import Equipment
from bot.voice.hypotheses import Hypothesis, Transcript
from bot.voice.listening import transcribe
from bot.voice.recording import read_sound

SYSTEM_VOICE = "system"
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")


@cache
def usual_engines() -> list[Engine]:
    return Equipment(load_settings()).engines()


def said_and_heard(
    texts: Sequence[str], voices: Sequence[str], folder: Path, engines: Sequence[Engine] = ()
) -> list[Transcript]:
    """The voices take turns. After a change to listening, delete the folder's .json files."""
    heard = [
        list(_in_one_voice(texts[at :: len(voices)], voice, folder, engines or usual_engines()))
        for at, voice in enumerate(voices)
    ]
    return [heard[at % len(voices)][at // len(voices)] for at in range(len(texts))]


def _in_one_voice(
    texts: Sequence[str], voice: str, folder: Path, engines: Sequence[Engine]
) -> Iterator[Transcript]:
    folder.mkdir(parents=True, exist_ok=True)
    settings = replace(load_settings(), voice="" if voice == SYSTEM_VOICE else voice)
    with closing(Equipment(settings)) as equipment:
        for text in texts:
            sound = folder / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.wav"
            words = sound.with_suffix(f".{'+'.join(engine.name for engine in engines)}.json")
            if not (sound.exists() or words.exists()):
                sound.write_bytes(equipment.speaker().say(text).at(RATE).wav())
            if not words.exists():
                with sound.open("rb") as file:
                    words.write_text(json.dumps(asdict(transcribe(engines, read_sound(file, sound.name)))))
            kept = json.loads(words.read_text())
            yield Transcript(tuple(Hypothesis(**each) for each in kept["hypotheses"]), kept["voiced"])
