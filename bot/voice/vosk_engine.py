"""Vosk, which recognises speech as it arrives and finds the end of each phrase itself."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from bot.voice.audio import RATE, to_pcm
from bot.voice.hypotheses import LEAST_ODDS, MOST_HYPOTHESES, Hypothesis, joined

NAME = "vosk"


class Vosk:
    name = NAME

    def __init__(self, folder: Path) -> None:
        import vosk

        # Its log can quote what was said.
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))

    def listen(self) -> "_Stream":
        import vosk

        recogniser = vosk.KaldiRecognizer(self._model, RATE)
        recogniser.SetMaxAlternatives(MOST_HYPOTHESES)
        return _Stream(recogniser)


class _Stream:
    def __init__(self, recogniser: Any) -> None:
        self._recogniser = recogniser
        self._phrases: list[list[Hypothesis]] = []
        self._partial = ""

    def feed(self, samples: np.ndarray) -> None:
        if self._recogniser.AcceptWaveform(to_pcm(samples)):
            self._close(self._recogniser.Result())
        else:
            self._partial = json.loads(self._recogniser.PartialResult()).get("partial", "")

    def pause(self) -> None:
        # Enough of the silence for it to give up the last word, and to judge whether the phrase has ended.
        self.feed(np.zeros(RATE // 3, np.float32))

    def think_ahead(self) -> None:
        pass

    def caption(self) -> str:
        return " ".join([*(phrase[0].text for phrase in self._phrases), self._partial]).strip()

    def finish(self) -> list[Hypothesis]:
        self._close(self._recogniser.FinalResult())
        return joined(self._phrases)

    def _close(self, result: str) -> None:
        self._partial = ""
        if phrase := hypotheses_in(result):
            self._phrases.append(phrase)


def hypotheses_in(result: str) -> list[Hypothesis]:
    """Vosk's "confidence" in an alternative is a log-likelihood, which means nothing except beside others."""
    alternatives = json.loads(result).get("alternatives", [])
    best = max((each["confidence"] for each in alternatives), default=0)
    heard = [
        (each["text"].replace("[unk]", "").split(), math.exp(each["confidence"] - best))
        for each in alternatives
    ]
    total = sum(odds for _, odds in heard)
    return [
        Hypothesis(" ".join(words), NAME, _confidence(words, odds / total), odds)
        for words, odds in sorted(heard, key=lambda each: -each[1])
        if words and odds >= LEAST_ODDS
    ]


def _confidence(words: list[str], share: float) -> float:
    # A breath or a knock can come out as a small word with no rival, and none of these is an answer.
    return 0 if set(words) <= {"the", "huh", "a", "hm", "and"} else share ** (1 / len(words))
