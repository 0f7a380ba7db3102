"""The one turn that every channel calls. A reply is returned only once its turn is committed, except
that a crisis reply goes out whatever has failed."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.intake import LONGEST_MESSAGE, Incoming, RateLimit, take_in
from bot.names import name_key
from bot.reply import Reply
from bot.spoken import Spoken, doubt_about
from bot.storage.conversations import Conversation, Conversations, FinishedTurn, Overtaken
from bot.storage.database import StorageError
from bot.storage.journal_rows import Said
from bot.study.treatment import Treater
from bot.undo import Undo
from bot.voice.failures import VoiceFailure
from data_merge.errors import MoodwellError
from dialogue.engine.journal import Journal, Record
from dialogue.engine.prompt import Prompt, prompt_of
from dialogue.engine.state import State
from dialogue.exchange import Dialogue, Exchange
from dialogue.safety.fallback import care_reply, crisis_reply, plain_phrase
from dialogue.safety.screening import Screening
from dialogue.script.library import Script
from dialogue.script.module import SAFETY
from emotion_model.reader import MessageReader

logger = logging.getLogger(__name__)

_ATTEMPTS = 5
_PEOPLE_AT_HAND = 2000
_UNSTORED_RECORDS = 100
_ASK_AGAIN = "repeat the question"
_NO_QUESTION = Prompt("talk.unavailable", "text")
_CRISIS_WITHOUT_DIALOGUE = Prompt(f"{SAFETY}.fallback", "text")


@dataclass
class _AtHand:
    """What this process holds of a person: the only copy of their words if they have declined storage,
    and otherwise just enough to answer well when the database is down."""

    limit: RateLimit
    lock: threading.Lock = field(default_factory=threading.Lock)
    version: int = -1
    state: State = field(default_factory=State)
    used_lines: dict[str, int] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    # The last reply, by its message's id and text, in case it never arrived.
    answered: dict[tuple[str | None, str | None], Reply] = field(default_factory=dict)
    undo: Undo | None = None
    # The version at which a spoken answer was last doubted, and that answer.
    doubted: tuple[int, tuple[str, ...]] = (-1, ())

    def catch_up(self, stored: Conversation) -> None:
        if stored.state.profile.storage or self.version != stored.version:
            self.state, self.used_lines, self.records = stored.state, stored.used_lines, {}


class Companion:
    def __init__(
        self,
        script: Script,
        reader: MessageReader,
        dialogue: Dialogue,
        conversations: Conversations,
        messages_a_minute: int | None = None,
    ) -> None:
        self.script, self.reader, self.dialogue = script, reader, dialogue
        self._conversations, self._messages_a_minute = conversations, messages_a_minute
        self._at_hand: OrderedDict[str, _AtHand] = OrderedDict()
        self._lock = threading.Lock()
        self.on_voice_failure: list[Callable[[str, str, datetime], None]] = []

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
        held = self._held(name)
        with held.lock:
            stored = self._conversations.load(name)
            held.catch_up(stored)
            state, journal = (
                deepcopy(held.state),
                Journal(self._conversations.memory(stored), held.used_lines),
            )
            change(state, journal)
            self._conversations.commit(stored, FinishedTurn(state, journal, Said(now, None, None, [])))
            held.version, held.state, held.used_lines = stored.version + 1, state, journal.used_lines
            held.records, held.answered, held.undo = {} if journal.erase else held.records, {}, None

    def _turn(
        self,
        name: str,
        message: str | None,
        now: datetime | None,
        message_id: str | None = None,
        spoken: Spoken | None = None,
        takes_back: bool = False,
    ) -> Reply:
        held = self._held(name)
        with held.lock:
            incoming = Incoming() if message is None else take_in(message, self.reader, held.limit, spoken)
            incoming = replace(incoming, id=message_id, takes_back=takes_back)
            try:
                return self._until_committed(name, held, incoming, now or datetime.now().astimezone())
            except Exception as error:
                # Only our own errors are known not to quote the person.
                logger.error("%s", error if isinstance(error, MoodwellError) else type(error).__name__)
                failure = "not_saved" if isinstance(error, StorageError) else "not_answered"
                screening = incoming.screened(held.state)
                return self._unmoved(
                    held.state, "not_opened" if message is None else failure, screening, incoming.text
                )

    def _until_committed(self, name: str, held: _AtHand, incoming: Incoming, now: datetime) -> Reply:
        for _ in range(_ATTEMPTS):
            try:
                return self._attempt(self._conversations.load(name), held, incoming, now)
            except Overtaken:
                continue
        raise StorageError(
            "The turn was not saved, because other turns of the same person kept overtaking it."
        )

    def _attempt(self, stored: Conversation, held: _AtHand, incoming: Incoming, now: datetime) -> Reply:
        held.catch_up(stored)
        state = held.state
        screening = incoming.screened(state)
        if incoming.id in stored.receipts:
            if known := held.answered.get((incoming.id, incoming.text)):
                return known
            # The first reply is no longer at hand, so the visit opens again where it stands.
            again = self._attempt(stored, held, Incoming(), now)
            urgent = crisis_reply(self.script, screening, state.profile.country) if screening.concern else []
            return replace(again, replies=[*urgent, *again.replies], concern=screening.concern)
        if incoming.refusal and (incoming.refusal == "too_fast" or not screening.concern):
            return self._unmoved(state, incoming.refusal, screening, incoming.text)
        if asked_again := self._doubted(stored, held, incoming, screening):
            return asked_again
        journal = Journal(
            self._conversations.memory(stored), dict(held.used_lines), records=dict(held.records)
        )
        opening = []
        if incoming.takes_back:
            undo = held.undo if held.undo and held.undo.version == stored.version else None
            opening = [plain_phrase(self.script, "voice_taken_back" if undo else "voice_too_late", None)]
            if undo:
                state = undo.reverse(self.script, journal)
        exchange = Exchange(state, journal, now, incoming.text, incoming.perception, screening)
        if stored.place:
            treater = Treater(self.script, self.reader, self.dialogue)
            outcome, observed = treater.respond(stored.place, exchange, spoken=bool(incoming.spoken))
        else:
            outcome, observed = self.dialogue.respond(exchange), None
        asked, prompt = prompt_of(self.script, state), prompt_of(self.script, outcome.state)
        assert prompt is not None
        replies = [*opening, *outcome.replies]
        said = Said(now, asked.step if asked else None, None if opening else incoming.text, replies)
        turn = FinishedTurn(outcome.state, journal, said, incoming.id, None if opening else observed)
        self._conversations.commit(stored, turn)
        held.version, held.state, held.used_lines, held.records = stored.version + 1, outcome.state, {}, {}
        if not (outcome.state.profile.storage or journal.erase):
            held.used_lines = journal.used_lines
            held.records = dict(list(journal.records.items())[-_UNSTORED_RECORDS:])
        undoable = incoming.spoken and not screening.concern
        held.undo = Undo.of(held.version, state, outcome.state, journal) if undoable else None
        emotion = None if opening else next(iter(journal.corrections.values()), incoming.perception.reading)
        concern = screening.concern or journal.concern
        reply = Reply(replies, prompt, emotion, concern, taken_back=journal.undoes)
        if stored.place and stored.place.blind:
            reply = replace(reply, emotion=None, rate=observed.uid if observed and observed.sampled else None)
        held.answered = {(incoming.id, incoming.text): reply}
        return reply

    def _doubted(
        self, stored: Conversation, held: _AtHand, incoming: Incoming, screening: Screening
    ) -> Reply | None:
        """Asks again, unless this is the second time running that the same answer was heard."""
        state = held.state
        if not incoming.spoken or "medical" in screening.cues or incoming.screened_alone(state).concern:
            return None
        doubt = doubt_about(self.script, state, incoming.text or "", incoming.spoken, bool(screening.concern))
        if doubt is None or held.doubted == (stored.version, doubt.answer):
            return None
        held.undo = None
        again, held.doubted = held.doubted[0] == stored.version, (stored.version, doubt.answer)
        urging = care_reply(self.script, state, screening, state.profile.country)
        replies, prompt = doubt.replies(self.script, state, again), prompt_of(self.script, state)
        return Reply([*urging, *replies], prompt or _NO_QUESTION, saved=False, refusal=VoiceFailure.DOUBTFUL)

    def _unmoved(self, state: State, reason: str, screening: Screening, text: str | None) -> Reply:
        stated = self.script.helplines.country_stated(text or "") if screening.concern else None
        country = stated or state.profile.country
        prompt = prompt_of(self.script, state) or _NO_QUESTION
        notice = plain_phrase(self.script, reason, country, limit=f"{LONGEST_MESSAGE:,}")
        urging = care_reply(self.script, state, screening, country)
        if screening.concern:
            replies = [
                *urging,
                *crisis_reply(self.script, screening, country),
                plain_phrase(self.script, "fallback_unsaved", country),
            ]
            return Reply(
                replies, _CRISIS_WITHOUT_DIALOGUE, concern=screening.concern, saved=False, refusal=reason
            )
        # The message may be a bare "yes" to a question about suicide.
        lines = (
            [plain_phrase(self.script, "fallback_lines", country)]
            if prompt.step.startswith(f"{SAFETY}.")
            else []
        )
        return Reply([*urging, *lines, notice], prompt, saved=False, refusal=reason)

    def _held(self, name: str) -> _AtHand:
        key = name_key(name)
        with self._lock:
            held = self._at_hand.pop(key, None) or _AtHand(RateLimit(self._messages_a_minute))
            self._at_hand[key] = held
            if len(self._at_hand) > _PEOPLE_AT_HAND:
                self._at_hand.popitem(last=False)
        return held
