"""A TensorFlow SavedModel that takes raw strings and gives valence, arousal and dominance."""

from pathlib import Path

import tensorflow as tf
import tensorflow_text

from emotion_model.albert.folder import Manifest
from emotion_model.albert.heads import offsets, rating_head
from emotion_model.albert.tokenizer import BODY, END, OVERLAP, START
from emotion_model.normalise import RULES
from emotion_model.reading import Scale
from emotion_model.training.encoder import Encoder
from emotion_model.training.model import pooled

_STRINGS = tf.TensorSpec([None], tf.string, name="texts")


class TextToVad(tf.Module):
    def __init__(self, encoder: Encoder, vocabulary: bytes, manifest: Manifest) -> None:
        super().__init__()
        self.encoder = encoder
        self.pieces = tensorflow_text.SentencepieceTokenizer(vocabulary)
        self._manifest = manifest

    @tf.function(input_signature=[_STRINGS], autograph=False)
    def tokenize(self, texts: tf.Tensor) -> tf.RaggedTensor:
        # Unicode normalisation here would take a NUL for the end of the text.
        texts = tf.strings.regex_replace(texts, r"\x00", " ")
        texts = tf.strings.lower(tensorflow_text.normalize_utf8(texts, "NFKD"), encoding="utf-8")
        for pattern, replacement in RULES:
            texts = tf.strings.regex_replace(texts, pattern, replacement)
        return self.pieces.tokenize(texts)

    @tf.function(input_signature=[_STRINGS], autograph=False)
    def __call__(self, texts: tf.Tensor) -> dict[str, tf.Tensor]:
        """Strings [S] -> ratings [S, 3] under the name of each scale."""
        signature = {scale.value: tf.TensorSpec([3]) for scale in Scale}
        return tf.map_fn(self._rate, self.tokenize(texts), fn_output_signature=signature)

    def _rate(self, ids: tf.Tensor) -> dict[str, tf.Tensor]:
        windows = _windows(ids)
        zeros = tf.zeros_like(windows)
        states = self.encoder(windows, zeros + tf.range(tf.shape(windows)[1]), zeros)
        heads = {scale: rating_head(scale, self._manifest.heads) for scale in Scale}
        owners = tf.reshape(zeros, [-1])
        outputs = {head: pooled(self.encoder, head, states, owners, 1)[0] for head in heads.values()}
        ratings = {}
        for scale, head in heads.items():
            slopes = self._manifest.felt_slopes if head == "felt" else 1
            ratings[scale.value] = tf.clip_by_value(0.5 + offsets(head, outputs) * slopes, 0, 1)
        return ratings


def _windows(ids: tf.Tensor) -> tf.Tensor:
    """`Tokenizer.windows`, as graph operations."""
    length = tf.size(ids)
    count = tf.maximum(1, -(-(length - OVERLAP) // (BODY - OVERLAP)))
    size = -(-(length + (count - 1) * OVERLAP) // count)
    starts = tf.minimum(tf.range(count) * (size - OVERLAP), length - size)
    bodies = tf.gather(ids, starts[:, None] + tf.range(size))
    return tf.concat([tf.fill([count, 1], START), bodies, tf.fill([count, 1], END)], axis=1)


def export_saved_model(encoder: Encoder, vocabulary: bytes, manifest: Manifest, folder: Path) -> None:
    module = TextToVad(encoder, vocabulary, manifest)
    tf.saved_model.save(module, str(folder), signatures=module.__call__)
