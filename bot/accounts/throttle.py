"""Limits how often costly work is asked of one worker. Guesses are counted in `bot.storage.tries`."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping

from bot.accounts.model import AccountError

_KEYS_REMEMBERED = 50_000


class Throttled(AccountError):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        minutes = math.ceil(seconds / 60)
        super().__init__(f"Too many tries. Please wait {minutes} minute{'s' * (minutes > 1)} and try again.")


class Throttle:
    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._seconds, self._clock = seconds, clock
        self._tries: OrderedDict[Hashable, list[float]] = OrderedDict()
        self._lock = threading.Lock()

    def count(self, limits: Mapping[Hashable, int]) -> None:
        with self._lock:
            now = self._clock()
            recent = {
                key: [at for at in self._tries.get(key, ()) if now - at < self._seconds] for key in limits
            }
            if full := [recent[key][0] for key, limit in limits.items() if len(recent[key]) >= limit]:
                raise Throttled(max(full) + self._seconds - now)
            for key, times in recent.items():
                self._tries[key] = [*times, now]
                self._tries.move_to_end(key)
            while len(self._tries) > _KEYS_REMEMBERED:
                self._tries.popitem(last=False)
