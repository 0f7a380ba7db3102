"""The questionnaires among a person's records."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from dialogue.engine.journal import Record
from dialogue.questionnaires.definition import RESULT, Questionnaire
from dialogue.script.library import Script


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

    @property
    def maximum(self) -> int:
        return self.questionnaire.highest * len(self.questionnaire.items)


def scores(records: Iterable[Record], script: Script) -> list[Scored]:
    return [
        Scored(
            questionnaire, record, record.updated, *map(result.get, ("total", "band", "prorated", "change"))
        )
        for record in records
        if (questionnaire := script.questionnaires.get(record.module))
        and (result := record.answers.get(RESULT))
    ]


def by_questionnaire(records: Iterable[Record], script: Script) -> list[list[Scored]]:
    """In the menu's order, each oldest first. A sitting that was resumed counts from when it was scored."""
    sittings = defaultdict(list)
    for scored in sorted(scores(records, script), key=lambda each: each.at):
        sittings[scored.record.module].append(scored)
    return [sittings[module.id] for module in script.exercises if module.id in sittings]
