"""Which of a turn and the five before it caused its emotion."""

import numpy as np
from scipy.special import expit

from emotion_model.albert.weights import Weights
from emotion_model.conversation.layers import apply
from emotion_model.conversation.trace import HEAD_OUTPUTS, as_shares, summaries
from emotion_model.conversation.understanding import CAUSE_LOOK_BACK
from emotion_model.conversation.window import Window

CANDIDATES = 1 + CAUSE_LOOK_BACK


def features(window: Window) -> np.ndarray:
    """[N, CANDIDATES, size]."""
    turns = window.turns[window.index[:, :CANDIDATES]]
    present, own = window.present[:, :CANDIDATES, None], window.own[:, :CANDIDATES, None]
    cause = np.concatenate([summaries(turns), as_shares(turns["emotions"])], axis=-1)
    felt = np.broadcast_to(cause[:, :1], cause.shape)
    distance = np.broadcast_to(np.eye(CANDIDATES), (len(turns), CANDIDATES, CANDIDATES))
    topics = summaries(turns)[..., HEAD_OUTPUTS + 1 :]
    topics /= np.linalg.norm(topics, axis=-1, keepdims=True) + 1e-6
    likeness = (topics * topics[:, :1]).sum(axis=-1, keepdims=True)
    agreement = as_shares(turns["emotions"]) * as_shares(turns["emotions"][:, :1])
    # A turn that opens a conversation has nothing else to be caused by.
    rivals = np.broadcast_to(present.transpose(0, 2, 1), distance.shape)
    pair = np.concatenate([distance, distance * own, own, likeness, agreement, rivals], axis=-1)
    # The few facts about the pair say more than any one of the many about its turns.
    return np.concatenate([cause, felt, 4 * pair], axis=-1, dtype=np.float32)


def chances(weights: Weights, window: Window) -> np.ndarray:
    """[N, CANDIDATES], by turns back."""
    return expit(apply(weights, "causes", features(window))[..., 0]) * window.present[:, :CANDIDATES]


def chosen(found: np.ndarray, threshold: float) -> np.ndarray:
    """An emotion has at least one cause."""
    return (found >= threshold) | (np.arange(CANDIDATES) == found.argmax(axis=1, keepdims=True))
