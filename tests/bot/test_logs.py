import os
import re
import subprocess
import sys

import pytest

WORDS = "I feel lonely about the rhubarb"
START = """
import asyncio, logging, sys, threading, warnings
from bot.logs import log_for_a_server
log_for_a_server()
words, ours = sys.argv[1], logging.getLogger("bot.example")
def fail(): raise ValueError(words)
"""


def run(program, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    return subprocess.run([sys.executable, "-c", START + program, WORDS], **options)


def test_a_librarys_messages_and_uncaught_errors_are_cut_to_their_kind_and_place():
    logged = run(
        """
logging.getLogger("a.library").error(f"Could not parse {words}")
warnings.warn(words)
asyncio.new_event_loop().call_exception_handler({"message": words, "exception": KeyError(words)})
thread = threading.Thread(target=fail); thread.start(); thread.join()
raise TypeError(words)
"""
    ).stderr
    assert "rhubarb" not in logged
    assert all(re.match(r"\d{4}-\d\d-\d\dT[\d:]{8}Z ERROR \[\d+\] ", line) for line in logged.splitlines())
    for kept in ("a.library", "KeyError", "ValueError at <string>:6", "TypeError"):
        assert kept in logged


def test_a_repeated_line_is_counted():
    logged = run(
        """
import time
for _ in range(5): ours.error("The database\\nis down.")
later = time.monotonic() + 61
time.monotonic = lambda: later
ours.error("The database is down.")
"""
    ).stderr.splitlines()
    assert len(logged) == 2 and logged[1].endswith("The database is down. (4 more since it was last logged)")


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
def test_a_log_on_a_full_disk_fails_nothing():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        assert run("ours.error('Not saved.'); print('replied')", stderr=full).stdout == "replied\n"
