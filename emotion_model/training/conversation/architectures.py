"""The forecasters of Altarawneh et al. 2023, which the served one is measured against.

Each takes `forecast.slots`: the turns [N, slots, size], whose first column marks a filled slot,
and how far back each is.
"""

from typing import Any

import tensorflow as tf

from data_merge.labels import EKMAN
from emotion_model.conversation.forecast import View

WIDTH = 32


class _Forecaster(tf.keras.Model):
    def __init__(self, view: View, dropout: float) -> None:
        super().__init__()
        self.own = tf.constant([1.0] * view.own + [0.0] * view.others)
        self.drop = tf.keras.layers.Dropout(dropout)
        self.embed = tf.keras.layers.Dense(WIDTH, "relu")
        self.out = tf.keras.layers.Dense(len(EKMAN))

    def embedded(self, turns: tf.Tensor) -> tf.Tensor:
        return self.embed(tf.concat([self.drop(turns), turns[..., :1] * self.own[:, None]], axis=-1))


class BiLstm(_Forecaster):
    """Reads the turns in the order in which they were said, both ways."""

    def __init__(self, view: View, dropout: float) -> None:
        super().__init__(view, dropout)
        self.lstm = tf.keras.layers.Bidirectional(tf.keras.layers.LSTM(WIDTH, unroll=True))

    def call(self, inputs: Any) -> tf.Tensor:
        turns, back = inputs
        order = tf.argsort(back, direction="DESCENDING", stable=True)
        said, filled = (
            tf.gather(each, order, batch_dims=1) for each in (self.embedded(turns), turns[..., 0])
        )
        return self.out(self.drop(self.lstm(said, mask=filled > 0)))


class SpeakerGraph(_Forecaster):
    """A relational graph convolution. An edge's kind is same or other speaker, and earlier or later."""

    def __init__(self, view: View, dropout: float) -> None:
        super().__init__(view, dropout)
        self.convolutions = [tf.keras.layers.Dense(WIDTH, "relu") for _ in range(2)]

    def call(self, inputs: Any) -> tf.Tensor:
        turns, back = inputs
        filled = turns[..., :1]
        same = tf.cast(self.own[:, None] == self.own, tf.float32)
        gaps = back[:, None, :] - back[:, :, None]
        edges = [
            tf.cast(time, tf.float32) * speaker * tf.transpose(filled, [0, 2, 1])
            for time in (gaps > 0, gaps < 0)
            for speaker in (same, 1 - same)
        ]
        edges = [each / tf.maximum(tf.reduce_sum(each, axis=-1, keepdims=True), 1) for each in edges]
        nodes = first = self.embedded(turns) * filled
        for convolution in self.convolutions:
            nodes = convolution(tf.concat([nodes, *(each @ nodes for each in edges)], axis=-1)) * filled
        both = tf.concat([first, nodes], axis=-1)
        return self.out(self.drop(tf.reshape(both, [-1, both.shape[1] * both.shape[2]])))
