"""The encoder with its heads, and their losses. S is the number of texts in a batch."""

from collections.abc import Mapping, Sequence

import numpy as np
import tensorflow as tf

from emotion_model.albert.heads import HEADS, VAD_UNITS
from emotion_model.albert.weights import Weights
from emotion_model.training.encoder import Encoder

Tensors = Mapping[str, tf.Tensor]


def with_heads(weights: Weights, heads: Sequence[str]) -> Weights:
    """Adds the heads that `weights` lacks, at zero, and drops those that are not wanted."""
    hidden = weights["mix.bias"].size
    wanted = {name: value for name, value in weights.items() if not name.startswith("head.")}
    for head in heads:
        width = 1 + len(HEADS[head])
        bias = np.zeros(width, np.float32)
        if head == "emotions":
            # Start at the rate of a typical word, or the first steps go into learning that most are absent.
            bias[1:] = -3
        for part, blank in (("kernel", np.zeros((hidden, width), np.float32)), ("bias", bias)):
            wanted[f"head.{head}.{part}"] = weights.get(f"head.{head}.{part}", blank)
    return wanted


def pooled(encoder: Encoder, head: str, states: tf.Tensor, owners: tf.Tensor, texts: tf.Tensor) -> tf.Tensor:
    """Token states [T, H] and the text that owns each [T] -> [S, size]. See `albert.heads`."""
    tokens = encoder.dense(f"head.{head}", states)
    scores = tokens[:, :1]
    peak = tf.stop_gradient(tf.math.unsorted_segment_max(scores, owners, texts))
    shares = tf.exp(scores - tf.gather(peak, owners))
    total = tf.math.unsorted_segment_sum(shares, owners, texts)
    return tf.math.divide_no_nan(tf.math.unsorted_segment_sum(shares * tokens[:, 1:], owners, texts), total)


def losses(
    encoder: Encoder, batch: Tensors, balance: Mapping[str, np.ndarray], dropout: float, seed: tf.Tensor
) -> dict[str, tf.Tensor]:
    """Each head's loss, summed over the texts. `balance` gives each head's class weights."""
    owners = tf.reshape(batch["segments"], [-1])
    texts = tf.reduce_max(owners) + 1
    states = encoder(batch["ids"], batch["positions"], batch["segments"])
    # One mask for all of a text's tokens is dropout on its pooled vector.
    kept = tf.nn.experimental.stateless_dropout(tf.ones([texts, states.shape[-1]]), dropout, seed)
    states *= tf.gather(kept, owners)
    result = {}
    for head, per_class in balance.items():
        if head == "spread":
            continue
        output = pooled(encoder, head, states, owners, texts)
        values, weights = batch[f"{head}.values"], batch[f"{head}.weights"]
        if head in VAD_UNITS:
            errors = output - (values - 0.5) / VAD_UNITS[head]
            result[head] = tf.reduce_sum(weights * errors**2) / 3
        elif head == "emotions":
            each = tf.nn.weighted_cross_entropy_with_logits(values, output, 1 + per_class)
            result[head] = tf.reduce_sum(weights * each)
        else:
            result[head] = -tf.reduce_sum(weights * per_class * values * tf.nn.log_softmax(output))
        if head == "felt" and "spread" in balance:
            # The Laplace likelihood of the valence error. The encoder learns nothing from it.
            log_error = pooled(encoder, "spread", tf.stop_gradient(states), owners, texts)[:, 0]
            missed = tf.stop_gradient(tf.abs(errors[:, 0]))
            result["spread"] = tf.reduce_sum(
                weights[:, 0] * (log_error + (missed + 0.05) / tf.exp(log_error))
            )
    return result
