from collections.abc import Iterator
from pathlib import Path

from data_merge.example import SPLITS, Example
from data_merge.readers.tables import rows


def read(folder: Path) -> Iterator[Example]:
    for split in SPLITS:
        for row in rows(folder / f"meld/{split}_sent_emo.csv"):
            labels = {
                "ekman": row["Emotion"],
                "dialogue": int(row["Dialogue_ID"]),
                "turn": int(row["Utterance_ID"]),
                "speaker": row["Speaker"],
            }
            yield Example(row["Utterance"], split, labels)
