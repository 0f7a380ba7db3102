"""Accounts, and the things that open them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum

from data_merge.errors import MoodwellError


class AccountError(MoodwellError):
    """A request that cannot be met, with a reason that is safe to show."""


class WrongPassword(AccountError):
    pass


class DeadLink(AccountError):
    def __init__(self) -> None:
        super().__init__("This link has been used, withdrawn or has expired. Ask for a new one.")


class NameTaken(AccountError):
    pass


class Role(str, Enum):
    PERSON = "person"
    CLINICIAN = "clinician"
    RESEARCHER = "researcher"
    ADMIN = "admin"


class Kind(str, Enum):
    BROWSER = "browser"
    TOKEN = "token"


class Purpose(str, Enum):
    FIRST = "first"
    INVITATION = "invitation"
    RESET = "reset"


class Happening(str, Enum):
    CREATED = "created"
    PASSWORD_CHANGED = "password_changed"
    RESET_ISSUED = "reset_issued"
    RESET_USED = "reset_used"
    ROLE_CHANGED = "role_changed"
    SIGNED_OUT = "signed_out"


BROWSER_LIFE, BROWSER_IDLE = timedelta(days=30), timedelta(days=14)
LINK_LIFE = {
    Purpose.FIRST: timedelta(days=1),
    Purpose.INVITATION: timedelta(days=7),
    Purpose.RESET: timedelta(days=1),
}


@dataclass(frozen=True)
class Account:
    # The id and name of the person whose history this is.
    id: int
    name: str
    role: Role
    # A participant's account is made by joining a study, and has no password.
    in_study: bool = False


@dataclass(frozen=True)
class Credential:
    id: str
    kind: Kind
    label: str
    made: datetime
    used: datetime
    expires: datetime


@dataclass(frozen=True)
class Link:
    id: str
    purpose: Purpose
    role: Role
    # Whose history it opens, if anyone's.
    name: str | None
    expires: datetime


@dataclass(frozen=True)
class AccountEvent:
    at: datetime
    kind: Happening
    actor: str | None
