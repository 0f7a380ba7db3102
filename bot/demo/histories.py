"""Makes up one client's history, in the shapes that the dialogue itself stores."""

import random
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bot.mood.points import DIMENSIONS, MoodPoint, Source
from bot.storage.archive import Archive
from dialogue.engine.journal import Record
from dialogue.engine.state import Profile, new_id
from dialogue.questionnaires.definition import RESULT, Questionnaire
from dialogue.questionnaires.scoring import score
from dialogue.script.library import Script
from emotion_model.reading import Reading

# Takes a text and how far through the history it is, from 0 to 1.
Read = Callable[[str, float], Reading | None]


@dataclass(frozen=True)
class Course:
    # Mood at the start and at the end, from 0 to 1.
    start: float
    end: float
    days: int = 91
    # How far through the history mood changes all at once. Without it, the change is gradual.
    step_at: float | None = None
    silent_days: int = 0
    regularity: float = 0.85

    def mood(self, part: float) -> float:
        moved = part if self.step_at is None else part >= self.step_at
        return self.start + (self.end - self.start) * moved


@cache
def lines() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("lines.yaml").read_text(encoding="utf-8"))


class Inventor:
    def __init__(self, script: Script, read: Read, seed: int) -> None:
        self._script, self._read, self._chance = script, read, random.Random(seed)

    def history(self, course: Course, now: datetime) -> Archive:
        chance, began = self._chance, now - timedelta(course.days)
        entries: list[MoodPoint] = []
        records: list[Record] = []
        totals: dict[str, int | None] = {}
        last = course.days - course.silent_days
        for day in range(last):
            at = (began + timedelta(day)).replace(hour=chance.randint(8, 20), minute=chance.randrange(60))
            part = day / course.days
            mood = course.mood(part)
            if chance.random() < course.regularity:
                entries += self._check_in(at, mood + chance.gauss(0, 0.07), part)
            if day % 14 == 0:
                for name in filter(self._script.questionnaires.__contains__, ("phq9", "gad7")):
                    answers = self._answers(self._script.questionnaires[name], mood, totals.get(name))
                    totals[name] = answers[RESULT]["total"]
                    records.append(self._record(name, at, answers))
            if chance.random() < 0.12:
                records.append(self._thinking(at))
            if chance.random() < 0.1:
                records += self._plan(at, mood, reviewed=day + 3 < last)
        profile = Profile(adult=True, storage=True, sharing=True, onboarded=True)
        return Archive(entries, records, profile=profile, joined=began)

    def _check_in(self, at: datetime, mood: float, part: float) -> Iterator[MoodPoint]:
        chance = self._chance
        values = mood, 0.25 + mood / 2 + chance.gauss(0, 0.12), mood + chance.gauss(0, 0.1)
        valence, arousal, dominance = (round(min(max(value, 0), 1), 1) for value in values)
        rating = valence, arousal, dominance
        yield MoodPoint(new_id(), at, Source.SELF_RATING, "check_in.rating", None, *rating, None, None)
        if chance.random() < 0.6:
            bands = lines()["entries"]
            text = chance.choice(bands[min(int(valence * len(bands)), len(bands) - 1)])
            reading = self._read(text, part)
            source, later = Source.INFERRED if reading else Source.WRITTEN, at + timedelta(minutes=1)
            entry = MoodPoint(new_id(), later, source, "check_in.past", text, None, None, None, reading, None)
            if reading and not reading.unsure:
                entry = replace(entry, **{name: getattr(reading, name) for name in DIMENSIONS})
            yield entry

    def _answers(self, questionnaire: Questionnaire, mood: float, previous: int | None) -> dict[str, Any]:
        items = [item.id for item in questionnaire.items if not item.safety]
        burden = min(max(1.05 - 1.3 * mood + self._chance.gauss(0, 0.025), 0), 1)
        points = items * questionnaire.highest
        given = self._chance.sample(points, round(burden * len(points)))
        answers: dict[str, Any] = {item.id: given.count(item.id) for item in questionnaire.items}
        return answers | {RESULT: asdict(score(questionnaire, answers, previous))}

    def _thinking(self, at: datetime) -> Record:
        chance = self._chance
        answers = dict(chance.choice(lines()["thoughts"]))
        trap = answers.pop("trap")
        if chance.random() < 0.4:
            kept = {name: answers[name] for name in ("thought", "balanced")}
            return self._record("thinking_traps", at, kept | {"traps": [trap], "helped": "yes"})
        before, eased = chance.randrange(60, 100, 5), chance.randrange(0, 45, 5)
        rated = {"strength": before, "strength_after": before - eased, "change": "lower" if eased else "same"}
        return self._record("thought_record", at, answers | rated | {"form": "short"})

    def _plan(self, at: datetime, mood: float, reviewed: bool) -> Iterator[Record]:
        chance, what = self._chance, self._chance.choice(lines()["plans"])
        plan = self._record("activation", at, {"plan": what, "plan_time": "Tomorrow morning"})
        yield plan
        if reviewed:
            answers: dict[str, Any] = {"planned": {"id": plan.id, "module": "activation", "what": what}}
            if chance.random() < 0.3 + mood:
                answers |= {"outcome": "done", "pleasure": chance.randint(3, 8)}
                answers["achievement"] = chance.randint(4, 9)
            yield self._record("plan_review", at + timedelta(2), {"outcome": "missed"} | answers)

    def _record(self, module: str, at: datetime, answers: dict[str, Any]) -> Record:
        version = self._script.modules[module].source.version
        return Record(new_id(), module, version, at, at + timedelta(minutes=3), True, answers)
