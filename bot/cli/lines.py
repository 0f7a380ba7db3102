"""The files that commands read, and the two forms in which they answer."""

import codecs
import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import Enum
from pathlib import Path
from typing import BinaryIO

from data_merge.errors import MoodwellError

log = logging.getLogger(__name__)

BLOCK_BYTES = 1 << 16
LONGEST_LINE = 2_000_000
_SHOWN_CHARACTERS = 60


class Format(str, Enum):
    TEXT = "text"
    JSONL = "jsonl"


def name_of(path: str) -> str:
    return "Standard input" if path == "-" else path


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as stream:
            yield stream
    except OSError as error:
        raise MoodwellError(f"Cannot read {name_of(path)}: {error.strerror}.") from None


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def shortened(text: str) -> str:
    return printable(text if len(text) <= _SHOWN_CHARACTERS else text[: _SHOWN_CHARACTERS - 1] + "…")


def read_lines(path: str) -> Iterator[list[str]]:
    """Whatever lines have arrived, so that a pipe is answered at once and a file is never held whole."""
    name = name_of(path)
    count, warned = 0, False
    for lines in _split(path, name):
        damaged = next((at for at, line in enumerate(lines, count + 1) if "\ufffd" in line), None)
        if damaged and not warned:
            log.warning(
                "%s, line %d: not UTF-8, so some characters are lost. Save it as UTF-8.", name, damaged
            )
            warned = True
        count += len(lines)
        yield lines


def _split(path: str, name: str) -> Iterator[list[str]]:
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8-sig")("replace"), True)
    rest, count = "", 0
    with opened(path) as stream:
        while block := stream.read1(BLOCK_BYTES):  # type: ignore[attr-defined]
            *lines, rest = (rest + decoder.decode(block)).split("\n")
            count += len(lines)
            if lines:
                yield lines
            if len(rest) > LONGEST_LINE:
                raise MoodwellError(f"{name}, line {count + 1}: over {LONGEST_LINE:,} characters. Split it.")
    if rest := rest + decoder.decode(b"", final=True):
        yield [rest.removesuffix("\n")]
