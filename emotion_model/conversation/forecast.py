"""The emotion of the turn that has not been said yet."""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from emotion_model.albert.weights import Weights
from emotion_model.conversation.layers import apply
from emotion_model.conversation.trace import HEAD_OUTPUTS, as_shares, summaries
from emotion_model.conversation.window import Window


class View(NamedTuple):
    """What a forecast looks at: so many of the next speaker's own last turns, and so many of others'."""

    emotion: bool
    text: bool
    own: int
    others: int

    @property
    def inputs(self) -> str:
        return "both" if self.emotion and self.text else "text" if self.text else "emotion"


SERVED = View(emotion=True, text=True, own=2, others=2)
# The text has many numbers and little to say of the next turn. At full scale it is only learnt by heart.
EMOTION_SCALE, TEXT_SCALE, TEXT_SIZE = 4, 0.1, HEAD_OUTPUTS + 33


def next_speakers_turns(window: Window) -> np.ndarray:
    """Whoever spoke before the present speaker is taken to answer. A monologue is taken to go on."""
    others = window.present & ~window.own
    speakers = window.speakers
    answering = np.take_along_axis(speakers, others.argmax(axis=1)[:, None], axis=1)
    return window.present & (speakers == answering) & window.present[:, 1:2]


def slots(window: Window, view: View) -> tuple[np.ndarray, np.ndarray]:
    """[N, own + others, size], each side latest first and blank where absent; and each one's turns back."""
    own = next_speakers_turns(window)
    sides = ((own, view.own), (window.present & ~own, view.others))
    orders = [np.argsort(~among, axis=1, kind="stable")[:, :count] for among, count in sides]
    filled = np.hstack([np.take_along_axis(side[0], at, 1) for side, at in zip(sides, orders, strict=True)])
    back = np.hstack(orders)
    turns = window.turns[np.take_along_axis(window.index, back, axis=1)]
    parts = [np.ones((*back.shape, 1), np.float32)]
    if view.emotion:
        # A label that is certain says far more than a guess, so each kind has columns of its own.
        chances = as_shares(turns["everyday"])
        certain = chances.max(axis=-1, keepdims=True) == 1
        parts += [EMOTION_SCALE * chances * certain, EMOTION_SCALE * chances * ~certain]
    if view.text:
        parts.append(TEXT_SCALE * summaries(turns)[..., :TEXT_SIZE])
    return np.concatenate(parts, axis=-1) * filled[..., None], back * filled


def next_emotions(weights: Weights, window: Window) -> np.ndarray:
    """[N, EKMAN]."""
    seen, _ = slots(window, SERVED)
    return softmax(apply(weights, "next", seen.reshape(len(seen), -1)), axis=-1)
