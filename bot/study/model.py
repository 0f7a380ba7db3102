"""A study, a participant, and what is recorded of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum

from bot.study.instruments import Answers
from bot.study.protocol import Arm, Measure, Protocol
from bot.study.protocol_file import stored_protocol

ESTIMATORS = ("albert", "lexicon")


class Status(str, Enum):
    DRAFT = "draft"
    OPEN = "open"
    # Nobody new can join, and those who have go on.
    FOLLOWING = "following"
    CLOSED = "closed"


class Step(str, Enum):
    """What can happen to a participant. CONSORT's counts cannot be rebuilt later, so each is recorded."""

    ASSESSED = "assessed"
    CONSENTED = "consented"
    EXCLUDED = "excluded"
    RANDOMISED = "randomised"
    RECEIVED = "received"
    COMPLETED = "completed"
    WITHDREW = "withdrew"
    ERASED = "erased"
    LOST = "lost"
    SAFETY = "safety"
    VOICE_FAILED = "voice_failed"


@dataclass(frozen=True)
class Version:
    """The protocol as it was opened, or after an amendment."""

    number: int
    at: datetime
    text: str
    # The script, wording and estimators that it was frozen with. A draft has none.
    parts: Mapping[str, str]
    reason: str = ""


@dataclass(frozen=True)
class Study:
    id: int
    uid: str
    owner_id: int | None
    status: Status
    link: str
    rehearsal_link: str
    seed: str
    version: Version

    @property
    def protocol(self) -> Protocol:
        return stored_protocol(self.version.text)


@dataclass(frozen=True)
class Participant:
    id: int
    # The pseudonym in the data. It says nothing of when or as whom they joined.
    record_id: str
    rehearsal: bool
    # The protocol version that they joined under, and the consent that they last gave.
    version: int
    consent_version: str | None
    inference: bool
    free_text: bool
    code_number: int | None
    # The level of each stratum, from 1. None until a baseline score settles it.
    levels: Sequence[int | None]
    arm: str | None
    randomised: datetime | None
    completion_code: str | None
    # EXCLUDED, WITHDREW or ERASED, once they are out of the study.
    ended: Step | None


@dataclass(frozen=True)
class Place:
    """Someone's place in a study."""

    study: Study
    participant: Participant

    @property
    def arm(self) -> Arm | None:
        arm = self.participant.arm
        return self.study.protocol.arm(arm) if arm else None

    @property
    def blind(self) -> bool:
        return self.study.status is not Status.CLOSED

    @property
    def active(self) -> bool:
        return self.blind and self.participant.ended is None

    @property
    def consent_stands(self) -> bool:
        return self.participant.consent_version == self.study.protocol.consent.version

    @property
    def observed(self) -> bool:
        """Whether what they do now is data."""
        who = self.participant
        return self.active and self.consent_stands and who.arm is not None and not who.completion_code


@dataclass(frozen=True)
class Event:
    at: datetime
    step: Step
    detail: str = ""


@dataclass(frozen=True)
class Form:
    """One instrument, as it was handed in."""

    at: datetime
    version: int
    answers: Answers


@dataclass(frozen=True)
class StudyTurn:
    """One message of a participant's, without its words."""

    uid: str
    at: datetime
    step: str
    # The mood entry that holds the words, if one does.
    entry: str | None
    spoken: bool
    # Whether they wrote in their own words, and did not give a number, a choice or a command.
    worded: bool
    # Valence, arousal and dominance, by estimator.
    readings: Mapping[str, Sequence[float]]
    # Whether the two estimators lead to different replies. None unless both could be tried.
    differed: bool | None
    fallback: bool
    # Whether what was running differed from what the protocol had been frozen with.
    drifted: bool
    sampled: bool
    rating: Sequence[float] | None = None


@dataclass(frozen=True)
class Case:
    """All that a study holds of one participant."""

    participant: Participant
    events: list[Event] = field(default_factory=list)
    # By timepoint and instrument.
    forms: dict[tuple[str, str], Form] = field(default_factory=dict)
    turns: list[StudyTurn] = field(default_factory=list)

    def details(self, step: Step) -> list[str]:
        return [event.detail for event in self.events if event.step is step]

    def did(self, step: Step) -> bool:
        return any(event.step is step for event in self.events)

    def answers(self, measure: Measure) -> Answers | None:
        form = self.forms.get((measure.timepoint, measure.instrument.id))
        return form.answers if form else None

    def score(self, measure: Measure) -> float | None:
        answers = self.answers(measure)
        return None if answers is None else measure.instrument.score(answers)
