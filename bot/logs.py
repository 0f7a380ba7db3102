"""What goes to standard error. Moodwell's own messages never quote a person. A library's might, so a
server logs only where they came from."""

import logging
import sys
import threading
import time
from contextlib import suppress
from datetime import datetime, timezone

from data_merge.errors import MoodwellError, kind_and_place

_OURS = ("bot", "dialogue", "emotion_model", "data_merge")
_REPEAT_SECONDS, _MESSAGES_REMEMBERED = 60, 200

logger = logging.getLogger(__name__)


def log_for_a_command() -> None:
    _send_ours_to(_Stderr(), logging.WARNING)


def log_for_a_server() -> None:
    """Also takes over warnings and uncaught exceptions, which Python prints whole."""
    handler = _ServerLog()
    _send_ours_to(handler, logging.INFO)
    logging.basicConfig(handlers=[handler], level=logging.ERROR, force=True)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _trace: _uncaught(error)
    sys.unraisablehook = lambda details: _uncaught(details.exc_value)
    threading.excepthook = lambda details: _uncaught(details.exc_value)


def _send_ours_to(handler: logging.Handler, level: int) -> None:
    for package in _OURS:
        ours = logging.getLogger(package)
        ours.handlers = [handler]
        ours.setLevel(level)
        # The root logger has the server's handler too.
        ours.propagate = not isinstance(handler, _ServerLog)


def _uncaught(error: BaseException | None) -> None:
    if error is not None and not isinstance(error, KeyboardInterrupt | SystemExit):
        logger.error("Uncaught: %s", error if isinstance(error, MoodwellError) else kind_and_place(error))


class _Stderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        self.write(f"moodwell: {record.getMessage()}")

    def write(self, line: str) -> None:
        # A log on a full disk must not fail the turn that is being logged.
        with suppress(OSError):
            # Looked up each time, because a progress display replaces it while it runs.
            print(line + "\n", end="", file=sys.stderr, flush=True)


class _ServerLog(_Stderr):
    """An outage fails every request in the same words, so a line is repeated only once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, tuple[float, int]] = {}

    def emit(self, record: logging.LogRecord) -> None:
        message, now = _message(record), time.monotonic()
        last, held_back = self._said.get(message, (now - 2 * _REPEAT_SECONDS, 0))
        if record.levelno >= logging.WARNING and now - last < _REPEAT_SECONDS:
            self._said[message] = last, held_back + 1
            return
        if len(self._said) >= _MESSAGES_REMEMBERED:
            self._said.clear()
        self._said[message] = now, 0
        at = datetime.fromtimestamp(record.created, timezone.utc)
        more = f" ({held_back} more since it was last logged)" if held_back else ""
        self.write(f"{at:%Y-%m-%dT%H:%M:%SZ} {record.levelname} [{record.process}] {message}{more}")


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] in _OURS:
        return " ".join(record.getMessage().split())
    error = record.exc_info[1] if record.exc_info else None
    cause = f": {kind_and_place(error)}" if error else ""
    return f"{record.name} reported a fault from {record.filename}:{record.lineno}{cause}"
