import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def rows(path: Path, **dialect: Any) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as lines:
        yield from csv.DictReader(lines, strict=True, **dialect)
