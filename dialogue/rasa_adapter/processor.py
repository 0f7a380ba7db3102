"""Rasa's message processor, less the work whose results nobody here reads."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from rasa.core import processor
from rasa.core.actions import forms
from rasa.core.actions.action import RemoteAction
from rasa.core.channels.channel import UserMessage
from rasa.core.policies import rule_policy
from rasa.core.tracker_store import TrackerStore
from rasa.engine.graph import ExecutionContext, GraphNode
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.storage import ModelMetadata, ModelStorage
from rasa.shared.core.events import Event
from rasa.utils.endpoints import EndpointConfig

_DOMAIN_NODE = "domain_provider"


class _InOrder:
    """Runs the graph's few nodes one after another. Dask would plan them afresh for each prediction."""

    def __init__(self, metadata: ModelMetadata, storage: ModelStorage) -> None:
        self._schema, self._domain = metadata.predict_schema, metadata.domain
        context = ExecutionContext(self._schema, metadata.model_id)
        self._nodes = {
            name: GraphNode.from_schema_node(name, node, storage, context)
            for name, node in self._schema.nodes.items()
            # That node would parse the domain from YAML four times more.
            if name != _DOMAIN_NODE
        }

    def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
        known = {**inputs, _DOMAIN_NODE: self._domain}
        return dict(self._output(target, known) for target in targets)

    def _output(self, name: str, known: dict[str, Any]) -> tuple[str, Any]:
        if name not in known:
            needs = self._schema.nodes[name].needs.values()
            _, known[name] = self._nodes[name](*(self._output(need, known) for need in needs))
        return name, known[name]


class LeanProcessor(processor.MessageProcessor):
    def __init__(
        self, model: Path, store: TrackerStore, actions: EndpointConfig, on_circuit_break: Callable[..., None]
    ) -> None:
        # No locks and no templates: the caller orders the turns, and replies are plain text.
        super().__init__(model, store, None, None, actions, on_circuit_break=on_circuit_break)
        _skip_idle_work()

    def take(self, message: UserMessage) -> None:
        """With the store and the actions in this process nothing is ever awaited, so no loop is needed."""
        for _ in self.handle_message(message).__await__():
            raise RuntimeError("Rasa waited for something")

    @staticmethod
    def _load_model(model_path: Path) -> tuple[str, ModelMetadata, _InOrder]:
        with TemporaryDirectory() as folder:
            storage, metadata = LocalModelStorage.from_model_archive(Path(folder), model_path)
            return model_path.name, metadata, _InOrder(metadata, storage)

    def _log_slots(self, tracker: object) -> None:
        """The log is off."""

    def _check_for_unseen_features(self, parse_data: object) -> None:
        """Every intent is a `Move`, and the domain lists them all."""


@cache
def _skip_idle_work() -> None:
    # These events are made in this process by rasa_sdk; checking their schema is a third of a turn.
    RemoteAction._validate_action_result = lambda _action, _result: True
    # Our actions read neither the domain nor past events.
    RemoteAction._action_call_format = lambda action, tracker, _domain: {
        "next_action": action.name(),
        "tracker": tracker.current_state(),
    }
    # It walks every subclass for each event.
    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))
    # These modules copy only what they then hand to the log.
    for module in (processor, forms, rule_policy):
        module.copy = SimpleNamespace(deepcopy=lambda logged: logged)
