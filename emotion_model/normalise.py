"""One spelling for the many ways in which people type the same thing.

The rules are data, in syntax that Python and RE2 share, so that the SavedModel applies the very same ones.
"""

import re
import string
import unicodedata

from emotion_model import emoji

RULES = (
    ("[‘’‛ʼ`]", "'"),
    ("[“”„]", '"'),
    ("[\u0300-\u036f\u200b-\u200d\ufe0f\ufeff\ufffd]", ""),
    (r"[\x00-\x20\x7f]+", " "),
    (r"https?://[^ ]+|www\.[^ ]+", " "),
    *emoji.REPLACEMENTS,
    ("[\u2190-\u2bff\U0001f000-\U0001faff]", " "),
    (r"([a-z]) ' ?(m|s|t|d|ve|re|ll)([^a-z]|$)", r"\1'\2\3"),
    *((f"{letter}{{3,}}", letter * 2) for letter in string.ascii_lowercase),
    *((f"[{mark}]{{4,}}", mark * 3) for mark in ".!?"),
    (" +", " "),
    (" ([,.!?])", r"\1"),
    ("^ | $", ""),
)
_COMPILED = tuple((re.compile(pattern), replacement) for pattern, replacement in RULES)


def normalise(text: str) -> str:
    # Half a surrogate pair cannot be encoded, and the tokenizer needs UTF-8.
    text = unicodedata.normalize("NFKD", text.encode(errors="replace").decode()).lower()
    for pattern, replacement in _COMPILED:
        text = pattern.sub(replacement, text)
    return text
