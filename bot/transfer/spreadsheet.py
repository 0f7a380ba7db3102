"""Mood entries and questionnaire totals as one table."""

import csv
import io
from typing import Any

from bot.mood.points import DIMENSIONS
from bot.mood.scores import scores
from bot.storage.archive import Archive
from dialogue.script.library import Script

COLUMNS = ("at", "source", "step", *DIMENSIONS, "label", "estimator", "total", "activities", "text", "id")


def write_spreadsheet(archive: Archive, script: Script) -> str:
    rows = [
        (each.at, each.to_json() | {"activities": " | ".join(each.activities)}) for each in archive.entries
    ]
    for scored in scores(archive.records, script):
        row = {
            "at": scored.at.isoformat(timespec="seconds"),
            "source": "questionnaire",
            "id": scored.record.id,
        }
        result = {"step": scored.record.module, "label": scored.band, "total": scored.total}
        rows.append((scored.at, row | result))
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    for _, cells in sorted(rows, key=lambda pair: pair[0]):
        writer.writerow([inert(cells.get(column)) for column in COLUMNS])
    return output.getvalue()


def inert(cell: Any) -> Any:
    """A spreadsheet would run these as formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
