"""Mood entries and questionnaire totals as one table."""

import csv
import io
import re
from typing import Any

from bot.mood.points import DIMENSIONS, MoodPoint
from bot.mood.scores import Scored, scores
from bot.storage.archive import Archive
from dialogue.script.library import Script

COLUMNS = (
    *("at", "source", "step", *DIMENSIONS, "label", "estimator", "version", "uncertainty"),
    *("total", "prorated", "items", "activities", "text", "id"),
    *(f"{name}_alone" for name in (*DIMENSIONS, "label")),
    *("cause", "cause_id"),
)
# Where a cell could begin: some spreadsheets also split this file at semicolons and line breaks.
_FORMULA = re.compile(r'((?:^|[;\t\r\n])(?:"|[^\S\t\r\n])*)(?=[=+\-@＝＋－＠])')


def write_spreadsheet(archive: Archive, script: Script) -> str:
    rows = [(each.at, _entry_row(each)) for each in archive.entries]
    rows += [(each.at, _score_row(each)) for each in scores(archive.records, script)]
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(COLUMNS)
    for _, cells in sorted(rows, key=lambda pair: pair[0]):
        writer.writerow([inert(cells.get(column)) for column in COLUMNS])
    return output.getvalue()


def _entry_row(entry: MoodPoint) -> dict[str, Any]:
    row = entry.to_json() | {"activities": " | ".join(entry.activities)}
    if alone := entry.reading_alone or entry.reading:
        row |= {f"{name}_alone": None if alone.unsure else getattr(alone, name) for name in DIMENSIONS}
        row["label_alone"] = alone.label
    if entry.cause:
        row |= {"cause": entry.cause.text, "cause_id": entry.cause.entry}
    return row | {name: getattr(entry.standing, name, None) for name in ("version", "uncertainty")}


def _score_row(scored: Scored) -> dict[str, Any]:
    answers = (scored.record.answers.get(item.id) for item in scored.questionnaire.items)
    return {
        "at": scored.at.isoformat(timespec="seconds"),
        "source": "questionnaire",
        "step": scored.record.module,
        "label": scored.band,
        "total": scored.total,
        "prorated": "yes" if scored.prorated else "no",
        "items": " | ".join("?" if answer is None else str(answer) for answer in answers),
        "id": scored.record.id,
    }


def inert(cell: Any) -> Any:
    """A spreadsheet would run these as formulas."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
