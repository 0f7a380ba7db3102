"""AdamW steps over a plan, with a checkpoint to resume from."""

import hashlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import tensorflow as tf
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from data_merge.errors import MoodwellError
from emotion_model.albert.weights import Weights
from emotion_model.training.encoder import Encoder
from emotion_model.training.model import Tensors, losses
from emotion_model.training.plan import Batch, class_weights, tensors_of
from emotion_model.training.recipes import Recipe

CHECKPOINT_SECONDS = 120
WARM_UP_SHARE = 0.05
BETAS = (0.9, 0.99)
TEXTS_PER_ROW = 6

# Steps done, steps in all, and the latest loss.
OnStep = Callable[[int, int, float], None]


class Trainer:
    def __init__(self, recipe: Recipe, encoder: Encoder, batches: Sequence[Batch], checkpoint: Path) -> None:
        self._recipe, self._encoder, self._batches, self._checkpoint = recipe, encoder, batches, checkpoint
        self._balance = {head: class_weights(batches, head) for head in recipe.heads}
        self._state = dict(encoder.weights)
        for name, variable in encoder.weights.items():
            self._state[f"mean/{name}"] = tf.Variable(tf.zeros_like(variable))
            self._state[f"variance/{name}"] = tf.Variable(tf.zeros_like(variable))
        plan = [lesson.ids for batch in batches for row in batch for lesson in row]
        self._run_id = hashlib.sha256(repr((recipe, plan)).encode()).hexdigest()

    def run(self, on_step: OnStep) -> Weights:
        sample = tensors_of(self._batches[0], self._recipe.heads)
        shapes = {name: tf.TensorSpec([None, array.shape[1]], array.dtype) for name, array in sample.items()}
        step = tf.function(self._step, input_signature=[shapes, tf.TensorSpec([], tf.int32)], autograph=False)
        total, saved_at = len(self._batches), time.monotonic()
        for done in range(self._restore() + 1, total + 1):
            loss = float(step(tensors_of(self._batches[done - 1], self._recipe.heads), done))
            if not np.isfinite(loss):
                raise MoodwellError(f"Training diverged at step {done}. Try another --seed.")
            if done == total or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                self._save(done)
                saved_at = time.monotonic()
            on_step(done, total, loss)
        return {name: variable.numpy() for name, variable in self._encoder.weights.items()}

    def _step(self, batch: Tensors, number: tf.Tensor) -> tf.Tensor:
        recipe, variables = self._recipe, self._encoder.weights
        with tf.GradientTape() as tape:
            seed = tf.stack([recipe.seed, number])
            each = losses(self._encoder, batch, self._balance, recipe.dropout, seed)
            loss = sum(recipe.heads[head] * each[head] for head in each) / (recipe.batch_rows * TEXTS_PER_ROW)
        gradients = [tf.convert_to_tensor(part) for part in tape.gradient(loss, list(variables.values()))]
        gradients, _ = tf.clip_by_global_norm(gradients, 1.0)
        count = tf.cast(number, tf.float32)
        progress = (count - 0.5) / len(self._batches)
        pace = tf.minimum(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE))
        for (name, variable), gradient in zip(variables.items(), gradients, strict=True):
            rate = pace * (recipe.head_learning_rate if name.startswith("head.") else recipe.learning_rate)
            if name.endswith(".kernel"):
                variable.assign_sub(variable * (rate * recipe.weight_decay))
            tf.raw_ops.ResourceApplyAdam(
                var=variable.handle,
                m=self._state[f"mean/{name}"].handle,
                v=self._state[f"variance/{name}"].handle,
                beta1_power=BETAS[0] ** count,
                beta2_power=BETAS[1] ** count,
                lr=rate,
                beta1=BETAS[0],
                beta2=BETAS[1],
                epsilon=1e-8,
                grad=gradient,
            )
        return loss

    def _save(self, done: int) -> None:
        partial = self._checkpoint.with_suffix(".partial")
        arrays = {name: variable.numpy() for name, variable in self._state.items()}
        save_file(arrays, partial, {"run": self._run_id, "done": str(done)})
        partial.replace(self._checkpoint)

    def _restore(self) -> int:
        """The number of steps already done."""
        if not self._checkpoint.exists():
            return 0
        mend = "Choose another --out, or delete that file to start again."
        try:
            with safe_open(self._checkpoint, "numpy") as saved:
                if saved.metadata()["run"] != self._run_id:
                    raise MoodwellError(f"{self._checkpoint} is from other settings or corpora. {mend}")
                for name, variable in self._state.items():
                    variable.assign(saved.get_tensor(name))
                return int(saved.metadata()["done"])
        except SafetensorError as error:
            raise MoodwellError(f"{self._checkpoint} is damaged. {mend}") from error
