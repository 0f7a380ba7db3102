from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.readers.tables import rows

SENTENCE_FIELDS = frozenset({"Scen", "AT", "P1", "P2", "DAT", "Beh"})


def read(folder: Path) -> Iterator[Example]:
    """One example per written field, labelled with the feeling that its record names."""
    table = list(rows(folder / "thought-records/thought_records.csv"))
    answers = {(row["participant"], row["scenario"], row["task"]): row["reply"] for row in table}
    for row in table:
        if row["task"] in SENTENCE_FIELDS:
            person, scenario = row["participant"], row["scenario"]
            labels = {
                "field": row["task"],
                "scenario": scenario,
                "feeling": answers[person, scenario, "Emo"],
                "strength": float(answers[person, scenario, "EmoInt"]) / 100,
            }
            yield Example(row["reply"], split_of(f"thought-records:{person}", 0.15, 0.2), labels, person)
