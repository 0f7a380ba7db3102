"""What an estimator says about one text."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import Enum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np

UNSURE = "unsure"


class Scale(str, Enum):
    FELT = "felt"
    EMOBANK = "emobank"


@dataclass(frozen=True)
class Reading:
    """Valence, arousal and dominance from 0 to 1, where 0.5 is neutral."""

    valence: float
    arousal: float
    dominance: float
    # The likeliest emotion word, "neutral", or "unsure" when the text says too little to go on.
    label: str
    estimator: str
    version: str
    scale: Scale = Scale.FELT
    # Half the width of the interval that holds the writer's own valence four times in five.
    uncertainty: float = 0.5
    ekman: str = "neutral"
    # Probabilities, likeliest first. Only ALBERT gives topics and traps.
    emotions: Mapping[str, float] = field(default_factory=dict)
    topics: Mapping[str, float] = field(default_factory=dict)
    traps: Mapping[str, float] = field(default_factory=dict)

    @property
    def unsure(self) -> bool:
        return self.label == UNSURE

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "scale": self.scale.value, "unsure": self.unsure}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Reading":
        known = {name: fields[name] for name in cls.__dataclass_fields__ if name in fields}
        return cls(**{**known, "scale": Scale(fields["scale"])})


def unsure_reading(guess: Reading) -> Reading:
    """Keeps the numbers, which research may want, and withdraws every claim."""
    return replace(guess, label=UNSURE, uncertainty=0.5, ekman="neutral", emotions={}, topics={}, traps={})


@dataclass(frozen=True, eq=False)
class Encoding:
    """What ALBERT made of a text before its heads' outputs became a reading. It is never stored."""

    text: str = field(repr=False)
    heads: Mapping[str, "np.ndarray"]
    # The tokens' mean state, and then their mean by the attention of the `meld` head.
    pooled: "np.ndarray"
    # Where each of the first few hundred words starts and ends [words, 2], and its state [words, hidden].
    places: "np.ndarray"
    words: "np.ndarray"


@dataclass(frozen=True)
class Perception:
    """Everything that one pass over a message yields."""

    # None when mood inference is off.
    reading: Reading | None
    # The crisis head's probability for each of `data_merge.labels.CRISIS_CLASSES`, taken from the
    # most worrying passage. None when ALBERT did not run.
    crisis: Mapping[str, float] | None = None
    # Kept only where a conversation model will use it.
    encoding: Encoding | None = field(default=None, compare=False, repr=False)
