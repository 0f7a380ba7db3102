import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import Example, split_of
from data_merge.labels import TOPIC_OF_STRESSOR
from data_merge.text import fingerprint


def read(folder: Path) -> Iterator[Example]:
    import openpyxl  # Slow to import, and only this corpus needs it.

    with zipfile.ZipFile(folder / "stressors/SAD_v1.zip") as archive:
        sheet = openpyxl.load_workbook(io.BytesIO(archive.read("SAD_v1.xlsx")), read_only=True).active
    header, *body = sheet.values
    for values in body:
        row = dict(zip(header, values, strict=True))
        text = str(row["sentence"])
        labels = {
            "topic": TOPIC_OF_STRESSOR[row["top_label"]],
            "votes": {topic: float(row[column]) for column, topic in TOPIC_OF_STRESSOR.items()},
            "severity": float(row["avg_severity"]) / 10,
        }
        yield Example(text, split_of(f"stressors:{fingerprint(text)}"), labels)
