"""Fits the two word taggers, whose best run of clauses is a span."""

from collections.abc import Sequence

import numpy as np

from emotion_model.albert.weights import Weights
from emotion_model.conversation import spans
from emotion_model.evaluation.dialogues import span_figures
from emotion_model.evaluation.read_conversations import ReadConversations
from emotion_model.training.conversation.fitting import Schedule, fit_served

TAGGER = Schedule(epochs=3, hidden=16, dropout=0.3, rate=1e-3, decay=1.0, batch=256)


def fit_tagger(
    name: str, train: Sequence[ReadConversations], dev: Sequence[ReadConversations], seed: int
) -> Weights:
    """A word's target is the share of its turn's spans that hold it. Without a span, that is 0."""
    inputs, targets = [], []
    for read in train:
        marks: dict[str, list[np.ndarray]] = {}
        for turn in read.turns:
            encoding = read.encoding(turn)
            if not len(encoding.places):
                continue
            if turn.text not in marks:
                inputs.append(spans.features(encoding))
            start, end = turn.span or (0, 0)
            marks.setdefault(turn.text, []).append(
                (encoding.places[:, 1] > start) & (encoding.places[:, 0] < end)
            )
        targets += [np.mean(each, axis=0) for each in marks.values()]
    fitted = fit_served(name, np.vstack(inputs), np.concatenate(targets), TAGGER, seed)
    options = [fitted | {f"{name}.floor": np.array([floor], np.float32)} for floor in (0.3, 0.4, 0.5, 0.6)]
    return max(options, key=lambda weights: sum(span_figures(weights, name, read)["F1"] for read in dev))
