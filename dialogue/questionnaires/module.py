"""Turns a questionnaire into an ordinary module, so that every command works in it."""

from collections.abc import Iterator, Mapping
from typing import Any

from dialogue.questionnaires.definition import RESULT, Item, Questionnaire
from dialogue.script.module import SAFETY, Header, Module
from dialogue.script.source import OneOrMore, Source
from dialogue.script.steps import Choice, Option, Run, Say, Score, Step

# Each phrase that reports a result, and when it is said.
_REPORT: dict[str, dict[str, Any]] = {
    "score_none": {"result.total": "missing"},
    "score_total": {"result.total": "given"},
    "score_band": {"result.band": "given"},
    "score_prorated": {"result.prorated": "yes"},
    "score_better": {"result.change": "better"},
    "score_same": {"result.change": "same"},
    "score_worse": {"result.change": "worse"},
    "score_case": {"result.case": "yes", "result.change": ["missing", "same", "better"]},
}


def questionnaire_module(
    questionnaire: Questionnaire, phrases: Mapping[str, OneOrMore], source: Source
) -> Module:
    shared = questionnaire.dict(include={"id", "title", "about", "why", "position"})
    aliases = OneOrMore([questionnaire.id, *questionnaire.aliases])
    header = Header(**shared, recap=questionnaire.stem, aliases=aliases)
    return Module(header, list(_steps(questionnaire, phrases)), source)


def _steps(questionnaire: Questionnaire, phrases: Mapping[str, OneOrMore]) -> Iterator[Step]:
    def say(name: str, text: Any, when: dict[str, Any] | None = None) -> Say:
        return Say(id=name, type="say", text=text, when=when or {})

    yield say("say_stem", questionnaire.stem)
    options = tuple(
        Option(key=str(each.value), **each.dict(include={"label", "value", "synonyms"}, exclude_unset=True))
        for each in questionnaire.answers
    )
    for number, item in enumerate(questionnaire.items, start=1):
        ask = OneOrMore([f"{number} of {len(questionnaire.items)}: {item.text}"])
        yield Choice(id=item.id, type="choice", ask=ask, hint=questionnaire.stem, options=options)
        if number == len(questionnaire.items):
            # Scored ahead of any safety questions, so that leaving those does not lose the result.
            yield Score(id=RESULT, type="score")
        if item.safety:
            yield _safety_rule(questionnaire, item)
            yield say(f"{item.id}_skipped", phrases["safety_item_skipped"], {item.id: "missing"})
    for name, when in _REPORT.items():
        yield say(name, phrases[name], when)


def _safety_rule(questionnaire: Questionnaire, item: Item) -> Run:
    raised = [str(answer.value) for answer in questionnaire.answers if answer.value > questionnaire.lowest]
    values = {"concern": "suicide", "cause": "questionnaire"}
    return Run(
        id=f"{item.id}_safety", type="run", module=SAFETY, values=values, when={item.id: OneOrMore(raised)}
    )
