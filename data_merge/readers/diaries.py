from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.readers.tables import rows


def read(folder: Path) -> Iterator[Example]:
    for row in rows(folder / "diaries/train_subtask1.csv"):
        labels = {
            "valence": (float(row["valence"]) + 2) / 4,
            "arousal": float(row["arousal"]) / 2,
            "at": row["timestamp"],
            "word_list": row["is_words"] == "True",
        }
        # With only 137 people, the usual tenth would be too few to measure on.
        split = split_of(f"diaries:{row['user_id']}", dev=0.15, test=0.2)
        yield Example(row["text"].replace("\\n", " "), split, labels, person=row["user_id"])
