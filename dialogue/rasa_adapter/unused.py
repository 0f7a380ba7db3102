"""Keeps out the parts of Rasa that an embedded rule-based bot never runs.

Rasa imports them all regardless, and with them TensorFlow, scikit-learn and a client for each chat service
and database. That is most of its start and of its memory. The list holds for the pinned version of Rasa.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import NoReturn

_CHANNELS = (
    *("botframework", "callback", "console", "facebook", "hangouts", "mattermost", "rasa_chat", "rest"),
    *("rocketchat", "slack", "socketio", "telegram", "twilio", "twilio_voice", "webexteams"),
)
_UNUSED = (
    *(f"rasa.core.channels.{channel}" for channel in _CHANNELS),
    # Its web server and command line.
    *("jwt", "sanic", "sanic.request", "sanic.response", "rasa.cli.utils"),
    # Reminders, event brokers, tracker stores and the parallel graph runner.
    *("rasa.core.jobs", "aiormq", "boto3.dynamodb.conditions", "pymongo.collection", "dask"),
    # Neural networks.
    "rasa.utils.tensorflow.model_data",
    "rasa.utils.tensorflow.model_data_utils",
    "rasa.utils.train_utils",
    # A saved model names the components that trained it, and loading it looks each one up.
    "rasa.graph_components.validators.default_recipe_validator",
    "rasa.graph_components.validators.finetuning_validator",
    "rasa.core.test",
)


class _LeftOut:
    def __init__(self, *_: object, **__: object) -> NoReturn:
        raise ImportError(f"{type(self).__name__} is left out of the embedded Rasa by {__name__}")

    @classmethod
    def name(cls) -> str:
        """Rasa indexes its channels by this."""
        return cls.__name__


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(f"{self.__name__}.{name}", (_LeftOut,), {})


@contextmanager
def unused_parts_left_out() -> Iterator[None]:
    """Whoever imports one of them after this block gets the real thing."""
    names = [name for name in _UNUSED if name not in sys.modules]
    sys.modules.update({name: _StandIn(name) for name in names})
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]
