import csv
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import SPLITS, Example
from data_merge.readers.tables import rows


def read(folder: Path) -> Iterator[Example]:
    names = (folder / "goemotions/labels.txt").read_text(encoding="utf-8").split()
    for split in SPLITS:
        path = folder / f"goemotions/{split}.tsv"
        for row in rows(path, fieldnames=("text", "labels", "id"), delimiter="\t", quoting=csv.QUOTE_NONE):
            categories = tuple(names[int(index)] for index in row["labels"].split(","))
            yield Example(row["text"], split, {"categories": categories})
