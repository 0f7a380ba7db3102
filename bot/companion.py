"""The one turn that every channel calls. A reply is returned only once its turn is committed, except
that a crisis reply goes out whatever has failed."""

import logging
import threading
from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import replace
from datetime import datetime
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.names import name_key
from bot.storage.conversations import Conversations, Overtaken
from bot.storage.database import Database, StorageError
from bot.turn import unmoved
from bot.turn.attempt import Attempt
from bot.turn.held import Held, LastSeen
from bot.turn.intake import Incoming, take_in
from bot.turn.reply import Reply
from bot.turn.sealing import new_key
from bot.turn.spoken import Spoken
from bot.voice.failures import VoiceFailure
from data_merge.errors import MoodwellError, kind_and_place
from dialogue.engine.following import Features
from dialogue.engine.journal import Journal
from dialogue.engine.state import State
from dialogue.exchange import Dialogue
from dialogue.script.library import Script
from emotion_model.reader import MessageReader

logger = logging.getLogger(__name__)

T = TypeVar("T")

_ATTEMPTS = 5
_ASK_AGAIN = "repeat the question"


class Companion:
    def __init__(
        self,
        script: Script,
        reader: MessageReader,
        dialogue: Dialogue,
        conversations: Conversations,
        messages_a_minute: int | None = None,
        features: Features | None = None,
    ) -> None:
        self.script, self.reader, self.dialogue = script, reader, dialogue
        self._features = features or Features()
        self._conversations, self._messages_a_minute = conversations, messages_a_minute
        # A terminal has no sign-in, so what it seals lasts as long as its process.
        self._own_key = new_key()
        self._key: bytes | None = None
        # The version orders a person's turns. These only spare one process from racing itself.
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._lock = threading.Lock()
        # More at once would be no faster, and the model would keep the memory for each.
        self._reading = threading.Semaphore(2)
        self.last_seen = LastSeen()
        self.on_voice_failure: list[Callable[[str, str, datetime], None]] = []

    @property
    def database(self) -> Database:
        return self._conversations.database

    def under(self, key: bytes) -> "Companion":
        """The same companion, for one sign-in or token, whose key seals what is held of the person."""
        keyed = copy(self)
        keyed._key = key
        return keyed

    def open(self, name: str, now: datetime | None = None) -> Reply:
        """Begin a visit. `now` carries the person's own UTC offset, and defaults to this machine's."""
        return self._turn(name, None, now)

    def hear(
        self,
        name: str,
        message: str,
        now: datetime | None = None,
        message_id: str | None = None,
        spoken: Spoken | None = None,
    ) -> Reply:
        """Blocks while the model and Rasa run, so call it from a thread, not from an event loop.
        A message that comes again with the same `message_id` is not taken again."""
        reply = self._turn(name, message, now, message_id, spoken)
        if reply.refusal == VoiceFailure.DOUBTFUL:
            self.voice_failed(name, VoiceFailure.DOUBTFUL.value, now)
        return reply

    def take_back(self, name: str, now: datetime | None = None) -> Reply:
        """Undo the last turn if it was spoken, and ask its question again."""
        self.voice_failed(name, VoiceFailure.CORRECTED.value, now)
        return self._turn(name, _ASK_AGAIN, now, takes_back=True)

    def voice_failed(self, name: str, reason: str, now: datetime | None = None) -> None:
        """Tells those who count failures why a spoken turn failed, and never what was said."""
        for count in self.on_voice_failure:
            try:
                count(name, reason, now or datetime.now().astimezone())
            except Exception as error:
                logger.error("A voice failure was not counted: %s", type(error).__name__)

    def revise(self, name: str, change: Callable[[State, Journal], None], now: datetime) -> None:
        """Change a conversation between its turns, as when a consent is withdrawn on a page."""
        self._until_committed(name, now, lambda attempt: attempt.revise(change))

    def _turn(
        self,
        name: str,
        message: str | None,
        now: datetime | None,
        message_id: str | None = None,
        spoken: Spoken | None = None,
        takes_back: bool = False,
    ) -> Reply:
        read: dict[bool, Incoming] = {}

        def incoming(too_fast: bool = False) -> Incoming:
            """The model reads a message once, however many tries its turn takes."""
            if too_fast not in read:
                with self._reading:
                    taken = Incoming() if message is None else take_in(message, self.reader, spoken, too_fast)
                read[too_fast] = replace(taken, id=message_id, sent=message, takes_back=takes_back)
            return read[too_fast]

        def take(attempt: Attempt) -> Reply:
            if message is None:
                return attempt.take(incoming())
            if first := attempt.first_reply(message_id, message):
                return first
            if limit := self._messages_a_minute:
                attempt.pace = attempt.pace.now().and_one()
            return attempt.take(incoming(too_fast=bool(limit and attempt.pace.messages > limit)))

        try:
            return self._until_committed(name, now or datetime.now().astimezone(), take)
        except Exception as error:
            # Only our own errors are known not to quote the person.
            logger.error("%s", error if isinstance(error, MoodwellError) else kind_and_place(error))
            failure = "not_saved" if isinstance(error, StorageError) else "not_answered"
            reason, state = "not_opened" if message is None else failure, self.last_seen.of(self._who(name))
            return unmoved.refused(self.script, state, reason, incoming().screened(state), incoming().text)

    def _until_committed(self, name: str, now: datetime, act: Callable[[Attempt], T]) -> T:
        key = self._key or self._own_key
        with self._lock:
            lock = self._locks.setdefault(name_key(name), threading.Lock())
        with lock:
            for _ in range(_ATTEMPTS):
                stored = self._conversations.load(name)
                parts = self.script, self.reader, self.dialogue, self._conversations, self._features
                attempt = Attempt(*parts, key, now, stored, Held.opened(stored, key), stored.pace)
                try:
                    return act(attempt)
                except Overtaken:
                    continue
                finally:
                    self.last_seen.note(self._who(name), attempt.held.state)
        raise StorageError(
            "The turn was not saved, because other turns of the same person kept overtaking it."
        )

    def _who(self, name: str) -> Hashable:
        return self._key or name_key(name)
