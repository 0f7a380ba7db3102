"""All that is remembered of a turn, as one small record. Training uses the same records, rounding and all."""

import base64
from collections.abc import Sequence

import numpy as np

from data_merge.labels import EKMAN
from emotion_model.albert.heads import HEADS

SUMMARY_HEADS = ("meld", "felt", "emobank", "emotions")
HEAD_OUTPUTS = sum(len(HEADS[head]) for head in SUMMARY_HEADS)
COMPONENTS = 96
# The heads' outputs, the number of words, and the main components of the pooled states.
SUMMARY = HEAD_OUTPUTS + 1 + COMPONENTS
# A byte holds five standard deviations either way, or a share from 0 to 1.
SUMMARY_STEPS, SHARE_STEPS = 25, 255
WORDING_STEPS = 20
NO_WORD = 255

TURN = np.dtype(
    [
        ("weights", "<u4"),
        ("speaker", "<u4"),
        ("summary", "i1", SUMMARY),
        ("wording", "i1", len(EKMAN)),
        # Its emotion in context, as MELD and as DailyDialog would label it.
        ("emotions", "u1", len(EKMAN)),
        ("everyday", "u1", len(EKMAN)),
        # The words that would be a cause in dialogue, and those that say what happened to the writer.
        ("span", "<u2", 2),
        ("event_span", "<u2", 2),
        ("event", "u1"),
        # Its reading in context. `word` is the label's place in EMOTIONS, or NO_WORD when unsure.
        ("ratings", "u1", 3),
        ("uncertainty", "u1"),
        ("word", "u1"),
    ]
)


def as_bytes(shares: np.ndarray | Sequence[float] | float) -> np.ndarray:
    return np.round(np.multiply(shares, SHARE_STEPS)).astype(np.uint8)


def as_shares(stored: np.ndarray) -> np.ndarray:
    return stored.astype(np.float32) / SHARE_STEPS


def summaries(turns: np.ndarray) -> np.ndarray:
    return turns["summary"].astype(np.float32) / SUMMARY_STEPS


def pack(turn: np.ndarray) -> str:
    return base64.b64encode(turn.tobytes()).decode()


def unpack(traces: Sequence[str], weights: int) -> np.ndarray:
    """The latest unbroken run of traces that these weights made, so that no distance is misjudged."""
    kept: list[bytes] = []
    for trace in reversed(traces):
        try:
            content = base64.b64decode(trace)
        except ValueError:
            break
        if len(content) != TURN.itemsize or np.frombuffer(content, TURN)["weights"][0] != weights:
            break
        kept.insert(0, content)
    return np.frombuffer(b"".join(kept), TURN)
