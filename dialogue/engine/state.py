"""Where a conversation stands. Its JSON form is what is stored between turns."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from typing import Any

from data_merge.errors import MoodwellError
from data_merge.labels import CONCERNS
from dialogue.engine.following import PastTurn, Recent
from dialogue.script.module import FIRST_VISIT, ONBOARDING, SAFETY
from dialogue.script.steps import UNKNOWN

FORMAT = 1
DISTRESS_SECONDS = 3 * 3600
# The cause of a follow-up that has nothing behind it but an unclear answer to the routine question.
AFTER_UNCLEAR = "after_unclear"
# The note on a safety sitting in which something that could end a life has come up.
MEANS_NOTE = "means_mentioned"


class StateError(MoodwellError):
    pass


def new_id() -> str:
    return uuid.uuid4().hex


def as_json(value: Any) -> Any:
    """A deep copy with dataclasses as dicts. `asdict` takes ten times as long, and a turn needs six."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (list, tuple)):
        return [as_json(each) for each in value]
    return {key: as_json(each) for key, each in (vars(value) if is_dataclass(value) else value).items()}


@dataclass
class Profile:
    adult: bool | None = None
    country: str | None = None
    storage: bool = False
    sharing: bool = False
    research: bool = False
    onboarded: bool = False


@dataclass
class Sitting:
    """One pass through one module."""

    module: str
    step: str
    started: str
    id: str = field(default_factory=new_id)
    # What is recorded, by step id. A skipped question holds None.
    answers: dict[str, Any] = field(default_factory=dict)
    # Values handed in, set or recalled, which are not part of the record.
    notes: dict[str, Any] = field(default_factory=dict)
    readings: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The questions answered so far, for `back`.
    trail: list[str] = field(default_factory=list)
    taken_options: list[str] = field(default_factory=list)
    asked: bool = False
    misses: int = 0
    # A message that the safety path took before this question could.
    held: str | None = None

    @property
    def open_concern(self) -> str | None:
        if self.module != SAFETY or self.notes.get("cleared"):
            return None
        return self.notes.get("concern") or ("suicide" if self.answers.get("routine") == UNKNOWN else None)

    @property
    def only_unclear(self) -> bool:
        return self.notes.get("cause") in ("routine", AFTER_UNCLEAR) and not self.notes.get("confirmed")


@dataclass
class Reflected:
    """The last message that was reflected on, which the person may now correct."""

    sitting: str
    step: str
    entry: str | None
    reading: dict[str, Any] | None


@dataclass
class State:
    profile: Profile = field(default_factory=Profile)
    # The last sitting has the floor; those before it go on when it ends.
    stack: list[Sitting] = field(default_factory=list)
    paused: list[Sitting] = field(default_factory=list)
    # Unix times of the last "a program, not a person" notice and of the last turn.
    noticed: float = 0
    seen: float = 0
    follow_up: str | None = None
    follow_up_unclear: bool = False
    # When the safety questions were last gone through, by concern.
    assessed: dict[str, float] = field(default_factory=dict)
    # The concerns asked about in this visit: True if one stands, False if the person said no.
    raised: dict[str, bool] = field(default_factory=dict)
    # Why the person needs emergency care ("overdose", "harmed" or "medical"), until they have it.
    emergency: str | None = None
    help_called: bool = False
    # An age was stated during the safety questions, so the adult check follows them.
    age_doubted: bool = False
    signs: list[list[str]] = field(default_factory=list)
    reflected: Reflected | None = None
    # An exercise asked for during onboarding.
    wish: str | None = None
    # The reply so far needs no question after it.
    hushed: bool = False
    # Set for someone in a study: their style of reflection, and the only exercises that they are offered.
    style: str | None = None
    modules: list[str] | None = None
    recent: Recent = field(default_factory=Recent)
    # The person's words for what may have upset them, to offer in a thought record.
    situation: str | None = None
    # The last reply offered a pause.
    pause_offered: bool = False

    def forget_recent(self) -> None:
        self.recent, self.situation = Recent(), None

    def offers(self, exercise: str) -> bool:
        return self.modules is None or exercise in self.modules

    @property
    def concern_to_follow_up(self) -> str | None:
        if self.emergency == "overdose":
            return "overdose"
        return next(filter(None, (each.open_concern for each in reversed(self.stack))), self.follow_up)

    @property
    def only_unclear(self) -> bool:
        """Whether all that there is to follow up is an unclear answer to the routine question."""
        unclear_before = self.follow_up == "suicide" and self.follow_up_unclear
        if self.emergency or (self.follow_up and not unclear_before):
            return False
        return all(each.only_unclear for each in self.stack if each.open_concern)

    @property
    def concerns_in_play(self) -> set[str]:
        """Those that are being asked about, or that came up in this visit and were not denied."""
        asking = [each for each in self.stack if each.module == SAFETY]
        concerns = {each.open_concern or each.notes.get("cause") for each in asking}
        concerns |= {concern for concern, stands in self.raised.items() if stands}
        # The routine question, and a follow-up whose concern was not stored, are about suicide.
        named = {"suicide" if each in ("routine", "unnamed") else each for each in concerns}
        return {concern for concern in CONCERNS if concern in named}

    @property
    def in_distress(self) -> bool:
        return bool(self.emergency) or any(self.seen - at < DISTRESS_SECONDS for at in self.assessed.values())

    @property
    def earlier_signs(self) -> list[str]:
        return [sign for turn in self.signs for sign in turn]

    def without_words(self) -> "State":
        """What may be stored without consent: settings, progress in onboarding and the safety reminder."""
        kept = []
        for each in self.stack:
            # Only a script's own keys survive, whatever an operator's onboarding asks.
            keys = ("yes", "no", "routine", self.profile.country)
            answers, notes = (
                {name: value for name, value in values.items() if value in keys}
                for values in (each.answers, each.notes)
            )
            unanswered_routine = each.module == SAFETY and each.notes == {"cause": "routine"}
            if each.module not in (ONBOARDING, FIRST_VISIT) and not unanswered_routine:
                break
            kept.append(
                Sitting(each.module, each.step, each.started, each.id, answers, notes, trail=each.trail)
            )
        reminder = "unnamed" if self.concern_to_follow_up else None
        return State(
            self.profile,
            kept,
            noticed=self.noticed,
            seen=self.seen,
            follow_up=reminder,
            age_doubted=self.age_doubted,
        )

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **as_json(self)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "State":
        if stored["format"] > FORMAT:
            raise StateError("This conversation was saved by a newer Moodwell. Upgrade to go on with it.")
        fields = {name: value for name, value in stored.items() if name != "format"}
        reflected, recent = fields.get("reflected"), fields.get("recent") or vars(Recent())
        return cls(
            **fields
            | {
                "profile": Profile(**fields["profile"]),
                "stack": [Sitting(**each) for each in fields["stack"]],
                "paused": [Sitting(**each) for each in fields["paused"]],
                "reflected": Reflected(**reflected) if reflected else None,
                "recent": Recent(recent["scope"], [PastTurn(**each) for each in recent["turns"]]),
            }
        )
