"""Clears away what is kept only for a while. Every worker does so, and none minds the others."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from bot.held import SEALED_FOR
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from bot.storage.tries import Tries

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 300


@contextmanager
def keeping_house(database: Database, conversations: Conversations) -> Iterator[None]:
    stop = threading.Event()

    def run() -> None:
        while not stop.is_set():
            try:
                conversations.drop_seals(SEALED_FOR)
                Tries(database).drop_old()
            except Exception as error:
                logger.error("Old seals and tries could not be cleared (%s).", type(error).__name__)
            stop.wait(_EVERY_SECONDS)

    thread = threading.Thread(target=run, name="housekeeping", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(timeout=5)
