"""What came of a person's exercises: feelings before and after, and plans against what was done."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from dialogue.engine.journal import Record
from dialogue.script.library import Script
from dialogue.script.steps import Number

DONE = ("done", "partly")


@dataclass(frozen=True)
class ThoughtRecord:
    record: Record
    feeling: str | None
    thought: str | None
    before: int
    after: int | None


@dataclass(frozen=True)
class Plan:
    id: str
    at: datetime
    what: str
    # From the latest review: `done`, `partly`, `not_yet` or `missed`. None before any.
    outcome: str | None
    pleasure: int | None
    achievement: int | None


def rating_modules(script: Script) -> set[str]:
    """Check-ins: their answers are mood entries, and are shown and shared as those."""
    return {
        module.id
        for module in script.modules.values()
        if any(isinstance(step, Number) and step.rates for step in module.questions)
    }


def practice_modules(script: Script) -> set[str]:
    return set(script.modules) - set(script.questionnaires) - rating_modules(script)


def thought_records(records: Iterable[Record]) -> list[ThoughtRecord]:
    found = []
    for record in records:
        answer = record.answers.get
        if isinstance(before := answer("strength"), int):
            given = answer("feeling"), answer("hottest") or answer("thought")
            feeling, thought = (each if isinstance(each, str) else None for each in given)
            after = answer("strength_after")
            found.append(
                ThoughtRecord(record, feeling, thought, before, after if isinstance(after, int) else None)
            )
    return found


def plans(records: Sequence[Record]) -> list[Plan]:
    reviews = {
        str(planned.get("id")): record.answers
        for record in sorted(records, key=lambda record: record.updated)
        if isinstance(planned := record.answers.get("planned"), dict) and record.answers.get("outcome")
    }
    return [
        Plan(
            record.id,
            record.updated,
            what,
            *map(reviews.get(record.id, {}).get, ("outcome", "pleasure", "achievement")),
        )
        for record in records
        if isinstance(what := record.answers.get("plan"), str)
    ]
