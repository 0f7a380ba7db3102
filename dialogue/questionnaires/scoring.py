"""Totals, bands and reliable change."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dialogue.questionnaires.definition import Questionnaire


@dataclass(frozen=True)
class Result:
    # None when too many items are blank.
    total: int | None
    maximum: int
    blanks: int
    prorated: bool = False
    band: str | None = None
    case: bool | None = None
    previous: int | None = None
    # "better" or "worse" only for a reliable change, else "same".
    change: str | None = None


def score(questionnaire: Questionnaire, answers: Mapping[str, Any], previous: int | None = None) -> Result:
    mirror = questionnaire.lowest + questionnaire.highest
    given = [
        mirror - answers[item.id] if item.reverse else answers[item.id]
        for item in questionnaire.items
        if isinstance(answers.get(item.id), int)
    ]
    count = len(questionnaire.items)
    blanks, maximum = count - len(given), count * questionnaire.highest
    if not given or blanks > questionnaire.blanks_allowed:
        return Result(None, maximum, blanks)
    # A blank is never 0: it takes the mean of the rest. Halves round up.
    total = math.floor(sum(given) * count / len(given) + 0.5)
    reached = [band for band in questionnaire.bands if band.start <= total]
    band = max(reached, key=lambda each: each.start).name if reached else None
    change = None if previous is None else change_of(questionnaire, total - previous)
    return Result(total, maximum, blanks, blanks > 0, band, is_case(questionnaire, total), previous, change)


def is_case(questionnaire: Questionnaire, total: int) -> bool | None:
    if questionnaire.case is None:
        return None
    return total <= questionnaire.case if questionnaire.higher_is_better else total >= questionnaire.case


def change_of(questionnaire: Questionnaire, difference: int) -> str | None:
    if questionnaire.reliable_change is None:
        return None
    if abs(difference) < questionnaire.reliable_change:
        return "same"
    return "better" if (difference > 0) == questionnaire.higher_is_better else "worse"
