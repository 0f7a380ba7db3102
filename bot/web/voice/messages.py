"""What a page may send as text. A binary frame is 16-bit little-endian sound, in one channel."""

from enum import Enum
from typing import Annotated, Literal

from pydantic import BaseModel, Field, parse_raw_as, validator

from bot.settings import FASTEST, LONGEST_PAUSE, SLOWEST
from bot.voice.audio import HIGHEST_RATE, LOWEST_RATE
from bot.voice.failures import VoiceFailure
from bot.voice.wording import LONGEST_TEXT
from bot.web.api.shapes import Given
from dialogue.engine.prompt import Prompt
from dialogue.script.steps import Pace

_MOST_OPTIONS = 100


class Until(str, Enum):
    # Push-to-talk, a single tap, and hands-free.
    RELEASE = "release"
    PAUSE = "pause"
    STOPPED = "stopped"


class Prefer(Given):
    type: Literal["prefer"]
    aloud: bool = True
    words_a_minute: int | None = Field(None, ge=SLOWEST, le=FASTEST)
    pause_seconds: int | None = Field(None, ge=1, le=LONGEST_PAUSE)
    utc_offset: int | None = Field(None, ge=-720, le=840)


class Listen(Given):
    type: Literal["listen"]
    rate: int = Field(ge=LOWEST_RATE, le=HIGHEST_RATE)
    until: Until


class ShownTurn(BaseModel):
    """A turn as the chat API gave it."""

    type: Literal["turn"]
    replies: list[str]
    step: str = ""
    expects: Literal["text", "choice", "number"] = "text"
    options: list[str] = Field([], max_items=_MOST_OPTIONS)
    shortcuts: list[str] = Field([], max_items=_MOST_OPTIONS)
    details: list[str] = Field([], max_items=_MOST_OPTIONS)
    pace: Pace | None = None
    # It was shown before the socket opened, so it is noted and not said.
    silent: bool = False

    @validator("replies")
    def _within_reason(cls, replies: list[str]) -> list[str]:
        return [" ".join(replies)[:LONGEST_TEXT]] if sum(map(len, replies)) > LONGEST_TEXT else replies

    @validator("options", always=True)
    def _has_a_range(cls, options: list[str], values: dict[str, object]) -> list[str]:
        if values.get("expects") == "number" and len(list(map(int, options))) != 2:
            raise ValueError("a number needs its lowest and highest")
        return options

    @property
    def prompt(self) -> Prompt:
        lists = (tuple(self.options), tuple(self.shortcuts), tuple(self.details))
        return Prompt(self.step, self.expects, *lists, self.pace)


class Failed(Given):
    type: Literal["failed"]
    reason: VoiceFailure


class Signal(Given):
    type: Literal["end", "cancel", "hush", "interrupted", "download"]


Sent = Prefer | Listen | ShownTurn | Failed | Signal


def parse(text: str) -> Sent:
    return parse_raw_as(Annotated[Sent, Field(discriminator="type")], text)  # type: ignore[arg-type]
