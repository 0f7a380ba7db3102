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
STATES = "states"
POOLED = "pooled"
# States take 3 kB a token, so only a text's opening keeps them.
WINDOWS_WITH_STATES = 4


class Network:
    def __init__(self, graph: bytes, vocabulary: bytes, heads: Sequence[str], states: bool = False) -> None:
        """With `states`, each text's outputs also hold its tokens' STATES, and those POOLED."""
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would take the cores that the dialogue needs next.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self.tokenizer = Tokenizer(vocabulary)
        self._columns = dict(columns(heads))
        names = [output.name for output in self._session.get_outputs()]
        self.gives_states = states and STATES in names and "meld" in heads
        self._wanted = names if self.gives_states else names[:1]

    def run(self, texts: Sequence[str]) -> list[Outputs]:
        """Windows of equal length share a batch, so nothing is padded and no text affects another."""
        by_length: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
        starts = []
        for index, text in enumerate(texts):
            by_start = self.tokenizer.windows_by_start(text)
            starts.append(list(by_start))
            for window in by_start.values():
                by_length[len(window)].append((index, window))
        per_text: list[list[np.ndarray]] = [[] for _ in texts]
        states: list[list[np.ndarray]] = [[] for _ in texts]
        for length, windows in by_length.items():
            step = BATCH_TOKENS // length
            for start in range(0, len(windows), step):
                owners, ids = zip(*windows[start : start + step], strict=True)
                tokens, *hidden = self._session.run(self._wanted, {"ids": np.array(ids, np.int64)})
                if not np.isfinite(tokens).all():
                    raise FloatingPointError("the model's output is not finite")
                for row, owner in enumerate(owners):
                    per_text[owner].append(tokens[row])
                    if hidden and len(states[owner]) < WINDOWS_WITH_STATES:
                        states[owner].append(hidden[0][row])
        return [
            self._pooled(np.stack(tokens)) | (self._states(tokens, own, at) if own else {})
            for tokens, own, at in zip(per_text, states, starts, strict=True)
        ]

    def _states(self, tokens: list[np.ndarray], states: list[np.ndarray], starts: list[int]) -> Outputs:
        every = np.concatenate(states)
        shares = softmax(np.concatenate(tokens[: len(states)])[:, self._columns["meld"].start])
        # Where windows overlap, the later one gives the state.
        bodies = [window[1:-1] for window in states]
        parts = [body[:length] for body, length in zip(bodies[:-1], np.diff(starts), strict=False)]
        return {
            POOLED: np.concatenate([every.mean(axis=0), shares @ every]),
            STATES: np.concatenate([*parts, bodies[-1]]),
        }

    def _pooled(self, windows: np.ndarray) -> Outputs:
        """[windows, tokens, columns] -> each head's output. `crisis` comes as probabilities."""
        tokens = windows.reshape(-1, windows.shape[-1])
        outputs = {head: pool(tokens[:, where]) for head, where in self._columns.items() if head != "crisis"}
        if "crisis" in self._columns:
            # Judged window by window, so that pages of calm cannot dilute one sentence.
            chances = softmax(pool(windows[..., self._columns["crisis"]]), axis=-1)
            outputs["crisis"] = np.append(chances[:, :-1].max(axis=0), chances[:, -1].min())
        return outputs
