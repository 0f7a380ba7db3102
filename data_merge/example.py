"""One text from a corpus, and the rule that freezes its split."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Split = Literal["train", "dev", "test"]
SPLITS: tuple[Split, ...] = ("train", "dev", "test")


@dataclass(frozen=True)
class Example:
    text: str
    split: Split
    labels: Mapping[str, Any] = field(default_factory=dict)
    person: str | None = None
    # Why the reader thinks that this row is unusable, if it does.
    fault: str | None = None


def split_of(key: str, dev: float = 0.1, test: float = 0.1) -> Split:
    """Depends on the key alone, so no seed, file order or missing corpus can move a row."""
    place = int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], "big") / 2**64
    if place < test:
        return "test"
    return "dev" if place < test + dev else "train"
