import html
import re
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example
from data_merge.readers.tables import rows

_HANDLE = re.compile(r"@\w+")


def read(folder: Path) -> Iterator[Example]:
    """Every row is a test row: nothing is trained or tuned on this corpus."""
    for row in rows(folder / "crowdflower/text_emotion.csv"):
        text = _HANDLE.sub("", html.unescape(row["content"]))
        yield Example(text, "test", {"categories": (row["sentiment"],)}, person=row["author"])
