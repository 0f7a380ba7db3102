"""Clears away what is kept only for a while. Every worker does so, and none minds the others."""

import logging
from contextlib import AbstractContextManager

from bot.background import repeating
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from bot.storage.tries import Tries
from bot.turn.held import SEALED_FOR

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 300


def keeping_house(database: Database, conversations: Conversations) -> AbstractContextManager[None]:
    def clear() -> float:
        try:
            conversations.drop_seals(SEALED_FOR)
            Tries(database).drop_old()
        except Exception as error:
            logger.error("Old seals and tries could not be cleared (%s).", type(error).__name__)
        return _EVERY_SECONDS

    return repeating("housekeeping", clear)
