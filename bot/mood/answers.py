"""Stored answers, as a person reads them back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dialogue.engine.journal import Record
from dialogue.questionnaires.definition import RESULT, Questionnaire
from dialogue.script.library import Script
from dialogue.script.steps import Choice, Compare, Number, Score
from dialogue.script.templates import placeholders


@dataclass(frozen=True)
class Scored:
    """One sitting of a questionnaire, with the result as it was given at the time."""

    questionnaire: Questionnaire
    record: Record
    at: datetime
    total: int | None
    band: str | None
    prorated: bool
    change: str | None


def scores(records: Iterable[Record], script: Script) -> list[Scored]:
    return [
        Scored(
            questionnaire, record, record.updated, *map(result.get, ("total", "band", "prorated", "change"))
        )
        for record in records
        if (questionnaire := script.questionnaires.get(record.module))
        and (result := record.answers.get(RESULT))
    ]


def labelled_answers(record: Record, script: Script) -> list[tuple[str, str]]:
    """Each answer under the question that was asked, in its first wording that quotes nothing."""
    module = script.modules.get(record.module)
    rows = []
    for step_id, answer in record.answers.items():
        step = module.steps.get(step_id) if module else None
        if answer is None or isinstance(step, Compare | Score):
            continue
        wordings = [each for each in getattr(step, "ask", ()) if not placeholders(each)]
        label = wordings[0] if wordings else step_id.replace("_", " ").capitalize()
        if isinstance(step, Choice):
            options = (*script.traps, *step.options) if step.options_from == "traps" else step.options
            names = {option.key: option.label for option in options}
            answer = [
                names.get(str(each), each) for each in (answer if isinstance(answer, list) else [answer])
            ]
        rows.append((label, f"{answer} of {step.high}" if isinstance(step, Number) else plain_answer(answer)))
    return rows


def plain_answer(answer: Any) -> str:
    if isinstance(answer, Mapping):
        return ", ".join(
            f"{name} {plain_answer(value)}" for name, value in answer.items() if value is not None
        )
    if isinstance(answer, list):
        return "; ".join(map(plain_answer, answer))
    return "(skipped)" if answer is None else str(answer)
