"""What every channel gets back from a turn."""

from dataclasses import dataclass
from typing import Any

from dialogue.engine.prompt import Prompt
from emotion_model.reading import Reading


@dataclass(frozen=True)
class Reply:
    replies: list[str]
    prompt: Prompt
    emotion: Reading | None = None
    concern: str | None = None
    # False when the message was refused or could not be stored, so that the conversation has not moved.
    saved: bool = True
    # Why not, as the key of the phrase that says so.
    refusal: str | None = None
    # The message before this turn was undone.
    taken_back: bool = False
    # In a study: the turn that the person is asked to rate their mood for, before they see these replies.
    rate: str | None = None
    # The version that the conversation now stands at, and whether what is written in it is stored.
    turn: int | None = None
    storing: bool = False
    # The plain reading, where `emotion` took earlier turns into account.
    emotion_alone: Reading | None = None

    def to_json(self) -> dict[str, Any]:
        prompt, alone = self.prompt, self.emotion_alone or self.emotion
        return {
            "replies": self.replies,
            "step": prompt.step,
            "expects": prompt.expects,
            "options": list(prompt.options),
            "shortcuts": list(prompt.shortcuts),
            "details": list(prompt.details),
            "pace": prompt.pace.dict() if prompt.pace else None,
            "emotion": self.emotion.to_json() if self.emotion else None,
            "emotion_alone": alone.to_json() if alone else None,
            "concern": self.concern,
            "saved": self.saved,
        }
