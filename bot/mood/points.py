"""One entry of a mood history."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import Enum
from typing import Any

from emotion_model.reading import Reading

DIMENSIONS = ("valence", "arousal", "dominance")
DAYLIO_STEP = "daylio.rating"


class Source(str, Enum):
    SELF_RATING = "self_rating"
    INFERRED = "inferred"
    CORRECTED = "corrected"
    # Written while mood inference was off, or in a study.
    WRITTEN = "written"


@dataclass(frozen=True)
class Quote:
    """A guess at what set a feeling off. `text` is the span `start` to `end` of the text of `entry`."""

    entry: str
    start: int
    end: int
    text: str = ""


@dataclass(frozen=True)
class MoodPoint:
    id: str
    at: datetime
    source: Source
    step: str
    text: str | None
    # None for a dimension that was skipped, and for a reading that was unsure.
    valence: float | None
    arousal: float | None
    dominance: float | None
    reading: Reading | None
    correction: Reading | None
    # Only an imported entry has any.
    activities: tuple[str, ...] = ()
    # Only where `reading` took earlier turns into account.
    reading_alone: Reading | None = None
    cause: Quote | None = None

    @property
    def standing(self) -> Reading | None:
        return self.correction or self.reading

    def copies_among(self, answers: Mapping[str, Any], steps: Collection[str]) -> list[str]:
        """Which of these steps hold this entry. Words said in passing share a step with its real answer."""
        rated = self.source is Source.SELF_RATING
        return [step for step in steps if step in answers and (rated or answers[step] == self.text)]

    def to_json(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in DIMENSIONS}
        standing, alone = self.standing, self.reading_alone or self.reading
        return {
            "id": self.id,
            "at": self.at.isoformat(timespec="seconds"),
            "source": self.source.value,
            "step": self.step,
            "text": self.text,
            "activities": list(self.activities),
            **values,
            "label": standing.label if standing else None,
            "estimator": standing.estimator if standing else None,
            "reading": standing.to_json() if standing else None,
            "self_rating": values if self.source is Source.SELF_RATING else None,
            "replaced": self.reading.to_json() if self.correction and self.reading else None,
            "in_context": self.reading_alone is not None,
            "reading_alone": alone.to_json() if alone else None,
            "cause": asdict(self.cause) if self.cause else None,
        }
