import json
import tarfile
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.labels import TRAP_OF_PATTERN
from data_merge.text import digest

# One reframed thought in this many stands for "none", which makes that class the size of the others.
REFRAME_EVERY = 10


def read(folder: Path) -> Iterator[Example]:
    """Split again by persona, since the published test file holds seven rows in ten."""
    with tarfile.open(folder / "thinking-traps/reframe_thoughts_v0.1.tar.gz") as archive:
        records = [
            json.loads(line)
            for part in ("train", "valid", "test")
            for line in archive.extractfile(f"reframe_thoughts_dataset/{part}.txt") or ()
        ]
    for index, record in enumerate(records):
        persona = digest(record["persona"])
        split = split_of(f"thinking-traps:{persona}")
        votes = {trap: int(record["marked_patterns"][name]) for name, trap in TRAP_OF_PATTERN.items()}
        labels = {"trap": TRAP_OF_PATTERN[record["pattern"]], "votes": votes}
        yield Example(record["thought"], split, labels, person=persona)
        if index % REFRAME_EVERY == 0 and record["reframes"]:
            yield Example(record["reframes"][0]["reframe"], split, {"trap": "none", "votes": {}}, persona)
