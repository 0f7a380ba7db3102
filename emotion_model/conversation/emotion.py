"""A turn's emotion, from its own words, its speaker's earlier turns and everyone else's."""

import numpy as np
from scipy.special import softmax

from emotion_model.albert.weights import Weights
from emotion_model.conversation.layers import apply
from emotion_model.conversation.trace import HEAD_OUTPUTS, WORDING_STEPS, summaries
from emotion_model.conversation.window import Window

# Each earlier turn counts this much of the one after it.
FADING = (0.3, 0.8)
# The wording's share of the log odds, for each set of labels.
WORDING_SHARES = {"emotions": 0.25, "everyday": 0.0}


def features(window: Window) -> np.ndarray:
    every = summaries(window.turns)
    heads = every[:, :HEAD_OUTPUTS]
    own, others = window.own, window.present & ~window.own
    own[:, 0] = False
    earlier = [window.mean(heads, among, fading) for among in (own, others) for fading in FADING]
    return np.hstack([every[window.index[:, 0]], *earlier, own[:, 1:2]])


def emotions(weights: Weights, window: Window, name: str = "emotions") -> np.ndarray:
    """[N, EKMAN]. `name` is `emotions` or `everyday`."""
    share, wording = WORDING_SHARES[name], window.now["wording"] / WORDING_STEPS
    return softmax((1 - share) * apply(weights, name, features(window)) + share * wording, axis=-1)
