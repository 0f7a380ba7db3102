from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.readers.tables import rows


def read(folder: Path) -> Iterator[Example]:
    for row in rows(folder / "situations/situations.csv"):
        # The extract names no writers; a crowd task is the nearest thing to one.
        task = row["id"].split("_")[0]
        text = row["text"].replace("_comma_", ",")
        yield Example(text, split_of(f"situations:{task}"), {"categories": (row["emotion"],)}, person=task)
