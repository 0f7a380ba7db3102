"""The limit on one person's messages. The count travels with the conversation, so all workers share it."""

import time
from typing import NamedTuple


class Pace(NamedTuple):
    # The Unix time at which the minute began, and the messages taken in it.
    since: float = 0
    messages: int = 0

    def now(self) -> "Pace":
        # A clock that is set back must not shut anyone out until it has caught up.
        now = time.time()
        return self if abs(now - self.since) < 60 else Pace(now)

    def and_one(self) -> "Pace":
        return Pace(self.since, self.messages + 1)
