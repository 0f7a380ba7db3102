"""Applies the retention period. Deleting cannot be undone, so it waits for notice and distrusts the clock."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime, timedelta, timezone

from bot.background import repeating
from bot.storage.database import Database
from bot.storage.expiry import Expired, Mark, read_mark, set_mark
from data_merge.errors import MoodwellError
from dialogue.script.library import Script

logger = logging.getLogger(__name__)

NOTICE = timedelta(days=14)
# Long enough for a machine that is used once a month.
LONGEST_GAP = timedelta(days=35)
_EVERY = timedelta(hours=12)
_LOOK_EVERY_SECONDS = 3600


class Retention:
    def __init__(self, database: Database, script: Script, days: int) -> None:
        self._database, self._days = database, days
        self._living = [module.id for module in script.modules.values() if module.header.living]

    def due(self, now: datetime) -> Counter[str]:
        return self._expired(now).count()

    def prune(self, now: datetime, stopping: Callable[[], bool] = bool) -> Counter[str]:
        """At once, and taking the clock at its word."""
        expired, deleted = self._expired(now), Counter[str]()
        for person_id in expired.people():
            if stopping():
                break
            deleted += expired.delete(person_id)
        else:
            set_mark(self._database, Mark(self._days, now, now))
        self._database.scrub()
        return deleted

    def prune_if_safe(self, now: datetime, stopping: Callable[[], bool] = bool) -> None:
        mark = read_mark(self._database)
        if mark is None or self._days < mark.days:
            set_mark(self._database, Mark(self._days, now + NOTICE, now))
            logger.warning(
                "From %s, what is older than %d days will be deleted. `moodwell prune` shows how much.",
                f"{now + NOTICE:%d %b %Y}",
                self._days,
            )
        elif abs(now - mark.checked) > LONGEST_GAP:
            logger.warning(
                "Old entries are not being deleted, because the date went from %s to %s. "
                "If the clock is right, run `moodwell prune`.",
                *(f"{each:%d %b %Y}" for each in (mark.checked, now)),
            )
        elif now < mark.begins:
            set_mark(self._database, Mark(self._days, mark.begins, now))
        elif now - mark.checked >= _EVERY or self._days != mark.days:
            self.prune(now, stopping)

    def _expired(self, now: datetime) -> Expired:
        return Expired(self._database, now - timedelta(self._days), self._living)


def pruning(retention: Retention) -> AbstractContextManager[None]:
    """Several workers may do this at once, and then share the work."""
    stop = threading.Event()

    def look() -> float:
        try:
            retention.prune_if_safe(datetime.now(timezone.utc), stop.is_set)
        except Exception as error:
            cause = error if isinstance(error, MoodwellError) else type(error).__name__
            logger.error("Old entries were not deleted, and will be tried again: %s", cause)
        return _LOOK_EVERY_SECONDS

    return repeating("retention", look, stop)
