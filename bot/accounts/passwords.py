"""Argon2id hashes, and what a password has to be."""

import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from bot.accounts.model import AccountError

SHORTEST, LONGEST = 10, 256
_FEWEST_DISTINCT = 5
_RUNS = ("01234567890123456789", "9876543210", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjkl")
_FIRST_GUESSES = ("password", "moodwell")

_hasher = PasswordHasher()
# Each hash takes 64 MiB while it runs.
_at_once = threading.Semaphore(2)


def hash_password(password: str, name: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise AccountError(f"A password needs {SHORTEST} to {LONGEST} characters. A few words work well.")
    folded = password.casefold()
    if (
        len(set(folded)) < _FEWEST_DISTINCT
        or any(folded in run for run in _RUNS)
        or folded.strip("0123456789!. ") in (*_FIRST_GUESSES, name.casefold())
    ):
        raise AccountError("That password would be easy to guess. Try a few unrelated words.")
    with _at_once:
        return _hasher.hash(_as_bytes(password))


def matches(password: str, stored: str | None) -> bool:
    """Takes as long for a name that has no account, or no password."""
    try:
        with _at_once:
            return _hasher.verify(stored or _decoy(), _as_bytes(password)) and bool(stored)
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _hasher.hash("")


def _as_bytes(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
