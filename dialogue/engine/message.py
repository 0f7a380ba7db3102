"""A message once it has been read, screened and understood."""

from dataclasses import dataclass
from enum import Enum

from dialogue.safety.screening import Screening
from dialogue.understanding import Intent
from emotion_model.reading import Reading


class Move(str, Enum):
    """What a message does to the conversation. These are the Rasa project's intents."""

    ARRIVE = "arrive"
    ANSWER = "answer"
    DISCLOSE = "disclose"
    MEDICAL = "medical"
    PRESS = "press"
    NAME_COUNTRY = "name_country"
    PANIC = "panic"
    RESTATE_AGE = "restate_age"
    USE_HELD = "use_held"
    START = "start"
    START_AGAIN = "start_again"
    RESUME = "resume"
    STOP = "stop"
    # Rasa reserves `back`, and gives it an action of its own.
    BACK = "go_back"
    SKIP = "skip"
    MENU = "menu"
    HELP = "help"
    REPEAT = "repeat"
    GOODBYE = "goodbye"
    ASK_WHY = "ask_why"
    ASK_IF_REAL = "ask_if_real"
    ASK_PRIVACY = "ask_privacy"
    ASK_TOO_MUCH = "ask_too_much"
    MISHEARD = "misheard"
    REPETITIVE = "repetitive"
    CORRECT = "correct"
    JUDGE_CAUSE = "judge_cause"
    SMALL_TALK = "small_talk"
    EMPTY = "nlu_fallback"


@dataclass(frozen=True)
class Meaning:
    move: Move
    intent: Intent = Intent.SHARE
    module: str | None = None
    feeling: str | None = None


@dataclass(frozen=True)
class Message:
    text: str
    meaning: Meaning
    screening: Screening
    reading: Reading | None = None
