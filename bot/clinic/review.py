"""What a clinician reads about one client, worked out from the shared part of the history alone."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from bot.clinic.desk import Case
from bot.clinic.needs import Reason, score_reasons
from bot.mood import practice, themes
from bot.mood.progress import Progress, Total, progress
from bot.mood.scores import Scored, by_questionnaire
from bot.mood.series import Average, average, daily_means
from bot.mood.shift import Shift, shifts
from dialogue.engine.journal import Assignment, Record
from dialogue.questionnaires.definition import Item
from dialogue.script.library import Script

_COMPARED_WITH = timedelta(days=28)


@dataclass(frozen=True)
class Measure:
    sittings: list[Scored]
    progress: Progress | None

    @property
    def safety_items(self) -> list[tuple[Item, list[tuple[Scored, int | None, str]]]]:
        """Each with its answers. A skipped one is unknown, and never the lowest answer."""
        about = self.sittings[0].questionnaire
        labels = {answer.value: answer.label for answer in about.answers}

        def answered(scored: Scored, item: Item) -> tuple[Scored, int | None, str]:
            value = scored.record.answers.get(item.id)
            return (scored, value, labels[value]) if value in labels else (scored, None, "Not answered")

        return [
            (item, [answered(each, item) for each in self.sittings]) for item in about.items if item.safety
        ]


@dataclass(frozen=True)
class News:
    """What has come since the last review, or else since sharing began."""

    since: datetime
    rated_days: int
    mood: Average | None
    mood_before: Average | None
    written: int
    exercises: list[tuple[str, int]]
    scores: list[Scored]
    shifts: list[Shift]


class Review:
    def __init__(self, case: Case, script: Script, days: Container[date]) -> None:
        self._case, self._script, self._days = case, script, days
        self.entries = [each for each in case.archive.entries if each.at.date() in days]
        self._practice = [each for each in case.archive.records if each.module not in script.questionnaires]
        self.records = [each for each in self._practice if each.updated.date() in days]

    @cached_property
    def measures(self) -> list[Measure]:
        found = []
        for sittings in by_questionnaire(self._case.archive.records, self._script):
            totals = [Total(each.at, each.total) for each in sittings if each.total is not None]
            found.append(
                Measure(sittings, progress(sittings[0].questionnaire, totals, self._case.share.since))
            )
        return found

    @property
    def reasons(self) -> list[Reason]:
        return score_reasons(each.progress for each in self.measures if each.progress)

    @property
    def shifts(self) -> list[Shift]:
        return [each for each in self._all_shifts if each.first in self._days or each.last in self._days]

    @cached_property
    def news(self) -> News:
        share, entries = self._case.share, self._case.archive.entries
        since = share.reviewed or share.since
        fresh = [each for each in entries if each.at > since]
        earlier = [each for each in entries if since - _COMPARED_WITH <= each.at <= since]
        now, before = (list(daily_means(each, "valence", True).values()) for each in (fresh, earlier))
        fresh_days = {each.at.date() for each in fresh}
        return News(
            since,
            len(now),
            average(now) if now else None,
            average(before) if before else None,
            sum(bool(each.text) for each in fresh),
            self.finished(each for each in self._practice if each.updated > since),
            [each for measure in self.measures for each in measure.sittings if each.at > since],
            [each for each in self._all_shifts if each.last in fresh_days],
        )

    @cached_property
    def topics(self) -> list[tuple[str, int]]:
        return themes.topic_counts(self.entries)

    @cached_property
    def picked_traps(self) -> list[tuple[str, int]]:
        return themes.picked_traps(self.records, self._script)

    @cached_property
    def suggested_traps(self) -> list[tuple[str, int]]:
        sight = self._case.sight
        return themes.suggested_traps(self.records, self._script) if sight.words and sight.inference else []

    @cached_property
    def thought_records(self) -> list[practice.ThoughtRecord]:
        return practice.thought_records(self.records)

    @cached_property
    def plans(self) -> list[practice.Plan]:
        return [each for each in practice.plans(self._practice) if each.at.date() in self._days]

    @property
    def plans_done(self) -> int:
        return sum(each.outcome in practice.DONE for each in self.plans)

    def finished(self, records: Iterable[Record]) -> list[tuple[str, int]]:
        modules = self._script.modules
        done = [modules[each.module] for each in records if each.finished and each.module in modules]
        return Counter(module.header.title for module in done if module.is_exercise).most_common()

    def standing(self, assignment: Assignment) -> str:
        """Whether it was done is itself something that the client may hold back."""
        archive, sight, module = self._case.archive, self._case.sight, assignment.module
        if module in practice.rating_modules(self._script):
            shared = sight.scores
            times = [each.at for each in archive.entries if each.step == f"{module}.rating"]
        else:
            shared = sight.scores if module in self._script.questionnaires else sight.exercises
            times = [each.updated for each in archive.records if assignment.is_met_by(each)]
        if not shared:
            return "Progress is not shared"
        if last := max((at for at in times if at >= assignment.made), default=None):
            return f"{'Last done' if assignment.every_days else 'Done'} on {last.day} {last:%b}"
        return "Not done yet"

    @cached_property
    def _all_shifts(self) -> list[Shift]:
        return shifts(self._case.archive.entries)
