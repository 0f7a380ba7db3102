import json
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import SPLITS, Example


def read(folder: Path) -> Iterator[Example]:
    """One example per dialogue, with its turns as published."""
    for split, part in zip(SPLITS, ("train", "valid", "test"), strict=True):
        for (turns,) in json.loads((folder / f"reccon/dailydialog_{part}.json").read_bytes()).values():
            yield Example(" ".join(turn["utterance"] for turn in turns), split, {"turns": tuple(turns)})
