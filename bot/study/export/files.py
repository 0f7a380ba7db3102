"""The CSV files of an export."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from bot.study.export.columns import YES_NO, Column
from bot.study.model import Case, Step
from bot.transfer.spreadsheet import inert

REDCAP_COLUMNS = (
    "Variable / Field Name",
    "Form Name",
    "Section Header",
    "Field Type",
    "Field Label",
    "Choices, Calculations, OR Slider Labels",
    "Field Note",
    "Text Validation Type OR Show Slider Number",
    "Text Validation Min",
    "Text Validation Max",
    "Identifier?",
    "Branching Logic (Show field only if...)",
    "Required Field?",
    "Custom Alignment",
    "Question Number (surveys only)",
    "Matrix Group Name",
    "Matrix Ranking?",
    "Field Annotation",
)
_LEFT_AFTER_ERASURE = ("record_id", "arm", "status", "synthetic", "received")


def as_csv(header: Sequence[str], rows: Iterable[Iterable[Any]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(header)
    writer.writerows([int(cell) if isinstance(cell, bool) else inert(cell) for cell in row] for row in rows)
    return output.getvalue()


def participants_csv(columns: Sequence[Column], cases: Sequence[Case]) -> str:
    def row(case: Case) -> Iterator[Any]:
        erased = case.did(Step.ERASED)
        return (None if erased and it.name not in _LEFT_AFTER_ERASURE else it.value(case) for it in columns)

    return as_csv([each.name for each in columns], (row(case) for case in cases if case.participant.arm))


def turns_csv(columns: Sequence[Column], cases: Sequence[Case]) -> str:
    rows = (
        [each.value(case, number, turn) for each in columns]
        for case in cases
        for number, turn in enumerate(case.turns, 1)
    )
    return as_csv([each.name for each in columns], rows)


def words_csv(cases: Sequence[Case], words: Mapping[str, str]) -> str:
    rows = (
        (case.participant.record_id, number, turn.step, words[turn.uid])
        for case in cases
        for number, turn in enumerate(case.turns, 1)
        if turn.uid in words
    )
    return as_csv(("record_id", "turn", "step", "text"), rows)


def codebook_csv(files: Mapping[str, Sequence[Column]]) -> str:
    rows = (
        (name, it.name, it.label, "choice" if it.choices else it.kind, _choices(it), *_limits(it), it.note)
        for name, columns in files.items()
        for it in columns
    )
    return as_csv(("file", "variable", "label", "type", "choices", "minimum", "maximum", "note"), rows)


def redcap_dictionary_csv(columns: Sequence[Column]) -> str:
    def row(it: Column) -> list[Any]:
        kind = "yesno" if it.choices == YES_NO else "radio" if it.choices else "text"
        validation = it.kind if kind == "text" and it.kind != "text" else ""
        cells = [
            it.name,
            it.form,
            "",
            kind,
            it.label,
            _choices(it) if kind == "radio" else "",
            it.note,
            validation,
        ]
        return [*cells, *_limits(it), *[""] * (len(REDCAP_COLUMNS) - len(cells) - 2)]

    return as_csv(REDCAP_COLUMNS, map(row, columns))


def _choices(column: Column) -> str:
    return " | ".join(f"{code}, {label.replace('|', '/')}" for code, label in column.choices.items())


def _limits(column: Column) -> list[str]:
    return [f"{each:g}" for each in column.limits] if column.limits else ["", ""]
