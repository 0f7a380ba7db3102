"""How much a worker takes on at once. What it takes on is answered soon, and the rest is refused at once."""

import threading
from collections import Counter
from collections.abc import Hashable

# In short messages, which two cores get through in about a second. With the reserve, they leave 8 of the
# web app's 40 threads to pages and health checks.
CAPACITY, RESERVE = 24, 8
_SHARE_OF_ONE_SENDER = 4
_SHORT_BYTES, _HEAVIEST = 500, 12


def weight_of(size: int) -> int:
    """The model takes longer over a longer message."""
    return min(1 + size // _SHORT_BYTES, _HEAVIEST)


class Admission:
    def __init__(self, capacity: int = CAPACITY, reserve: int = RESERVE) -> None:
        self._capacity, self._reserve = capacity, reserve
        self._senders: Counter[Hashable] = Counter()
        self._lock = threading.Lock()
        # The weight of the turns in hand.
        self.taking = 0

    @property
    def is_full(self) -> bool:
        return self.taking >= self._capacity

    def enter(self, sender: Hashable, weight: int, urgent: bool = False) -> bool:
        with self._lock:
            room = self._capacity + (self._reserve if urgent else 0)
            if self.taking >= room or self._senders[sender] >= _SHARE_OF_ONE_SENDER:
                return False
            self.taking += weight
            self._senders[sender] += weight
        return True

    def leave(self, sender: Hashable, weight: int) -> None:
        with self._lock:
            self.taking -= weight
            self._senders -= Counter({sender: weight})
