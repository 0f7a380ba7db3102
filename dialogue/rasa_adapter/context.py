"""What Moodwell hands to the components and actions while it runs one embedded turn.

It travels beside the message, not in its metadata, which under `rasa run` any client could forge.
"""

from contextvars import ContextVar
from dataclasses import dataclass

from dialogue.engine.listener import Listener
from dialogue.exchange import Exchange


@dataclass
class EmbeddedTurn:
    exchange: Exchange
    listener: Listener
    # Rasa swallows an action's exception and carries on, so it is noted here.
    failure: BaseException | None = None
    asked: bool = False


embedded_turn: ContextVar[EmbeddedTurn | None] = ContextVar("embedded_turn", default=None)
