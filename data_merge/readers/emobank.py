from collections.abc import Iterator
from pathlib import Path
from typing import cast

from data_merge.example import Example, Split
from data_merge.readers.tables import rows


def read(folder: Path) -> Iterator[Example]:
    for row in rows(folder / "emobank/emobank.csv"):
        vad = tuple((float(row[dimension]) - 1) / 4 for dimension in "VAD")
        yield Example(row["text"], cast(Split, row["split"]), {"vad": vad})
