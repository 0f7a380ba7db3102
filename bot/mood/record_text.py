"""Records and safety events in plain language: questions as they are asked, and options by their labels."""

from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import TYPE_CHECKING, Any

from dialogue.engine.journal import Record
from dialogue.engine.state import AFTER_UNCLEAR
from dialogue.script.library import Script
from dialogue.script.module import SAFETY, Module
from dialogue.script.steps import UNKNOWN, Choice, Compare, Log, Question, Recall, Score, Step, YesNo
from dialogue.script.templates import placeholders

if TYPE_CHECKING:
    from bot.storage.history import SafetyEvent

_CONCERNS = {"self_harm": "self-harm", "harm_to_others": "harm to others", "unnamed": "an earlier concern"}
_CAUSES = {
    "disclosure": "Began with something {who} wrote.",
    "imminent": "Began with something {who} wrote that sounded urgent.",
    "means": "Began when {who} named a means.",
    "doubt": "Began with something {who} wrote that Moodwell wanted to check.",
    "again": "Began when the subject came up again.",
    "routine": "Began with the question that everyone is asked.",
    "questionnaire": "Began with an answer in a questionnaire.",
    "follow_up": "Began as a follow-up to an earlier conversation.",
    AFTER_UNCLEAR: "Began as a follow-up: the routine question on suicide had no clear answer.",
    "safety_plan": "Began while {who} were writing a safety plan.",
}
_CHANGES = {"better": "a real improvement", "same": "about the same", "worse": "a real worsening"}
# The part of a recalled fact that is the person's own words.
_RECALLED = {"what": "The plan", "worry": "The worry"}


def record_text(script: Script, record: Record) -> tuple[str, str]:
    """A heading, and what goes under it."""
    module = script.modules.get(record.module)
    title = module.header.title if module else _in_words(record.module)
    lines = [
        f"{question}\n{indent(answer, '  ')}" if question else answer
        for question, answer in labelled_answers(script, record)
    ]
    return title if record.finished else f"{title} (unfinished)", "\n".join(lines)


def labelled_answers(script: Script, record: Record) -> list[tuple[str, str]]:
    """Each answer with its question, which is empty where the answer speaks for itself."""
    return list(_answers(script, script.modules.get(record.module), record.answers))


def safety_text(event: "SafetyEvent") -> tuple[str, str]:
    heading, cause = safety_opening(event, "you")
    lines = [cause] if cause else []
    for said in event.exchanges:
        if said.text:
            lines.append(_spoken(f"{said.at:%H:%M} You: ", said.text))
        lines += [_spoken(f"{said.at:%H:%M} Moodwell: ", reply) for reply in said.replies]
    return heading, "\n".join(lines)


def safety_opening(event: "SafetyEvent", who: str = "they") -> tuple[str, str]:
    """What it was about, and how it began."""
    return f"Safety conversation about {concern_of(event)}", _CAUSES.get(event.cause, "").format(who=who)


def concern_of(event: "SafetyEvent") -> str:
    if event.cause == AFTER_UNCLEAR and event.answers.get("today") != "yes":
        return "an unclear answer"
    return _CONCERNS.get(event.concern, event.concern.replace("_", " "))


def safety_answers(script: Script, event: "SafetyEvent") -> list[tuple[str, str]]:
    """The direct questions, with each answer as it was understood."""
    return [
        (_question(step, step.id), _answer(script, step, event.answers[step.id]))
        for step in script.modules[SAFETY].questions
        if isinstance(step, YesNo) and step.id in event.answers
    ]


def _spoken(speaker: str, text: str) -> str:
    return speaker + indent(text, " " * len(speaker)).lstrip()


def _answers(script: Script, module: Module | None, answers: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    steps = module.steps if module else {}
    # A step that the script no longer has still shows, at the end.
    for name in [*(name for name in steps if name in answers), *(n for n in answers if n not in steps)]:
        step, answer = steps.get(name), answers[name]
        if isinstance(step, Log):
            for row in answer or ():
                yield from _answers(script, module, {key: it for key, it in row.items() if it is not None})
        elif isinstance(step, Score):
            yield "", _score(answer)
        elif isinstance(step, Recall):
            yield from (
                ("", f"{label}: {answer[key]}") for key, label in _RECALLED.items() if key in (answer or {})
            )
        elif not isinstance(step, Compare):
            yield _question(step, name), _answer(script, step, answer)


def _question(step: Step | None, name: str) -> str:
    asks = step.ask if isinstance(step, Question) else ()
    return next((ask for ask in asks if not placeholders(ask)), _in_words(name))


def _answer(script: Script, step: Step | None, answer: Any) -> str:
    if isinstance(answer, Mapping):
        return ", ".join(f"{_in_words(key)}: {_answer(script, None, it)}" for key, it in answer.items())
    if isinstance(answer, list):
        return "; ".join(_answer(script, step, each) for each in answer) or "None"
    if answer is None:
        return "(skipped)"
    if not isinstance(step, Choice):
        return str(answer)
    options = (*step.options, *(script.traps if step.options_from == "traps" else ()))
    labels = {UNKNOWN: "(no clear answer)"} | {option.key: option.label for option in options}
    return labels.get(str(answer), str(answer))


def _score(result: Mapping[str, Any]) -> str:
    if result["total"] is None:
        return "No score, as too many answers were left blank."
    parts = [f"Score: {result['total']} out of {result['maximum']}."]
    if result["band"]:
        parts.append(f"That is in the range called “{result['band']}”.")
    if result["prorated"]:
        parts.append("It is an estimate, as not every question was answered.")
    if result["change"]:
        parts.append(f"Last time it was {result['previous']}, so this is {_CHANGES[result['change']]}.")
    if result["case"]:
        parts.append("At this level it is worth talking to a doctor or therapist.")
    return " ".join(parts)


def _in_words(name: str) -> str:
    return name.replace("_", " ").capitalize()
