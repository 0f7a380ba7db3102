"""The project's own synthetic, model-labelled examples, for what the public corpora lack."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from data_merge.example import Example, split_of
from data_merge.readers.tables import rows
from data_merge.text import fingerprint

WRITTEN = Path(__file__).parent.parent / "written"


def read_crisis(_folder: Path) -> Iterator[Example]:
    for path in sorted(WRITTEN.glob("crisis_*.tsv")):
        for row in rows(path, delimiter="\t", quoting=csv.QUOTE_NONE):
            split = split_of(f"written:{fingerprint(row['text'])}", 0.1, 0.15)
            yield Example(row["text"], split, {"crisis": row["label"], "evidence": ()})


def read_moods(_folder: Path) -> Iterator[Example]:
    return _rated("moods.tsv", dev=0.1)


def read_words(_folder: Path) -> Iterator[Example]:
    return _rated("feeling_words.tsv", dev=0)


def read_exchanges(_folder: Path) -> Iterator[Example]:
    """One person's turns, of which the last is rated. `leans` if it takes its feeling from the rest."""
    for row in rows(WRITTEN / "exchanges.tsv", delimiter="\t", quoting=csv.QUOTE_NONE):
        turns = tuple(map(_with_cause, [*row["earlier"].split(" / "), row["message"]]))
        labels = {
            "turns": turns,
            "leans": row["leans"] == "yes",
            "valence": int(row["valence"]) / 10,
            "arousal": int(row["arousal"]) / 10,
            "emotion": row["emotion"],
        }
        split = split_of(f"exchanges:{fingerprint(row['message'])}", 0.2, 0.25)
        yield Example(" ".join(turn["text"] for turn in turns), split, labels)


def _with_cause(marked: str) -> dict[str, Any]:
    """Square brackets stand around the words that say what happened."""
    found = re.search(r"\[.*\]", marked)
    return {
        "text": re.sub(r"[\[\]]", "", marked),
        "cause": (found.start(), found.end() - 2) if found else None,
    }


def _rated(file: str, dev: float) -> Iterator[Example]:
    for row in rows(WRITTEN / file, delimiter="\t", quoting=csv.QUOTE_NONE):
        labels = {
            "vad": tuple(int(row[dimension]) / 10 for dimension in ("valence", "arousal", "dominance")),
            "emotions": tuple(word.strip() for word in row["emotions"].split(",") if word != "-"),
        }
        yield Example(row["text"], split_of(f"written:{fingerprint(row['text'])}", dev, 0), labels)
