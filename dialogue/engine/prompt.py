"""The open question, as a channel needs to show it."""

import re
from dataclasses import dataclass

from dialogue.engine.offers import DROP_GUESS, TAKE_PAUSE, USE_GUESS, guess_at
from dialogue.engine.state import Sitting, State
from dialogue.script.library import Script
from dialogue.script.source import OneOrMore
from dialogue.script.steps import Choice, Number, Option, Pace, Question, Text

USE_HELD = "Use what I wrote"
WAY_OUT = ("Skip", "Stop")
MISSES_BEFORE_WAY_OUT = 3
_MOST_PARTS = 9
_SEPARATORS = {
    "commas": re.compile(r"[,;\n]|(?<=\w\w)\.\s"),
    "sentences": re.compile(r"[;\n]|(?<=[.!?])(?<!\b[MD]r\.)(?<!\bM[sx]\.)(?<!\bMrs\.)(?<!\.\w\.)\s"),
}


@dataclass(frozen=True)
class Prompt:
    step: str
    expects: str
    # A choice's labels, a number's lowest and highest, or quick replies beside free text.
    options: tuple[str, ...] = ()
    # For a choice: what can be typed for each option, and a few words on it.
    shortcuts: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    pace: Pace | None = None


def open_question(script: Script, state: State) -> Question | None:
    if not state.stack or state.stack[-1].module not in script.modules:
        return None
    sitting = state.stack[-1]
    step = script.modules[sitting.module].steps.get(sitting.step)
    return step if isinstance(step, Question) else None


def prompt_of(script: Script, state: State) -> Prompt | None:
    question = open_question(script, state)
    if question is None:
        return None
    sitting = state.stack[-1]
    step = f"{sitting.module}.{question.id}"
    if isinstance(question, Number):
        return Prompt(step, "number", (str(question.low), str(question.high)), pace=question.pace)
    if isinstance(question, Text):
        held = (USE_HELD,) if sitting.held else ()
        guess = (USE_GUESS, DROP_GUESS) if guess_at(state, question) else ()
        pause = (TAKE_PAUSE,) if state.pause_offered else ()
        return Prompt(step, "text", (*held, *guess, *pause, *question.suggestions), pace=question.pace)
    assert isinstance(question, Choice)
    options = offered_options(script, state, sitting, question)
    rows = [
        (option.label, str(position if option.value is None else option.value), option.detail or "")
        for position, option in enumerate(options, start=1)
    ]
    if sitting.misses >= MISSES_BEFORE_WAY_OUT and not question.required:
        rows += [(label, label.lower(), "") for label in WAY_OUT]
    labels, shortcuts, details = zip(*rows, strict=True)
    return Prompt(step, "choice", labels, shortcuts, details, question.pace)


def offered_options(script: Script, state: State, sitting: Sitting, choice: Choice) -> list[Option]:
    options = all_options(script, state, sitting, choice)
    fresh = [option for option in options if f"{choice.id}.{option.key}" not in sitting.taken_options]
    return fresh or options


def all_options(script: Script, state: State, sitting: Sitting, choice: Choice) -> list[Option]:
    return [*_supplied(script, state, choice), *_own_words(sitting, choice), *choice.options]


def _supplied(script: Script, state: State, choice: Choice) -> list[Option]:
    if choice.options_from == "countries":
        lines = script.helplines.helplines
        return [_option(code, line.name, line.synonyms) for code, line in lines.items()]
    if choice.options_from == "exercises":
        headers = [module.header for module in script.exercises if state.offers(module.id)]
        offered = [header for header in headers if not (header.calm_only and state.in_distress)]
        return [_option(header.id, header.title, header.aliases, header.about) for header in offered]
    return list(script.traps) if choice.options_from == "traps" else []


def _own_words(sitting: Sitting, choice: Choice) -> list[Option]:
    written = [answer for step in choice.among if isinstance(answer := sitting.answers.get(step), str)]
    pieces = [piece.strip() for text in written for piece in _SEPARATORS[choice.split].split(text)]
    parts = [re.sub(r"^(?:and|or|[-*•]) ", "", piece) for piece in pieces if re.search(r"\w", piece)]
    distinct = list(dict.fromkeys(parts))[:_MOST_PARTS]
    left = [part for part in distinct if part != sitting.answers.get(choice.without or "")]
    return [_option(part, part) for part in left or distinct]


def _option(key: str, label: str, synonyms: tuple[str, ...] = (), detail: str | None = None) -> Option:
    return Option.construct(key=key, label=label, synonyms=OneOrMore(synonyms), detail=detail)
