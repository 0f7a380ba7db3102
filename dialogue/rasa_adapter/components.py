"""The NLU pipeline. Embedded, it reuses the turn's one reading; under `rasa shell` it reads by itself."""

from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from dialogue.engine.listener import Listener
from dialogue.engine.message import Meaning, Move
from dialogue.engine.state import State
from dialogue.rasa_adapter.context import embedded_turn
from dialogue.rasa_adapter.project import STATE_SLOT
from dialogue.safety.context import in_context
from dialogue.safety.screening import Screening, screen
from dialogue.script.library import load_script
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader

# Rasa checks these annotations by name, and only knows the ones from `typing`.
from typing import List  # noqa: UP035  # isort: skip

Messages = List[Message]  # noqa: UP006
_register = DefaultV1Recipe.register([DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER], is_trainable=False)


class _Configured(GraphComponent):
    def __init__(self, config: dict[str, Any]) -> None:
        self.config = config

    @classmethod
    def create(
        cls,
        config: dict,
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(config)

    def path(self, name: str) -> Path | None:
        return Path(self.config[name]) if self.config.get(name) else None


@_register
class EmotionEstimator(_Configured):
    @cached_property
    def reader(self) -> MessageReader:
        choice = EstimatorChoice(self.config.get("estimator", EstimatorChoice.ALBERT))
        return MessageReader(choice, self.path("model_dir"), self.path("word_list"))

    def process(self, messages: Messages) -> Messages:
        turn = embedded_turn.get()
        for message in messages:
            perception = turn.exchange.perception if turn else self.reader.read(message.get("text") or "")
            message.set(
                "emotion", perception.reading.to_json() if perception.reading else None, add_to_output=True
            )
            message.set("crisis", perception.crisis)
        return messages


@_register
class CrisisScreen(_Configured):
    def process(self, messages: Messages, tracker: DialogueStateTracker) -> Messages:
        turn = embedded_turn.get()
        for message in messages:
            if turn:
                screening = turn.exchange.screening
            else:
                state = _state(tracker)
                alone = screen(message.get("text") or "", message.get("crisis"), state.earlier_signs)
                screening = in_context(alone, state)
            message.set("screening", asdict(screening), add_to_output=True)
        return messages


@_register
class MoveClassifier(_Configured):
    @cached_property
    def listener(self) -> Listener:
        return Listener(load_script(*filter(None, [self.path("scripts")])))

    def process(self, messages: Messages, tracker: DialogueStateTracker) -> Messages:
        turn = embedded_turn.get()
        for message in messages:
            text = message.get("text") or ""
            if turn and turn.exchange.text is None:
                meaning = Meaning(Move.ARRIVE)
            else:
                listener = turn.listener if turn else self.listener
                meaning = listener.meaning(_state(tracker), text, Screening(**message.get("screening")))
            message.set("intent", {"name": meaning.move.value, "confidence": 1.0}, add_to_output=True)
            details = {"intent": meaning.intent.value, "module": meaning.module, "feeling": meaning.feeling}
            message.set("meaning", {**details, "text": text}, add_to_output=True)
            # Rasa's last component would obey "/restart" or "/affirm{...}".
            message.set("text", "" if text.lstrip().startswith("/") else text)
        return messages


def _state(tracker: DialogueStateTracker) -> State:
    stored = tracker.get_slot(STATE_SLOT) if STATE_SLOT in tracker.slots else None
    return State.from_json(stored) if stored else State()
