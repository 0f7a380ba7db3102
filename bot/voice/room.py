"""A spoken conversation at this machine, in which typing still works."""

import queue
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from bot.companion import Companion
from bot.turn.reply import Reply
from bot.voice.audio import Sound
from bot.voice.chat import Outcome, VoiceChat
from bot.voice.devices import Player
from bot.voice.ear import Ear
from bot.voice.equipment import Equipment
from bot.voice.failures import VoiceError
from bot.voice.listening import transcribe
from bot.voice.wording import Line
from dialogue.understanding.spoken import SpokenCommand

# Samples from the microphone, a typed line, or None to leave.
Event = np.ndarray | str | None


class Screen(Protocol):
    def caption(self, text: str) -> None: ...

    def heard(self, text: str) -> None: ...

    def notice(self, text: str) -> None: ...

    def show(self, reply: Reply) -> None: ...


class Room:
    def __init__(
        self, companion: Companion, name: str, equipment: Equipment, screen: Screen, aloud: bool
    ) -> None:
        settings = equipment.settings
        self.chat = VoiceChat(companion, name, settings.words_a_minute, settings.pause_seconds)
        self.player = Player(self._speak, self._fall_silent)
        self._companion, self._name, self._equipment, self.screen = companion, name, equipment, screen
        self._aloud, self._hears_itself = aloud, True
        # None while the microphone is not listened to.
        self._ear: Ear | None = None

    def open(self) -> None:
        self._answer(self._companion.open(self._name))

    def hear_recording(self, sound: Sound) -> None:
        self.player.wait()
        self._act(self.chat.take(transcribe(self._equipment.engines(), sound)))

    def converse(self, events: "queue.Queue[Event]", headphones: bool) -> None:
        """Without headphones the microphone would hear the replies, so it waits for them to end."""
        self._hears_itself, self._ear = not headphones, Ear(self.chat, self._equipment.engines())
        while (event := events.get()) is not None:
            if isinstance(event, str):
                self._typed(event)
            elif self._ear and not (self._hears_itself and self.player.busy):
                try:
                    self._hear(self._ear, event, behind=not events.empty())
                except VoiceError as error:
                    self._ear = Ear(self.chat, self._equipment.engines())
                    self.report(error)

    def report(self, error: VoiceError) -> None:
        self.chat.failed(error.failure)
        self.screen.notice(str(error))

    def _typed(self, text: str) -> None:
        self.player.stop()
        if self._ear is None and not text.strip():
            self.screen.notice("Listening again.")
        if self._ear or not text.strip():
            # Afresh, so that the sound of the keys is not taken for speech.
            self._ear = Ear(self.chat, self._equipment.engines())
        if text.strip():
            self._answer(self._companion.hear(self._name, text))

    def _hear(self, ear: Ear, samples: np.ndarray, behind: bool) -> None:
        ear.feed(samples, behind)
        if ear.utterance.voiced and self.player.busy:
            self.player.stop()
            ear.interrupted = True
        self.screen.caption(ear.utterance.caption)
        if ear.has_ended:
            interrupted, outcome = ear.interrupted, ear.finish(hands_free=True)
            self._hears_itself |= outcome.echo
            self._act(outcome, interrupted)
        elif ear.is_idle:
            self._act(replace(self.chat.notice("voice_idle"), command=SpokenCommand.STOP_LISTENING))

    def _act(self, outcome: Outcome, interrupted: bool = False) -> None:
        self.screen.caption("")
        if outcome.notice:
            self.screen.notice(outcome.notice)
        if outcome.text:
            self.screen.heard(outcome.text)
            self._answer(self._companion.hear(self._name, outcome.text, spoken=outcome.spoken))
        elif outcome.command is SpokenCommand.TAKE_BACK:
            self._answer(self._companion.take_back(self._name))
        elif outcome.lines:
            self._say(outcome.lines)
        elif interrupted:
            self.player.resume()
        if outcome.stops_listening and self._ear:
            self._ear = None
            self.screen.notice("Press Enter to be heard again.")

    def _answer(self, reply: Reply) -> None:
        self.screen.show(reply)
        self._say(self.chat.reply(reply.replies, reply.prompt))

    def _say(self, lines: Sequence[Line]) -> None:
        if self._aloud:
            self.player.say(lines)

    def _speak(self, line: Line) -> Sound:
        return self._equipment.speaker().speak(line, self.chat.words_a_minute)

    def _fall_silent(self, error: VoiceError) -> None:
        self._aloud = False
        self.report(error)
