"""Head outputs become a reading."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax

from data_merge.labels import EKMAN_OF_EMOTION
from emotion_model.albert.folder import GRAPH_FILE, SHIPPED, VOCABULARY_FILE, read_manifest, read_verified
from emotion_model.albert.heads import HEADS, offsets, rating_head
from emotion_model.albert.network import POOLED, STATES, Network, Outputs
from emotion_model.albert.words import word_states
from emotion_model.legibility import says_enough
from emotion_model.nearest import nearest_emotion
from emotion_model.reading import Encoding, Perception, Reading, Scale, unsure_reading

NAME = "albert"
# Emotion words below this are left out of a reading, unless they come first.
EMOTION_FLOOR = 0.25
CLASS_FLOOR = 0.1


class Albert:
    def __init__(self, folder: Path | None = None, encodings: bool = False) -> None:
        self.folder = folder = folder or SHIPPED
        self.manifest = read_manifest(folder)
        graph = read_verified(folder, GRAPH_FILE, self.manifest)
        vocabulary = read_verified(folder, VOCABULARY_FILE, self.manifest)
        self.network = Network(graph, vocabulary, self.manifest.heads, states=encodings)
        self.version = self.manifest.version

    def read_many(self, texts: Sequence[str], scale: Scale = Scale.FELT) -> list[Perception]:
        return [
            self.perceive(text, outputs, scale)
            for text, outputs in zip(texts, self.network.run(texts), strict=True)
        ]

    def perceive(self, text: str, outputs: Outputs, scale: Scale) -> Perception:
        crisis = _ranked("crisis", outputs["crisis"], floor=0) if "crisis" in outputs else None
        valence, arousal, dominance = self._ratings(outputs, scale)
        if "emotions" in outputs:
            emotions = _ranked("emotions", expit(outputs["emotions"]), EMOTION_FLOOR)
            label = next(iter(emotions))
        else:
            emotions, label = {}, nearest_emotion((valence, arousal, dominance))
        reading = Reading(
            valence,
            arousal,
            dominance,
            label,
            NAME,
            self.version,
            scale,
            uncertainty=self._uncertainty(outputs),
            ekman=EKMAN_OF_EMOTION[label],
            emotions=emotions,
            topics=_classes("topic", outputs),
            traps=_classes("trap", outputs),
        )
        encoding = self._encoding(text, outputs) if STATES in outputs else None
        return Perception(reading if says_enough(text) else unsure_reading(reading), crisis, encoding)

    def _encoding(self, text: str, outputs: Outputs) -> Encoding:
        heads = {head: outputs[head] for head in self.manifest.heads}
        return Encoding(
            text, heads, outputs[POOLED], *word_states(text, outputs[STATES], self.network.tokenizer)
        )

    def _ratings(self, outputs: Outputs, scale: Scale) -> list[float]:
        head = rating_head(scale, self.manifest.heads)
        slopes = self.manifest.felt_slopes if head == "felt" else 1
        return np.clip(0.5 + offsets(head, outputs) * slopes, 0, 1).round(4).tolist()

    def _uncertainty(self, outputs: Outputs) -> float:
        expected = float(np.exp(outputs["spread"][0])) if "spread" in outputs else 1.0
        return round(min(0.5, expected * self.manifest.interval_factor), 4)


def _classes(head: str, outputs: Outputs) -> dict[str, float]:
    return _ranked(head, softmax(outputs[head]), CLASS_FLOOR) if head in outputs else {}


def _ranked(head: str, chances: np.ndarray, floor: float) -> dict[str, float]:
    order = np.argsort(-chances)
    kept = [index for index in order if chances[index] >= floor or index == order[0]]
    return {HEADS[head][index]: round(float(chances[index]), 4) for index in kept}
