"""A module: one exercise, questionnaire or stretch of conversation."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import Field

from dialogue.script.source import Mistake, OneOrMore, ScriptError, Source, Strict
from dialogue.script.steps import END, NAME, STEP_TYPES, Choice, Question, Step

MAX_STEPS = 200

# The modules that the engine itself opens.
ONBOARDING, FIRST_VISIT, WELCOME = "onboarding", "first_visit", "welcome"
HOME, UNDER_18, MENU, REPAIR, SUGGESTION = "talk", "under_18", "menu", "repair", "suggestion"
SAFETY, SAFETY_PLAN, PRIVACY, CHECK_IN = "safety", "safety_plan", "privacy", "check_in"
PAUSE = "pause"


class Header(Strict):
    id: str = Field(regex=NAME)
    title: str
    # Why it helps: said as an exercise starts, and on "why are you asking?".
    why: str
    # An exercise is in the menu, is recorded and can be resumed. A flow is talk that leads somewhere.
    kind: Literal["exercise", "flow"] = "exercise"
    about: str | None = None
    aliases: OneOrMore = OneOrMore()
    position: int = 100
    recap: str | None = None
    # Values that whoever runs the module may hand it.
    takes: OneOrMore = OneOrMore()
    anytime: bool = False
    calm_only: bool = False
    living: bool = False
    recorded: bool = False


class Module:
    def __init__(self, header: Header, steps: Sequence[Step], source: Source) -> None:
        self.header = header
        self.id = header.id
        self.steps = {step.id: step for step in steps}
        self.source = source
        self.first = steps[0].id
        order = list(self.steps)
        self._following = dict(zip(order, [*order[1:], END], strict=True))

    @property
    def is_exercise(self) -> bool:
        return self.header.kind == "exercise"

    @property
    def questions(self) -> list[Question]:
        return [step for step in self.steps.values() if isinstance(step, Question)]

    def below(self, step: Step) -> str:
        return self._following[step.id]

    def after(self, step: Step) -> str:
        return step.next or self.below(step)

    def exits(self, step: Step) -> Iterator[tuple[str, str]]:
        """Each step that can follow this one once it applies, with the option that leads there."""
        options = step.options if isinstance(step, Choice) else ()
        yield from ((option.next, option.label) for option in options if option.next)
        yield self.after(step), ""


def read_module(source: Source) -> Module:
    fields = dict(source.data)
    listed = fields.pop("steps", None)
    mistakes: list[Mistake] = []
    try:
        header = source.parse(Header, fields)
    except ScriptError as error:
        mistakes += error.mistakes
    if not isinstance(listed, list) or not 0 < len(listed) <= MAX_STEPS:
        problem = f"`steps` should be a list of 1 to {MAX_STEPS} steps"
        raise ScriptError([*mistakes, source.mistake(["steps"], problem)])
    steps: dict[str, Step] = {}
    for index, step_fields in enumerate(listed):
        try:
            step = _read_step(source, index, step_fields)
        except ScriptError as error:
            mistakes += error.mistakes
            continue
        if step.id in steps or step.id == END:
            mistakes.append(source.mistake(["steps", index, "id"], f"the id `{step.id}` is already taken"))
        steps[step.id] = step
    if mistakes:
        raise ScriptError(mistakes)
    return Module(header, list(steps.values()), source)


def _read_step(source: Source, index: int, fields: Any) -> Step:
    place = ("steps", index)
    name = fields.get("type") if isinstance(fields, dict) else None
    if not isinstance(name, str) or name not in STEP_TYPES:
        problem = f"a step needs a `type`, one of: {', '.join(STEP_TYPES)}"
        raise ScriptError([source.mistake((*place, "type"), problem)])
    # A step that stores nothing needs no id of its own.
    if name in ("say", "jump", "set", "run"):
        fields = {"id": f"{name}_{index + 1}", **fields}
    return source.parse(STEP_TYPES[name], fields, place)
