"""An open microphone: one utterance after another, from the same room."""

from collections.abc import Sequence

import numpy as np

from bot.voice.activity import Activity
from bot.voice.audio import RATE
from bot.voice.chat import Outcome, VoiceChat
from bot.voice.engine import Engine
from bot.voice.listening import Utterance

# A hands-free microphone that hears nobody for this long is closed.
IDLE_SECONDS = 300


class Ear:
    def __init__(self, chat: VoiceChat, engines: Sequence[Engine]) -> None:
        self._chat, self._engines, self._activity = chat, engines, Activity()
        self._idle_seconds = 0.0
        self.utterance = Utterance(engines, self._activity)
        # This utterance has paused a reply.
        self.interrupted = False

    @property
    def has_ended(self) -> bool:
        return self._chat.has_ended(self.utterance)

    @property
    def is_idle(self) -> bool:
        return self._idle_seconds > IDLE_SECONDS and not self.utterance.began

    def feed(self, samples: np.ndarray, behind: bool = False) -> None:
        """`behind` says that more is waiting, so there is no time to spare."""
        self.utterance.feed(samples)
        self._idle_seconds += len(samples) / RATE
        if not behind:
            self.utterance.think_ahead()

    def finish(self, hands_free: bool) -> Outcome:
        ended, self.utterance = self.utterance, Utterance(self._engines, self._activity)
        interrupted, self.interrupted = self.interrupted, False
        outcome = self._chat.take(ended.finish(), hands_free, interrupted)
        if outcome.text or outcome.command:
            self._idle_seconds = 0
        return outcome
