"""The interface that ALBERT and the lexicon share."""

from collections.abc import Sequence
from enum import Enum
from typing import Protocol

from emotion_model.reading import Perception, Scale


class EstimatorChoice(str, Enum):
    ALBERT = "albert"
    LEXICON = "lexicon"
    OFF = "off"


class Estimator(Protocol):
    def read_many(self, texts: Sequence[str], scale: Scale = Scale.FELT) -> list[Perception]: ...
