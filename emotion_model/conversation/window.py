"""Turns, each with the ones before it. N is the number of turns asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from emotion_model.conversation.understanding import LOOK_BACK


@dataclass(frozen=True)
class Window:
    # The records of one or many conversations, laid end to end.
    turns: np.ndarray
    # [N, 1 + LOOK_BACK]: column k points at the turn k back, where the same conversation has one.
    index: np.ndarray
    present: np.ndarray

    @classmethod
    def over(cls, turns: np.ndarray, lengths: Sequence[int]) -> "Window":
        places = np.concatenate([np.arange(length) for length in lengths])
        back = np.arange(1 + LOOK_BACK)
        return cls(turns, (np.arange(len(turns))[:, None] - back).clip(min=0), back <= places[:, None])

    def only(self, rows: np.ndarray | slice) -> "Window":
        return replace(self, index=self.index[rows], present=self.present[rows])

    def within(self, turns_back: int) -> "Window":
        return replace(self, present=self.present & (np.arange(1 + LOOK_BACK) <= turns_back))

    @property
    def now(self) -> np.ndarray:
        return self.turns[self.index[:, 0]]

    @property
    def speakers(self) -> np.ndarray:
        return self.turns["speaker"][self.index]

    @property
    def own(self) -> np.ndarray:
        """Which turns were said by whoever speaks now."""
        speakers = self.speakers
        return self.present & (speakers == speakers[:, :1])

    def mean(self, values: np.ndarray, among: np.ndarray, fading: float) -> np.ndarray:
        """Each turn's values [turns, size] -> [N, size + 1]: their fading mean, and whether there is one."""
        weights = (among * fading ** np.cumsum(among, axis=1)).astype(np.float32)
        total = weights.sum(axis=1, keepdims=True)
        mean = np.einsum("nk,nks->ns", weights / np.maximum(total, 1e-9), values[self.index])
        return np.hstack([mean, total > 0])
