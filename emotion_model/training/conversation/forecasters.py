"""Fits the served forecast of the next emotion, and the published designs that it is measured against."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import tensorflow as tf

from data_merge.labels import EKMAN
from emotion_model.albert.weights import Weights
from emotion_model.conversation.forecast import SERVED, View, slots
from emotion_model.evaluation.dialogues import before_each_turn, next_row
from emotion_model.evaluation.figures import Row
from emotion_model.evaluation.read_conversations import ReadConversations
from emotion_model.training.conversation.architectures import BiLstm, SpeakerGraph
from emotion_model.training.conversation.dialogue import thinning, weighted_targets
from emotion_model.training.conversation.fitting import Schedule, Served, fit

SCHEDULE = Schedule(epochs=8, hidden=32, dropout=0.05, rate=1e-2, decay=0.3, batch=256)


@dataclass(frozen=True)
class Design:
    network: str = "one hidden layer"
    view: View = SERVED
    smoothing: float = 0.4

    @property
    def name(self) -> str:
        window = f"{self.view.own} own, {self.view.others} others'"
        return f"{self.network}; {self.view.inputs}; {window}; smoothing {self.smoothing}"

    def build(self) -> tf.keras.Model:
        if self.network in _PUBLISHED:
            return _PUBLISHED[self.network](self.view, SCHEDULE.dropout)
        return Served(len(EKMAN), SCHEDULE)


_PUBLISHED = {"BiLSTM": BiLstm, "speaker graph": SpeakerGraph}
_INPUTS = (SERVED._replace(text=False), SERVED._replace(emotion=False), SERVED)
_WINDOWS = ((2, 0), (0, 2), (1, 1), (4, 4))
RIVALS = (
    *(Design(view=view) for view in _INPUTS[:2]),
    *(Design(network, view) for network in _PUBLISHED for view in _INPUTS),
    *(Design(view=SERVED._replace(own=own, others=others)) for own, others in _WINDOWS),
    *(replace(Design(), smoothing=power) for power in (0, 1)),
)


class Forecasters:
    """Each learns from the past with its true labels and with predicted ones, so that it can take either."""

    def __init__(self, weights: Weights, daily: ReadConversations, seed: int) -> None:
        self._weights, self._seed = weights, seed
        self._pasts, asked = before_each_turn(weights, daily)
        self._labels, self._counts_as = daily.labels[asked], thinning(daily)[asked]

    def fit(self, design: Design) -> tf.keras.Model:
        each = [slots(past, design.view) for past in self._pasts.values()]
        inputs = tuple(np.concatenate(part) for part in zip(*each, strict=True))
        targets = weighted_targets(self._labels, self._counts_as, design.smoothing)
        return fit(design.build, inputs, np.tile(targets, (len(each), 1)), SCHEDULE, self._seed)

    def rival_rows(self, held_out: ReadConversations) -> Iterator[Row]:
        pasts, asked = before_each_turn(self._weights, held_out)
        for design in RIVALS:
            model = self.fit(design)
            said = {
                name: model(slots(past, design.view)).numpy().argmax(axis=1) for name, past in pasts.items()
            }
            yield next_row(design.name, held_out.labels[asked], said)
