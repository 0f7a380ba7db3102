"""The kinds of thing that a person can mean by a message."""

from dataclasses import dataclass
from enum import Enum


class Expecting(str, Enum):
    TEXT = "text"
    CHOICE = "choice"
    NUMBER = "number"
    # The menu, or no question at all.
    ANYTHING = "anything"


class Intent(str, Enum):
    STOP = "stop"
    BACK = "back"
    SKIP = "skip"
    MENU = "menu"
    HELP = "help"
    SAFETY_PLAN = "safety_plan"
    RESUME = "resume"
    REPEAT = "repeat"
    START = "start"
    ASK_WHY = "ask_why"
    ASK_IF_REAL = "ask_if_real"
    ASK_PRIVACY = "ask_privacy"
    MISHEARD = "misheard"
    REPETITIVE = "repetitive"
    CORRECTION = "correction"
    GREET = "greet"
    THANK = "thank"
    GOODBYE = "goodbye"
    DONT_KNOW = "dont_know"
    YES = "yes"
    NO = "no"
    SHARE = "share"
    EMPTY = "empty"


@dataclass(frozen=True)
class Understood:
    intent: Intent
    # The exercise asked for, with START.
    module: str | None = None
    # The person's own word, with CORRECTION.
    feeling: str | None = None
