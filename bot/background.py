"""A thread that does one job again and again for as long as a block lasts."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def repeating(name: str, job: Callable[[], float], stop: threading.Event | None = None) -> Iterator[None]:
    """The job returns the seconds until its next turn, and must not raise. A long one can watch `stop`."""
    stop = stop or threading.Event()

    def run() -> None:
        while not stop.wait(job()):
            pass

    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(timeout=5)
