"""How a questionnaire's total has moved since a clinician's work began."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from dialogue.questionnaires.definition import Questionnaire
from dialogue.questionnaires.scoring import change_of, is_case

# A total from just before the start describes the start.
_STILL_CURRENT = timedelta(days=14)
_WEEK_8_BEGINS = timedelta(weeks=7)


@dataclass(frozen=True)
class Total:
    at: datetime
    value: int


@dataclass(frozen=True)
class Progress:
    questionnaire: Questionnaire
    latest: Total
    previous: Total | None
    # None while every total is from well before the start.
    baseline: Total | None

    def change_from(self, earlier: Total | None) -> str | None:
        """`better` or `worse` for a reliable change, else `same`. None with nothing to compare."""
        if earlier is None or earlier is self.latest:
            return None
        return change_of(self.questionnaire, self.latest.value - earlier.value)

    @property
    def worse_than(self) -> Total | None:
        """The total before the latest counts too, or a relapse would hide behind a high baseline."""
        earlier = (self.baseline, self.previous) if self.baseline else ()
        return next((each for each in earlier if self.change_from(each) == "worse"), None)

    @property
    def no_response(self) -> bool:
        return (
            self.baseline is not None
            and self.latest.at - self.baseline.at >= _WEEK_8_BEGINS
            and self.change_from(self.baseline) == "same"
            and all(is_case(self.questionnaire, each.value) for each in (self.baseline, self.latest))
        )


def progress(questionnaire: Questionnaire, totals: Sequence[Total], start: datetime) -> Progress | None:
    """`totals` are in order of time."""
    if not totals:
        return None
    just_before = [each for each in totals if start - _STILL_CURRENT <= each.at < start]
    baseline = just_before[-1] if just_before else next((each for each in totals if each.at >= start), None)
    return Progress(questionnaire, totals[-1], totals[-2] if len(totals) > 1 else None, baseline)
