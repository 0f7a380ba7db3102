"""One training loop for every small network."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf

from emotion_model.albert.weights import Weights

Inputs = tuple[np.ndarray, ...]


@dataclass(frozen=True)
class Schedule:
    epochs: int
    hidden: int = 0
    dropout: float = 0.2
    rate: float = 2e-3
    decay: float = 0.1
    batch: int = 128


class Served(tf.keras.Model):
    """`conversation.layers.apply`, over the first input with all but its rows flattened."""

    def __init__(self, outputs: int, schedule: Schedule) -> None:
        super().__init__()
        self.drop = tf.keras.layers.Dropout(schedule.dropout)
        self.direct = tf.keras.layers.Dense(outputs, kernel_initializer="zeros")
        self.into = tf.keras.layers.Dense(schedule.hidden, "relu") if schedule.hidden else None
        self.out = tf.keras.layers.Dense(outputs, use_bias=False, kernel_initializer="zeros")

    def call(self, inputs: Any) -> tf.Tensor:
        seen = self.drop(tf.reshape(inputs[0], [-1, np.prod(inputs[0].shape[1:])]))
        return self.direct(seen) + (self.out(self.drop(self.into(seen))) if self.into else 0)

    def exported(self, name: str) -> Weights:
        parts = {"direct": self.direct.kernel, "bias": self.direct.bias}
        if self.into:
            parts |= {"into": self.into.kernel, "hidden_bias": self.into.bias, "out": self.out.kernel}
        return {f"{name}.{part}": value.numpy() for part, value in parts.items()}


def smoothed_class_weights(counts: np.ndarray, power: float) -> np.ndarray:
    """A power of 0 weighs every row alike, and 1 every class."""
    weights = np.maximum(counts, 1.0) ** -power
    return (weights * counts.sum() / (weights @ counts)).astype(np.float32)


def fit(
    build: Callable[[], tf.keras.Model], inputs: Inputs, targets: np.ndarray, schedule: Schedule, seed: int
) -> tf.keras.Model:
    """`targets` [rows, classes] gives each class's weight. For one output, the columns are no and yes."""
    tf.keras.utils.set_random_seed(seed)
    model = build()
    model(tuple(each[:1] for each in inputs))
    rows, batch = len(targets), min(schedule.batch, len(targets))
    rate = tf.keras.optimizers.schedules.PolynomialDecay(schedule.rate, schedule.epochs * (rows // batch), 0)
    optimiser = tf.keras.optimizers.AdamW(rate, schedule.decay, jit_compile=False)
    optimiser.exclude_from_weight_decay(var_names=["bias"])
    optimiser.build(model.trainable_variables)

    @tf.function
    def epoch(every: Any, wanted: tf.Tensor, batches: tf.Tensor) -> None:
        for chosen in batches:
            with tf.GradientTape() as tape:
                logits = model(tuple(tf.gather(each, chosen) for each in every), training=True)
                if logits.shape[-1] == 1:
                    logits = tf.pad(logits, [[0, 0], [1, 0]])
                loss = -tf.reduce_sum(tf.gather(wanted, chosen) * tf.nn.log_softmax(logits)) / batch
            optimiser.minimize(loss, model.trainable_variables, tape)

    every, wanted = tuple(map(tf.constant, inputs)), tf.constant(targets, tf.float32)
    shuffle = np.random.default_rng(seed).permutation
    for _ in range(schedule.epochs):
        epoch(every, wanted, tf.constant(shuffle(rows)[: rows - rows % batch].reshape(-1, batch)))
    return model


def fit_served(name: str, inputs: np.ndarray, targets: np.ndarray, schedule: Schedule, seed: int) -> Weights:
    """`targets` is [rows, classes], or yes and no [rows]."""
    outputs = targets.shape[1] if targets.ndim == 2 else 1
    targets = targets if targets.ndim == 2 else np.column_stack([1 - targets, targets])
    return fit(lambda: Served(outputs, schedule), (inputs,), targets, schedule, seed).exported(name)
