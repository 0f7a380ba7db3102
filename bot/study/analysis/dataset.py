"""Item answers by participant, wherever they came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.study.instruments import Answers, Instrument
from bot.study.model import Case
from bot.study.protocol import BASELINE, Protocol


@dataclass(frozen=True)
class Series:
    """One instrument at one timepoint."""

    name: str
    instrument: Instrument
    # One for each participant. None if they never handed it in.
    answers: Sequence[Answers | None]
    at_baseline: bool = False

    @cached_property
    def scores(self) -> list[float | None]:
        return [None if each is None else self.instrument.score(each) for each in self.answers]

    @property
    def title(self) -> str:
        timepoint = self.name.removesuffix(self.instrument.id).strip("_")
        return f"{self.instrument.title} ({timepoint})" if timepoint else self.instrument.title


@dataclass(frozen=True)
class Dataset:
    arms: Sequence[str]
    control: str
    # Each participant's arm as randomised, whatever they went on to do.
    allocated: Sequence[str]
    series: Sequence[Series]
    primary: str | None = None

    def baseline_of(self, series: Series) -> Series | None:
        same = (each for each in self.series if each.instrument.id == series.instrument.id)
        return next((each for each in same if each.at_baseline), None)


def dataset_of(protocol: Protocol, cases: Sequence[Case]) -> Dataset:
    randomised = [case for case in cases if case.participant.arm]
    series = [
        Series(
            each.name,
            each.instrument,
            [case.answers(each) for case in randomised],
            each.timepoint == BASELINE,
        )
        for each in protocol.measures
    ]
    allocated = [case.participant.arm or "" for case in randomised]
    return Dataset(
        [arm.id for arm in protocol.arms], protocol.control_arm, allocated, series, protocol.primary
    )
