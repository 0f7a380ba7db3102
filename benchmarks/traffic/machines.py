"""The servers and the disk that the faults are done to. All are this program's own."""

import multiprocessing
import os
import resource
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

import time_machine

from benchmarks.traffic.clients import announced_url

_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["benchmarks.traffic.preloaded", __name__])


class Worker:
    """`moodwell serve`, on a port of its own."""

    def __init__(self, environment: Mapping[str, str], log: Path) -> None:
        self._environment, self._log = environment, log
        self.url: str | None = None
        self.in_flight, self.logged = 0, ""

    def start(self) -> None:
        self._log.write_text("")
        self._clock, theirs = _forking.Pipe()
        self.process = _forking.Process(target=_serve, args=(self._environment, self._log, theirs))
        self.process.start()
        self.url = announced_url(self._log, self.process.is_alive)

    def kill(self) -> None:
        self.url = None
        self.process.kill()
        self.process.join()
        self.logged += self._log.read_text()

    def set_clock(self, seconds_ahead: float) -> None:
        self._clock.send(time.time() + seconds_ahead)
        assert abs(self._clock.recv() - time.time() - seconds_ahead) < 60


def _serve(environment: Mapping[str, str], log: Path, clock: Connection) -> None:
    from bot.cli import main

    for name in [name for name in os.environ if name.startswith("MOODWELL_")]:
        del os.environ[name]
    os.environ.update(environment)
    with log.open("a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    threading.Thread(target=_follow, args=(clock,), daemon=True).start()
    sys.argv = ["moodwell", "serve", "--port", "0"]
    main()


def _follow(clock: Connection) -> None:
    """Steps this process's wall clock. The monotonic one runs on, as it does when a machine's is set."""
    while True:
        time_machine.travel(clock.recv()).start()
        clock.send(time.time())


@contextmanager
def small_disk(folder: Path) -> Iterator[Path]:
    """A filesystem in memory where one can be mounted, and otherwise a plain folder."""
    folder.mkdir()
    mounting = ["mount", "-t", "tmpfs", "-o", "size=200m,mode=755", "tmpfs", folder]
    subprocess.run(mounting, capture_output=True, check=False)
    try:
        yield folder
    finally:
        if folder.is_mount():
            subprocess.run(["umount", folder], check=True)


@contextmanager
def filled(disk: Path) -> Iterator[None]:
    assert disk.is_mount(), "only a filesystem of our own is ever filled"
    ballast = disk / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file, suppress(OSError):
            while True:
                file.write(bytes(65536))
        yield
    finally:
        ballast.unlink()


@contextmanager
def unable_to_write(workers: Sequence[Worker]) -> Iterator[None]:
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        for worker in workers:
            resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        yield
    finally:
        for worker in workers:
            resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE, limits)
