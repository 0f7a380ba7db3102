"""Rasa, embedded: one turn at a time, with a tracker that lasts one turn."""

import logging
import threading
import warnings
from contextvars import copy_context
from datetime import datetime
from typing import Any

import structlog

from data_merge.errors import MoodwellError, kind_and_place
from dialogue.engine.following import Following
from dialogue.engine.journal import Journal
from dialogue.engine.listener import Listener
from dialogue.engine.prompt import open_question
from dialogue.engine.state import State
from dialogue.exchange import DialogueError, Exchange, Outcome
from dialogue.rasa_adapter.context import EmbeddedTurn, embedded_turn
from dialogue.rasa_adapter.model_cache import ModelCache
from dialogue.rasa_adapter.project import STATE_SLOT, form_name, slot_name
from dialogue.rasa_adapter.unused import unused_parts_left_out
from dialogue.reflections import Reflector
from dialogue.script.library import Script

# Recording swallows them. A filter would not: Rasa's imports add filters of their own.
with warnings.catch_warnings(record=True), unused_parts_left_out():
    from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
    from rasa.core.tracker_store import TrackerStore
    from rasa.shared.core.events import ActionExecuted, ActiveLoop, BotUttered, SlotSet
    from rasa.shared.core.trackers import DialogueStateTracker
    from rasa.utils.endpoints import EndpointConfig
    from rasa_sdk import Tracker
    from rasa_sdk.executor import CollectingDispatcher

    from dialogue.rasa_adapter.actions import REQUESTED_SLOT, Actions
    from dialogue.rasa_adapter.processor import LeanProcessor

# Rasa never learns who is talking.
_SENDER = "person"


class _InProcessActions(EndpointConfig):
    def __init__(self, actions: Actions) -> None:
        super().__init__("in-process")
        self._actions = actions

    async def request(self, *_: Any, json: dict[str, Any], **__: Any) -> dict[str, Any]:
        turn, name = _current(), json["next_action"]
        dispatcher = CollectingDispatcher()
        try:
            events = self._actions.by_name[name](dispatcher, Tracker.from_dict(json["tracker"]))
        except Exception as error:
            turn.failure = turn.failure or error
            raise
        turn.asked |= name.startswith("action_ask_")
        return {"events": events, "responses": dispatcher.messages}


class _OneTurnStore(TrackerStore):
    """Moodwell commits the state itself: Rasa's stores hide database errors and grow with every turn."""

    tracker: DialogueStateTracker | None = None

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        return self.tracker

    async def save(self, tracker: DialogueStateTracker) -> None:
        pass


class RasaDialogue:
    def __init__(self, script: Script, reflector: Reflector, models: ModelCache) -> None:
        _silence_rasa()
        self._script, self._listener = script, Listener(script)
        self.actions = Actions(script, reflector, _surroundings)
        self._store = _OneTurnStore(None)
        self.processor = self._load(models)
        self._slots = {slot.name: slot for slot in self.processor.domain.slots}
        self._one_at_a_time = threading.Lock()

    def respond(self, exchange: Exchange) -> Outcome:
        with self._one_at_a_time:
            return copy_context().run(self._respond, exchange)

    def _load(self, models: ModelCache) -> LeanProcessor:
        parts = self._store, _InProcessActions(self.actions), _note_circuit_break
        with warnings.catch_warnings(record=True), unused_parts_left_out():
            try:
                return LeanProcessor(models.build(), *parts)
            except DialogueError:
                raise
            except Exception:
                # A damaged model is only a cache.
                models.path.unlink(missing_ok=True)
                return LeanProcessor(models.build(), *parts)

    def _respond(self, exchange: Exchange) -> Outcome:
        turn = EmbeddedTurn(exchange, self._listener)
        embedded_turn.set(turn)
        tracker = self._store.tracker = self._tracker(exchange.state)
        try:
            self.processor.take(UserMessage(exchange.text or "", CollectingOutputChannel(), _SENDER))
        except Exception as error:
            turn.failure = turn.failure or error
        finally:
            self._store.tracker = None
        if isinstance(turn.failure, MoodwellError):
            raise turn.failure
        if turn.failure or not turn.asked:
            raise DialogueError(f"A turn failed: {_without_words(turn.failure)}.")
        replies = [event.text for event in tracker.events if isinstance(event, BotUttered)]
        return Outcome(State.from_json(tracker.get_slot(STATE_SLOT)), replies)

    def _tracker(self, state: State) -> DialogueStateTracker:
        events, slot = [SlotSet(STATE_SLOT, state.to_json())], None
        if question := open_question(self._script, state):
            module = state.stack[-1].module
            slot = slot_name(module, question.id)
            events += [ActiveLoop(form_name(module)), SlotSet(REQUESTED_SLOT, slot)]
        events.append(ActionExecuted("action_listen"))
        # Rasa copies every slot many times a turn, though only the requested one can be filled.
        domain = self.processor.domain
        domain.slots = [self._slots[name] for name in (REQUESTED_SLOT, STATE_SLOT, slot) if name]
        return DialogueStateTracker.from_events(_SENDER, events, domain.slots)


def _current() -> EmbeddedTurn:
    turn = embedded_turn.get()
    assert turn is not None
    return turn


def _surroundings(_sender: str) -> tuple[Journal, datetime, Following]:
    exchange = _current().exchange
    return exchange.journal, exchange.now, exchange.following


def _note_circuit_break(*_: Any) -> None:
    turn = _current()
    turn.failure = turn.failure or DialogueError("A turn failed: Rasa ran too many actions.")


def _without_words(failure: BaseException | None) -> str:
    """An exception's own message may quote the person, so give only its kind and place."""
    while failure is not None and failure.__cause__:
        failure = failure.__cause__
    if failure is None:
        return "Rasa ended it without asking a question"
    return kind_and_place(failure)


def _silence_rasa() -> None:
    """Rasa logs whole messages, and prints them to standard output until structlog is configured."""
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL),
        logger_factory=structlog.ReturnLoggerFactory(),
        cache_logger_on_first_use=True,
    )
    for name in ("rasa", "rasa_sdk"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [logging.NullHandler()], False
        logger.setLevel(logging.CRITICAL)
