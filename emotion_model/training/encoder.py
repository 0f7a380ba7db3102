"""ALBERT in TensorFlow: one transformer layer, applied `depth` times.

Shapes: R rows of L tokens, hidden size H. A row may hold several texts end to end, so that no time
is spent on padding; `segments` keeps their attention apart.
"""

import tensorflow as tf

from emotion_model.albert.weights import LAYER_NORM_EPSILON, Weights


@tf.function(jit_compile=True)
def _gelu(x: tf.Tensor, bias: tf.Tensor) -> tf.Tensor:
    return tf.nn.gelu(x + bias, approximate=True)


@tf.function(jit_compile=True)
def _layer_norm(x: tf.Tensor, scale: tf.Tensor, shift: tf.Tensor) -> tf.Tensor:
    mean, variance = tf.nn.moments(x, axes=[-1], keepdims=True)
    return (x - mean) * tf.math.rsqrt(variance + LAYER_NORM_EPSILON) * scale + shift


class Encoder(tf.Module):
    def __init__(self, weights: Weights, depth: int, attention_heads: int) -> None:
        super().__init__()
        self.depth = depth
        self.attention_heads = attention_heads
        self.weights = {name: tf.Variable(value, name=name) for name, value in weights.items()}

    def __call__(self, ids: tf.Tensor, positions: tf.Tensor, segments: tf.Tensor) -> tf.Tensor:
        """Three [R, L] integer tensors -> token states [R * L, H]."""
        embedded = tf.gather(self.weights["words"], ids) + tf.gather(self.weights["positions"], positions)
        embedded = tf.reshape(embedded, [-1, embedded.shape[-1]])
        states = self.dense("project", self._norm("embedding_norm", embedded))
        apart = tf.not_equal(segments[:, None, :, None], segments[:, None, None, :])
        mask = tf.cast(apart, tf.float32) * -1e4
        for _ in range(self.depth):
            states = self._norm("attention_norm", states + self._attend(states, mask))
            inner = _gelu(states @ self.weights["expand.kernel"], self.weights["expand.bias"].value())
            states = self._norm("output_norm", states + self.dense("contract", inner))
        return states

    def dense(self, name: str, x: tf.Tensor) -> tf.Tensor:
        return tf.nn.bias_add(x @ self.weights[f"{name}.kernel"], self.weights[f"{name}.bias"])

    def _norm(self, name: str, x: tf.Tensor) -> tf.Tensor:
        return _layer_norm(x, self.weights[f"{name}.scale"].value(), self.weights[f"{name}.shift"].value())

    def _attend(self, states: tf.Tensor, mask: tf.Tensor) -> tf.Tensor:
        """States [R * L, H] and an additive mask [R, 1, L, L] -> [R * L, H]."""
        hidden = states.shape[-1]
        size = hidden // self.attention_heads
        shape = [tf.shape(mask)[0], tf.shape(mask)[2], 3, self.attention_heads, size]
        joined = tf.transpose(tf.reshape(self.dense("qkv", states), shape), [2, 0, 3, 1, 4])
        query, key, value = tf.unstack(joined, 3)
        shares = tf.nn.softmax(tf.matmul(query * size**-0.5, key, transpose_b=True) + mask)
        return self.dense("mix", tf.reshape(tf.transpose(shares @ value, [0, 2, 1, 3]), [-1, hidden]))
