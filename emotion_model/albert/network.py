"""Runs the graph on ONNX Runtime and pools its output into one vector per head and text."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import onnxruntime
from scipy.special import softmax

from emotion_model.albert.heads import columns, pool
from emotion_model.albert.tokenizer import Tokenizer

Outputs = dict[str, np.ndarray]

# Larger batches leave the processor's cache and run no faster.
BATCH_TOKENS = 384


class Network:
    def __init__(self, graph: bytes, vocabulary: bytes, heads: Sequence[str]) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would take the cores that the dialogue needs next.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer(vocabulary)
        self._columns = dict(columns(heads))

    def run(self, texts: Sequence[str]) -> list[Outputs]:
        """Windows of equal length share a batch, so nothing is padded and no text affects another."""
        by_length: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
        for index, text in enumerate(texts):
            for window in self._tokenizer.windows(text):
                by_length[len(window)].append((index, window))
        per_text: list[list[np.ndarray]] = [[] for _ in texts]
        for length, windows in by_length.items():
            step = BATCH_TOKENS // length
            for start in range(0, len(windows), step):
                owners, ids = zip(*windows[start : start + step], strict=True)
                (tokens,) = self._session.run(None, {"ids": np.array(ids, np.int64)})
                if not np.isfinite(tokens).all():
                    raise FloatingPointError("the model's output is not finite")
                for owner, output in zip(owners, tokens, strict=True):
                    per_text[owner].append(output)
        return [self._pooled(np.stack(windows)) for windows in per_text]

    def _pooled(self, windows: np.ndarray) -> Outputs:
        """[windows, tokens, columns] -> each head's output. `crisis` comes as probabilities."""
        tokens = windows.reshape(-1, windows.shape[-1])
        outputs = {head: pool(tokens[:, where]) for head, where in self._columns.items() if head != "crisis"}
        if "crisis" in self._columns:
            # Judged window by window, so that pages of calm cannot dilute one sentence.
            chances = softmax(pool(windows[..., self._columns["crisis"]]), axis=-1)
            outputs["crisis"] = np.append(chances[:, :-1].max(axis=0), chances[:, -1].min())
        return outputs
