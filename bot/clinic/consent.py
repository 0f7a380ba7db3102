"""Cuts a history down to what one clinician may see.

A client's pages, summary and exports are all made from the result, so none can show more than another.
Each function names what passes. Whatever it does not know of is held back.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from bot.clinic.model import Scope
from bot.mood.points import MoodPoint, Source
from bot.mood.practice import practice_modules
from dialogue.engine.journal import Record
from dialogue.questionnaires.definition import RESULT, Questionnaire
from dialogue.questionnaires.scoring import Result
from dialogue.script import steps
from dialogue.script.library import Script
from dialogue.script.module import Module

WITHHELD = "(not shared)"


@dataclass(frozen=True)
class Sight:
    scores: bool
    exercises: bool
    words: bool
    # The operator's part: whether clinicians may see anything that an estimator says.
    inference: bool

    @classmethod
    def of(cls, scopes: Collection[Scope], inference: bool) -> "Sight":
        return cls(Scope.SCORES in scopes, Scope.EXERCISES in scopes, Scope.WORDS in scopes, inference)

    @property
    def readings(self) -> bool:
        """A reading is a score that is made from words, so it needs both."""
        return self.scores and self.words and self.inference


def visible_entries(points: Iterable[MoodPoint], sight: Sight) -> Iterator[MoodPoint]:
    taken: Counter[str] = Counter()
    shown_ids: dict[str, str] = {}
    for point in points:
        rated = point.source is Source.SELF_RATING
        valued = sight.scores if rated else sight.readings
        words = (point.text, point.activities) if sight.words else (None, ())
        if not (valued or any(words)):
            continue
        # An entry's own id is a hash of its words or its mood, against which guesses could be checked.
        moment = f"{point.at:%Y%m%dT%H%M%S}"
        taken[moment] += 1
        # The step of words that were said in passing would name the exercise.
        step = point.step if sight.exercises or rated else ""
        shown = replace(point, id=f"{moment}-{taken[moment]}", step=step, text=words[0], activities=words[1])
        if not valued:
            values: dict[str, Any] = dict.fromkeys(("valence", "arousal", "dominance"))
            shown = replace(shown, source=Source.WRITTEN, **values)
        shown_ids[point.id] = shown.id
        if not (valued and sight.readings):
            yield replace(shown, reading=None, correction=None, reading_alone=None, cause=None)
        elif point.cause and point.cause.entry in shown_ids:
            yield replace(shown, cause=replace(point.cause, entry=shown_ids[point.cause.entry]))
        else:
            yield replace(shown, cause=None)


def visible_records(records: Iterable[Record], sight: Sight, script: Script) -> Iterator[Record]:
    practice = practice_modules(script)
    for record in records:
        if questionnaire := script.questionnaires.get(record.module):
            if sight.scores and record.answers.get(RESULT):
                yield replace(record, answers=_scored(record.answers, questionnaire))
        elif record.module in practice and sight.exercises:
            module = script.modules[record.module]
            yield (
                record if sight.words else replace(record, answers=_wordless(record.answers, module, script))
            )
        elif record.module not in script.modules and sight.scores and sight.exercises and sight.words:
            # Its script is gone, so nothing says which answers are scores and which are words.
            yield record


def _scored(answers: Mapping[str, Any], questionnaire: Questionnaire) -> dict[str, Any]:
    items = {item.id: answers.get(item.id) for item in questionnaire.items}
    result = {each.name: answers[RESULT].get(each.name) for each in fields(Result)}
    return {name: it if isinstance(it, int) else None for name, it in items.items()} | {RESULT: result}


def _wordless(answers: Mapping[str, Any], module: Module, script: Script) -> dict[str, Any]:
    return {
        name: _without_words(answer, module.steps[name], module, script)
        for name, answer in answers.items()
        if name in module.steps
    }


def _without_words(answer: Any, step: steps.Step, module: Module, script: Script) -> Any:
    if answer is None or (isinstance(step, steps.Number) and isinstance(answer, int)):
        return answer
    if isinstance(step, steps.Log):
        return [_wordless(row, module, script) for row in answer]
    if isinstance(step, steps.Recall):
        return {key: answer[key] for key in ("id", "module") if key in answer}
    if isinstance(step, steps.Compare):
        return answer if answer in ("lower", "same", "higher") else None
    if isinstance(step, steps.Choice):
        options = (*step.options, *(script.traps if step.options_from == "traps" else ()))
        known = [steps.UNKNOWN, *(each for option in options for each in (option.key, option.value))]
        if all(each in known for each in (answer if isinstance(answer, list) else [answer])):
            return answer
    return WITHHELD
