"""The project's custom actions: one per move, a validator per form and a question per slot."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from dialogue.engine import sittings, visit
from dialogue.engine.following import Following
from dialogue.engine.handlers import HANDLERS, Handler
from dialogue.engine.journal import Journal
from dialogue.engine.message import Meaning, Message, Move
from dialogue.engine.state import State, as_json
from dialogue.engine.turn import Turn
from dialogue.rasa_adapter.project import STATE_SLOT, action_name, form_name, slot_name
from dialogue.reflections import Reflector, Style
from dialogue.safety import watch
from dialogue.safety.answering import take_answer
from dialogue.safety.screening import Screening, screen
from dialogue.script.library import Script
from dialogue.understanding import Intent
from emotion_model.reading import Reading

REQUESTED_SLOT = "requested_slot"

Events = list[dict[str, Any]]
Action = Callable[[CollectingDispatcher, Tracker], Events]
# The journal to write in, the person's local time and the conversation model, by sender.
Surroundings = Callable[[str], tuple[Journal, datetime, Following]]


class Actions:
    def __init__(self, script: Script, reflector: Reflector, surroundings: Surroundings) -> None:
        self._script, self._reflector, self._surroundings = script, reflector, surroundings
        self.by_name: dict[str, Action] = {
            action_name(move): partial(self._handle, handler) for move, handler in HANDLERS.items()
        }
        for module in script.modules.values():
            for question in module.questions:
                self.by_name[f"validate_{form_name(module.id)}"] = partial(self._validate, module.id)
                self.by_name[f"action_ask_{slot_name(module.id, question.id)}"] = self._ask

    def _handle(self, handler: Handler, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        turn = self._run(handler, dispatcher, tracker)
        # The form starts afresh, so that it asks its question and does not take this message for an answer.
        restart = [
            ActiveLoop(None),
            SlotSet(REQUESTED_SLOT, None),
            FollowupAction(form_name(turn.sitting.module)),
        ]
        return [_snapshot(turn), *restart]

    def _validate(self, module: str, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        slot = tracker.get_slot(REQUESTED_SLOT)
        if slot is None:
            sitting = tracker.get_slot(STATE_SLOT)["stack"][-1]
            return [SlotSet(REQUESTED_SLOT, slot_name(module, sitting["step"]))]
        if tracker.get_slot(slot) is None:
            # Nothing was extracted, so the form rejects the message and a rule takes it.
            return []
        turn = self._run(take_answer, dispatcher, tracker)
        # The answer now lives in its sitting. An empty slot can be asked for again, as `back` needs.
        events = [SlotSet(slot, None), _snapshot(turn)]
        if turn.sitting.module == module:
            return [*events, SlotSet(REQUESTED_SLOT, slot_name(module, turn.sitting.step))]
        return [*events, SlotSet(REQUESTED_SLOT, None), FollowupAction(form_name(turn.sitting.module))]

    def _ask(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        return [_snapshot(self._run(visit.ask, dispatcher, tracker))]

    def _run(self, handler: Handler, dispatcher: CollectingDispatcher, tracker: Tracker) -> Turn:
        stored = tracker.get_slot(STATE_SLOT)
        journal, now, following = self._surroundings(tracker.sender_id)
        state = State.from_json(as_json(stored)) if stored else State()
        reflector = Reflector(Style(state.style)) if state.style else self._reflector
        turn = Turn(self._script, reflector, state, journal, _message(tracker.latest_message), now, following)
        sittings.fit_to_script(turn)
        if handler is not visit.ask:
            watch.take_note(turn)
        handler(turn)
        for reply in turn.replies:
            # Plain text, never a response template: a person's words can break Rasa's interpolation.
            dispatcher.utter_message(text=reply)
        return turn


def _snapshot(turn: Turn) -> dict[str, Any]:
    return SlotSet(STATE_SLOT, turn.state.to_json())


def _message(parsed: dict[str, Any]) -> Message:
    """A story under `rasa test` gives only a text and an intent."""
    details = parsed.get("meaning") or {}
    text = details.get("text") or parsed.get("text") or ""
    move, intent = Move(parsed["intent"]["name"]), Intent(details.get("intent", Intent.SHARE))
    screening = Screening(**parsed["screening"]) if parsed.get("screening") else screen(text)
    reading = Reading.from_json(parsed["emotion"]) if parsed.get("emotion") else None
    return Message(
        text, Meaning(move, intent, details.get("module"), details.get("feeling")), screening, reading
    )
