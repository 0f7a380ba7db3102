"""Counts requests for Prometheus. No label says who asked, for which page, or what was said or answered,
so a crisis moves the same series as any other turn."""

import multiprocessing
import time
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from itertools import accumulate, product

KINDS = ("turn", "api", "page")
_OUTCOMES = ("ok", "refused", "too_fast", "unavailable", "failed")
_BOUNDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, "+Inf")
_STARTS, _SECONDS = "starts", "seconds"
_CELLS = {key: at for at, key in enumerate([_STARTS, *product(KINDS, (*_OUTCOMES, *_BOUNDS, _SECONDS))])}


class Metrics:
    """In memory that a server's workers share, so that any of them can answer for all. Each adds only to
    its own row, from its event loop: there is no lock for a killed worker to die holding."""

    def __init__(self, workers: int = 1) -> None:
        self._values = multiprocessing.get_context("spawn").RawArray("d", workers * len(_CELLS))
        self._workers, self._row, self._started = workers, 0, time.time()

    def start_worker(self, place: int) -> None:
        self._row = place * len(_CELLS)
        self._add(_STARTS)

    def count(self, kind: str, status: int, seconds: float) -> None:
        self._add((kind, _outcome(status)))
        self._add((kind, _BOUNDS[bisect_left(_BOUNDS[:-1], seconds)]))
        self._add((kind, _SECONDS), seconds)

    def text(self, working: Mapping[str, bool]) -> str:
        return "".join(f"{line}\n" for line in self._lines(working))

    def _add(self, key: str | tuple[str, object], amount: float = 1) -> None:
        self._values[self._row + _CELLS[key]] += amount

    def _lines(self, working: Mapping[str, bool]) -> Iterator[str]:
        values = self._values[:]
        total = {key: sum(values[at :: len(_CELLS)]) for key, at in _CELLS.items()}
        yield from _heading("info", "gauge", "The running version.")
        yield f'moodwell_info{{version="{version("moodwell")}"}} 1'
        yield from _heading("start_time_seconds", "gauge", "When the server started.")
        yield f"moodwell_start_time_seconds {self._started:.0f}"
        yield from _heading("worker_restarts_total", "counter", "Workers that died and were replaced.")
        yield f"moodwell_worker_restarts_total {max(total[_STARTS] - self._workers, 0):.0f}"
        yield from _heading("ready", "gauge", "Whether each part works, in the worker that answered.")
        for part, works in working.items():
            yield f'moodwell_ready{{part="{part}"}} {works:d}'
        yield from _heading("requests_total", "counter", "Requests, by how they ended.")
        for kind, outcome in product(KINDS, _OUTCOMES):
            yield f'moodwell_requests_total{{kind="{kind}",outcome="{outcome}"}} {total[kind, outcome]:.0f}'
        yield from _heading("request_seconds", "histogram", "The time to the start of a response.")
        for kind in KINDS:
            counts = list(accumulate(total[kind, bound] for bound in _BOUNDS))
            for bound, count in zip(_BOUNDS, counts, strict=True):
                yield f'moodwell_request_seconds_bucket{{kind="{kind}",le="{bound}"}} {count:.0f}'
            yield f'moodwell_request_seconds_sum{{kind="{kind}"}} {total[kind, _SECONDS]:.3f}'
            yield f'moodwell_request_seconds_count{{kind="{kind}"}} {counts[-1]:.0f}'


def _outcome(status: int) -> str:
    general = "ok" if status < 400 else "refused" if status < 500 else "failed"
    return {429: "too_fast", 503: "unavailable"}.get(status, general)


def _heading(name: str, kind: str, meaning: str) -> tuple[str, str]:
    return f"# HELP moodwell_{name} {meaning}", f"# TYPE moodwell_{name} {kind}"
