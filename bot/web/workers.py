"""Keeps several processes serving one port, and replaces any that dies."""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from bot.web.server import CannotServe

logger = logging.getLogger(__name__)

# Given its place among the workers and what to call once it is ready, it serves until it is interrupted.
# It must be picklable.
Work = Callable[[int, Callable[[], None]], None]

_REST_SECONDS = 1
_STOP_SECONDS = 20
# A forked process would inherit database connections.
_context = multiprocessing.get_context("spawn")


def supervise(count: int, work: Work, ready: Callable[[], None]) -> None:
    workers: list[BaseProcess] = []
    signs, sign = _context.Pipe(duplex=False)
    try:
        workers += (_start(work, place, sign) for place in range(count))
        for _ in workers:
            if wait([signs, *(each.sentinel for each in workers)]) != [signs]:
                raise CannotServe("A worker stopped before all were ready.")
            signs.recv()
        ready()
        while True:
            wait([each.sentinel for each in workers])
            time.sleep(_REST_SECONDS)
            for place, worker in enumerate(workers):
                if not worker.is_alive():
                    logger.error("A worker ended with status %s, and is being replaced.", worker.exitcode)
                    workers[place] = _start(work, place, None)
    except KeyboardInterrupt:
        pass
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_STOP_SECONDS)
            worker.kill()


def _start(work: Work, place: int, sign: Connection | None) -> BaseProcess:
    worker = _context.Process(target=_run, args=(work, place, sign))
    worker.start()
    return worker


def _run(work: Work, place: int, sign: Connection | None) -> None:
    # Ctrl+C reaches every process, but the workers stop at the supervisor's word.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()
    with suppress(KeyboardInterrupt):
        work(place, lambda: sign.send(True) if sign else None)


def _stop_when_orphaned() -> None:
    """Or it would keep the port from the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
