"""What the heads predict, and how a text's tokens are pooled into one answer per head.

A head is a linear map of each token's state. Its first column scores how much that token matters, and
the others are averaged over the tokens with the softmax of that score.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from scipy.special import softmax

from data_merge.labels import CRISIS_CLASSES, EKMAN, EMOTIONS, TOPICS, TRAPS
from emotion_model.reading import Scale

VAD = ("valence", "arousal", "dominance")
HEADS = {
    "felt": VAD,
    "emobank": VAD,
    # The paper's single head, over EmoBank and NRC-VAD values alike.
    "pool": VAD,
    "spread": ("log_error",),
    "emotions": EMOTIONS,
    "meld": EKMAN,
    "topic": TOPICS,
    "trap": TRAPS,
    "crisis": CRISIS_CLASSES,
}
# A rating is 0.5 + unit * output. The units give each head's targets a like spread, and so a like loss.
VAD_UNITS = {"felt": (0.3, 0.3, 0.3), "emobank": (0.09, 0.07, 0.06), "pool": (1.0, 1.0, 1.0)}
# Diaries are too few to teach energy alone, so felt arousal borrows this much of EmoBank's head. Set on dev.
BORROWED = (0.0, 0.1, 0.0)


def rating_head(scale: Scale, heads: Collection[str]) -> str:
    """The paper's recipe has one head, which then answers for both scales."""
    return scale.value if scale.value in heads else "pool"


def offsets(head: str, outputs: Mapping[str, Any]) -> Any:
    """A rating head's distances from neutral, before calibration. Takes arrays or tensors."""
    own = outputs[head] * VAD_UNITS[head]
    return own + outputs["emobank"] * BORROWED if head == "felt" else own


def columns(heads: Iterable[str]) -> Iterator[tuple[str, slice]]:
    """Where each head lies once all are joined into one matrix."""
    start = 0
    for head in heads:
        end = start + 1 + len(HEADS[head])
        yield head, slice(start, end)
        start = end


def pool(token_outputs: np.ndarray) -> np.ndarray:
    """[..., tokens, 1 + size] -> [..., size]."""
    shares = softmax(token_outputs[..., :1], axis=-2)
    return (shares * token_outputs[..., 1:]).sum(axis=-2)
