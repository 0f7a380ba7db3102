"""A client's link to a clinician, and what hangs on it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum

from data_merge.errors import MoodwellError

INVITATION_LIFE = timedelta(days=7)


class NotShared(MoodwellError):
    """The same answer whether the link has ended, is another clinician's, or never was."""

    def __init__(self) -> None:
        super().__init__("Nothing is shared at this address.")


class Refused(MoodwellError):
    """A change that cannot be made, with a reason that is safe to show."""


class Scope(str, Enum):
    SCORES = "scores"
    EXERCISES = "exercises"
    WORDS = "words"


class Action(str, Enum):
    """What the client's log records."""

    CASELOAD = "caseload"
    SAFETY = "safety"
    OVERVIEW = "overview"
    DAY = "day"
    ENTRY = "entry"
    RECORD = "record"
    SUMMARY = "summary"
    EXPORT = "export"
    ACKNOWLEDGED = "acknowledged"
    ASSIGNED = "assigned"
    WITHDRAWN = "withdrawn"
    RELEASED = "released"
    # The client's own doing.
    CHOSE = "chose"
    REVOKED = "revoked"


@dataclass(frozen=True)
class Share:
    key: int
    id: str
    client_id: int
    client: str
    clinician: str
    scopes: frozenset[Scope]
    since: datetime
    reviewed: datetime | None


@dataclass(frozen=True)
class Invitation:
    id: str
    clinician_id: int
    clinician: str
    expires: datetime


@dataclass(frozen=True)
class Logged:
    at: datetime
    clinician: str
    action: Action
    detail: str | None


@dataclass(frozen=True)
class Note:
    id: str
    at: datetime
    text: str
