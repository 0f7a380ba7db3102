"""The name that a person goes by."""

import unicodedata

from data_merge.errors import MoodwellError

LONGEST_NAME = 64


class BadName(MoodwellError):
    pass


def tidy_name(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFKC", name).split())
    if not 0 < len(tidy) <= LONGEST_NAME or not tidy.isprintable():
        raise BadName(f"A name needs 1 to {LONGEST_NAME} printable characters.")
    return tidy


def name_key(name: str) -> str:
    """ "Sam" and "sam " are the same person."""
    return tidy_name(name).casefold()
