"""An encoding becomes the few numbers that stand for its turn."""

import zlib
from collections.abc import Sequence

import numpy as np

from emotion_model.albert.weights import Weights
from emotion_model.conversation.trace import SUMMARY_HEADS, SUMMARY_STEPS, TURN, WORDING_STEPS
from emotion_model.conversation.wording import scores
from emotion_model.reading import Encoding


def measures(encodings: Sequence[Encoding]) -> np.ndarray:
    """[turns, the heads' outputs + 1 + pooled states]."""
    rows = [
        np.hstack([*(each.heads[head] for head in SUMMARY_HEADS), np.log1p(len(each.places)), each.pooled])
        for each in encodings
    ]
    return np.array(rows, np.float32)


def new_turns(weights: Weights, encodings: Sequence[Encoding], speakers: Sequence[str]) -> np.ndarray:
    turns = np.zeros(len(encodings), TURN)
    summary = (measures(encodings) - weights["summary.mean"]) @ weights["summary.projection"]
    turns["summary"] = np.round(summary * SUMMARY_STEPS).clip(-127, 127)
    wording = np.array([scores(weights, each.text) for each in encodings])
    turns["wording"] = np.round(wording * WORDING_STEPS).clip(-127, 127)
    turns["speaker"] = [zlib.crc32(speaker.encode(errors="replace")) for speaker in speakers]
    return turns
