"""The bytes of a backup: gzip, inside libsodium's secretstream if there is a passphrase."""

import gzip
import io
import os
import tempfile
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from nacl import bindings as sodium
from nacl.exceptions import CryptoError
from nacl.pwhash import argon2id

from data_merge.errors import MoodwellError

_ENCRYPTED, _VERSION = b"Moodwell encrypted backup ", b"1\n"
_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3"
# RFC 9106's choice for when memory is limited.
_PASSES, _MEMORY = 3, 64 << 20
_CHUNK = 1 << 16
_TAG_BYTES = sodium.crypto_secretstream_xchacha20poly1305_ABYTES
_HEADER_BYTES = sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES
_FINAL = sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL

CUT_SHORT = "is cut short. Copy it again, or use another backup."
DAMAGED = "is damaged. Copy it again, or use another backup."
NEWER = "was made by a newer Moodwell. Upgrade to restore it."
NOT_A_BACKUP = "is not a backup made by `moodwell backup`. For one person's export, use `moodwell import`."


class BackupError(MoodwellError):
    pass


class BadBackup(Exception):
    """Its message completes a sentence that begins with the file's name."""


@contextmanager
def new_file(path: Path) -> Iterator[IO[bytes]]:
    """For its owner alone. It takes its name only once it is whole and on the disk."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
            unfinished = Path(folder, path.name)
            unfinished.touch(0o600)
            with unfinished.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from None


@contextmanager
def packing(file: IO[bytes], passphrase: str | None) -> Iterator[gzip.GzipFile]:
    sealer = _Sealer(file, passphrase) if passphrase else None
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=sealer or file, mtime=0) as packed:
        yield packed
    if sealer:
        sealer.finish()


@contextmanager
def unpacking(file: IO[bytes], passphrase: Callable[[], str]) -> Iterator[gzip.GzipFile]:
    file.seek(0)
    start = file.read(len(_ENCRYPTED))
    inner: Any = file
    if start == _ENCRYPTED:
        if _exactly(file, len(_VERSION)) != _VERSION:
            raise BadBackup(NEWER)
        inner = io.BufferedReader(_Opener(file, passphrase))
    elif start.startswith(_GZIP):
        file.seek(0)
    elif start.startswith(_SQLITE):
        raise BadBackup("is a database, not a backup. To use it, copy it to moodwell.db in MOODWELL_HOME.")
    elif _ENCRYPTED.startswith(start) or _GZIP.startswith(start):
        raise BadBackup(CUT_SHORT if start else "is empty.")
    else:
        raise BadBackup(NOT_A_BACKUP)
    try:
        with gzip.GzipFile("", "rb", fileobj=inner) as unpacked:
            yield unpacked
    except EOFError:
        raise BadBackup(CUT_SHORT) from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadBackup(DAMAGED) from None


def _key(passphrase: str, salt: bytes) -> bytes:
    # Keyboards differ in how they type an accent.
    typed = unicodedata.normalize("NFKC", passphrase).encode(errors="surrogateescape")
    return argon2id.kdf(sodium.crypto_secretstream_xchacha20poly1305_KEYBYTES, typed, salt, _PASSES, _MEMORY)


def _exactly(file: IO[bytes], size: int) -> bytes:
    if len(read := file.read(size)) < size:
        raise BadBackup(CUT_SHORT)
    return read


class _Sealer:
    """Each chunk follows its length. The first is empty, to tell a wrong passphrase from later damage."""

    def __init__(self, file: IO[bytes], passphrase: str) -> None:
        self._file, self._waiting = file, bytearray()
        self._state = sodium.crypto_secretstream_xchacha20poly1305_state()
        salt = os.urandom(argon2id.SALTBYTES)
        header = sodium.crypto_secretstream_xchacha20poly1305_init_push(self._state, _key(passphrase, salt))
        file.write(_ENCRYPTED + _VERSION + salt + header)
        self._push(b"")

    def write(self, data: bytes) -> int:
        self._waiting += data
        while len(self._waiting) >= _CHUNK:
            self._push(bytes(self._waiting[:_CHUNK]))
            del self._waiting[:_CHUNK]
        return len(data)

    def flush(self) -> None:
        self._file.flush()

    def finish(self) -> None:
        self._push(bytes(self._waiting), _FINAL)

    def _push(self, chunk: bytes, tag: int = 0) -> None:
        sealed = sodium.crypto_secretstream_xchacha20poly1305_push(self._state, chunk, tag=tag)
        self._file.write(len(chunk).to_bytes(4, "big") + sealed)


class _Opener(io.RawIOBase):
    def __init__(self, file: IO[bytes], passphrase: Callable[[], str]) -> None:
        self._file, self._waiting, self._ended = file, b"", False
        self._state = sodium.crypto_secretstream_xchacha20poly1305_state()
        salt, header = _exactly(file, argon2id.SALTBYTES), _exactly(file, _HEADER_BYTES)
        sodium.crypto_secretstream_xchacha20poly1305_init_pull(self._state, header, _key(passphrase(), salt))
        self._pull("does not open with this passphrase. If it is the right one, the file's start is damaged.")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (self._waiting or self._ended):
            self._pull(DAMAGED)
        given, self._waiting = self._waiting[: len(buffer)], self._waiting[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)

    def _pull(self, failure: str) -> None:
        if (size := int.from_bytes(_exactly(self._file, 4), "big")) > _CHUNK:
            raise BadBackup(DAMAGED)
        sealed = _exactly(self._file, size + _TAG_BYTES)
        try:
            self._waiting, tag = sodium.crypto_secretstream_xchacha20poly1305_pull(self._state, sealed)
        except CryptoError:
            raise BadBackup(failure) from None
        self._ended = tag == _FINAL
        if self._ended and self._file.read(1):
            raise BadBackup(DAMAGED)
