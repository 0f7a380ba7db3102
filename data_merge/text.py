"""How texts are compared across corpora."""

import hashlib
import re

_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


def tidy(text: str) -> str:
    return " ".join(text.split())


def fingerprint(text: str) -> str:
    """Equal for texts that differ only in case, spacing or punctuation."""
    return _NOT_LETTER_OR_DIGIT.sub("", text.casefold()) or tidy(text)


def digest(text: str) -> str:
    """Names a text without repeating it."""
    return hashlib.sha256(tidy(text).encode()).hexdigest()[:12]
