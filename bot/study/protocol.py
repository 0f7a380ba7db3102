"""What a protocol's YAML file holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import product
from typing import Any

from pydantic import Field, validator

from bot.study.instruments import PLAIN_ID, Instrument, Scale, shipped_instruments
from dialogue.reflections.reflection import Style
from dialogue.script.source import OneOrMore, Strict
from emotion_model.estimator import EstimatorChoice

BASELINE = "baseline"
ARM_ID = r"^[a-z][a-z0-9_]{0,23}$"


class Channel(str, Enum):
    TEXT = "text"
    VOICE = "voice"


class Entry(str, Enum):
    LINK = "link"
    CODE = "code"


class Method(str, Enum):
    BLOCKS = "blocks"
    TABLE = "table"


class _Part(Strict):
    @validator("*", pre=True)
    def _named_choice(cls, value: Any, field: Any) -> Any:
        if not (isinstance(field.type_, type) and issubclass(field.type_, Enum)):
            return value
        allowed = [each.value for each in field.type_]
        if not isinstance(value, str) or value.strip().lower() not in allowed:
            raise ValueError(f"should be one of: {', '.join(allowed)}")
        return value.strip().lower()


class Arm(_Part):
    id: str = Field(regex=ARM_ID)
    estimator: EstimatorChoice = EstimatorChoice.ALBERT
    replies: Style = Style.FULL
    channel: Channel = Channel.TEXT
    # The exercises on offer. Unset, all of them are.
    modules: OneOrMore | None = None
    # Its number in a REDCap allocation table. Unset, its place in the list, from 1.
    code: int | None = Field(None, ge=0)


class Consent(_Part):
    version: str = Field(max_length=16)
    text: str
    # Whether someone who will not have their mood inferred may still take part.
    inference_optional: bool = False

    @property
    def paragraphs(self) -> list[str]:
        return [" ".join(part.split()) for part in self.text.split("\n\n") if part.strip()]


class Criterion(_Part):
    """Either a yes-or-no question, or bounds on a baseline score."""

    id: str = Field(regex=ARM_ID)
    ask: str | None = None
    eligible: bool | None = None
    score: str | None = None
    at_least: float | None = None
    at_most: float | None = None

    def admits(self, score: float | None) -> bool:
        if score is None:
            return False
        return (self.at_least is None or score >= self.at_least) and (
            self.at_most is None or score <= self.at_most
        )


class Stratum(_Part):
    """Either a question with options, or a baseline score cut in two."""

    id: str = Field(regex=ARM_ID)
    ask: str | None = None
    options: list[str] = Field(default_factory=list, max_items=20)
    score: str | None = None
    high_from: float | None = None

    @property
    def levels(self) -> list[str]:
        return self.options or ["low", "high"]


class Randomisation(_Part):
    method: Method = Method.BLOCKS
    # Unset, twice and three times the number of arms.
    block_sizes: list[int] = Field(default_factory=list, max_items=10)
    # Unset, one is drawn that nobody sees until the study closes.
    seed: str | None = None
    strata: list[Stratum] = Field(default_factory=list, max_items=3)

    @property
    def all_strata(self) -> list[tuple[int, ...]]:
        """Each combination of levels, numbered from 1."""
        return list(product(*(range(1, len(each.levels) + 1) for each in self.strata)))


class Timepoint(_Part):
    id: str = Field(regex=PLAIN_ID)
    ask: OneOrMore
    after_days: int = Field(0, ge=0, le=3650)
    after_check_ins: int = Field(0, ge=0, le=1000)
    # How long it stays open, from `after_days`. Unset, until the study closes.
    open_days: int | None = Field(None, ge=1, le=3650)


@dataclass(frozen=True)
class Measure:
    """One instrument at one timepoint. Its name is the outcome's, and starts each of its item columns."""

    name: str
    timepoint: str
    instrument: Instrument


class Protocol(_Part):
    title: str = Field(max_length=200)
    contact: str
    arms: list[Arm] = Field(min_items=2, max_items=8)
    # What the other arms are compared with. Unset, the last.
    control: str | None = None
    target: int = Field(ge=2, le=10_000)
    primary: str
    consent: Consent
    enrol_by: Entry = Entry.LINK
    eligibility: list[Criterion] = Field(default_factory=list, max_items=20)
    randomisation: Randomisation = Randomisation()
    timepoints: list[Timepoint] = Field(min_items=1, max_items=20)
    instruments: list[Scale] = Field(default_factory=list, max_items=20)
    # The share of messages in the participant's own words after which they rate their mood.
    self_rating: float = Field(0, ge=0, le=1)
    # The one that a panel has issued. Unset, each participant gets their own.
    completion_code: str | None = Field(None, max_length=64)
    simulated: bool = False

    class Config:
        keep_untouched = (cached_property,)

    @property
    def control_arm(self) -> str:
        return self.control or self.arms[-1].id

    @property
    def infers(self) -> bool:
        return any(arm.estimator is not EstimatorChoice.OFF for arm in self.arms)

    @property
    def needs_inference(self) -> bool:
        return self.infers and not self.consent.inference_optional

    @property
    def block_sizes(self) -> list[int]:
        return self.randomisation.block_sizes or [2 * len(self.arms), 3 * len(self.arms)]

    @property
    def follow_ups(self) -> list[Timepoint]:
        return [each for each in self.timepoints if each.id != BASELINE]

    @cached_property
    def known_instruments(self) -> Mapping[str, Instrument]:
        return {**shipped_instruments(), **{each.id: each.instrument() for each in self.instruments}}

    @cached_property
    def measures(self) -> list[Measure]:
        def name(timepoint: Timepoint, instrument: str) -> str:
            only = [each for each in self.follow_ups if instrument in each.ask] == [timepoint]
            return instrument if only else f"{timepoint.id}_{instrument}"

        return [
            Measure(name(timepoint, instrument), timepoint.id, self.known_instruments[instrument])
            for timepoint in self.timepoints
            for instrument in timepoint.ask
        ]

    def measures_at(self, timepoint: str) -> list[Measure]:
        return [each for each in self.measures if each.timepoint == timepoint]

    def arm(self, arm_id: str) -> Arm:
        return next(each for each in self.arms if each.id == arm_id)
