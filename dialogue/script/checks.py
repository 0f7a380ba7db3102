"""Mistakes that only show once a module is seen whole and beside the others."""

from collections.abc import Collection, Iterator, Mapping

from dialogue.script import steps as kinds
from dialogue.script.module import Module
from dialogue.script.source import Mistake
from dialogue.script.steps import END, GIVEN, MISSING, OWN_WORDS, TALK, UNKNOWN, Question, Step
from dialogue.script.templates import PLACEHOLDER, placeholders

# Names that every module and phrase may use.
SHARED_NAMES = frozenset({"call", "other_route", "emergency", "young_line", "person"})

Problem = tuple[str, str]  # the field, and what is wrong with it


def check_module(module: Module, modules: Mapping[str, Module]) -> Iterator[Mistake]:
    names = {*SHARED_NAMES, *module.steps, *module.header.takes}
    names.update(
        name for step in module.steps.values() if isinstance(step, kinds.Set) for name in step.values
    )
    for field, template in (("why", module.header.why), ("recap", module.header.recap or "")):
        yield from (module.source.mistake([field], problem) for problem in check_wording(template, names))
    if module.is_exercise and not module.questions:
        yield module.source.mistake(["steps"], "an exercise needs at least one question")
    reachable = _reachable(module, module.first, through_questions=True)
    for index, step in enumerate(module.steps.values()):
        problems = [
            *_check_words(step, names),
            *_check_conditions(step, module, names),
            *_check_references(step, module, modules),
            *_check_flow(step, module, reachable),
        ]
        for field, problem in problems:
            yield module.source.mistake(["steps", index, field], problem)


def check_wording(template: str, names: Collection[str]) -> Iterator[str]:
    for name in placeholders(template):
        if name.split(".")[0] not in names:
            yield f"`{{{name}}}` names nothing that is known here"
    if {"{", "}"} & set(PLACEHOLDER.sub("", template)):
        yield "a placeholder is written `{name}` or `{name:brief}`"


def wording(step: Step) -> Iterator[tuple[str, str]]:
    """Every template of a step, with the field that holds it."""
    if isinstance(step, kinds.Say):
        yield from (("text", text) for text in step.text)
    if isinstance(step, Question):
        yield from (("ask", text) for text in step.ask)
        yield from ((field, text) for field, text in (("why", step.why), ("hint", step.hint)) if text)
    if isinstance(step, kinds.Choice):
        yield from (("options", text) for option in step.options for text in option.say)


def _check_words(step: Step, names: Collection[str]) -> Iterator[Problem]:
    templates = list(wording(step))
    if isinstance(step, kinds.Set | kinds.Run):
        templates += [("values", value) for value in step.values.values()]
    if isinstance(step, kinds.Run):
        templates.append(("module", step.module))
    for field, template in templates:
        yield from ((field, problem) for problem in check_wording(template, names))
    if step.id in SHARED_NAMES:
        yield "id", f"`{step.id}` is a name that Moodwell uses itself"
    if isinstance(step, Question):
        sure = {*SHARED_NAMES, *(name for name, wanted in step.when.items() if MISSING not in wanted)}
        if not any(all(name.split(".")[0] in sure for name in placeholders(ask)) for ask in step.ask):
            yield "ask", "add a wording without placeholders, for when an earlier question was skipped"


def _check_conditions(step: Step, module: Module, names: Collection[str]) -> Iterator[Problem]:
    for name, wanted in step.when.items():
        if name.split(".")[0] not in names:
            yield "when", f"`{name}` is not a step or value of this module"
        possible = _possible_values(module.steps.get(name), module)
        for value in wanted:
            if possible is not None and value not in {*possible, GIVEN, MISSING}:
                listed = ", ".join([*possible, GIVEN, MISSING])
                yield "when", f"`{name}` is never `{value}`; it can be: {listed}"


def _possible_values(step: Step | None, module: Module) -> list[str] | None:
    if isinstance(step, kinds.Compare):
        return ["lower", "same", "higher"]
    if isinstance(step, kinds.Text):
        return []
    if isinstance(step, kinds.Choice) and not (step.among or step.options_from):
        set_elsewhere = [
            other.values[step.id]
            for other in module.steps.values()
            if isinstance(other, kinds.Set) and step.id in other.values
        ]
        return [*(option.key for option in step.options), *set_elsewhere, *filter(None, [step.otherwise])]
    return None


def _check_references(step: Step, module: Module, modules: Mapping[str, Module]) -> Iterator[Problem]:
    if isinstance(step, kinds.Recall):
        yield from (
            ("modules", f"there is no module `{each}`") for each in step.modules if each not in modules
        )
    if isinstance(step, kinds.Run) and not placeholders(step.module):
        if step.module not in modules:
            yield "module", f"there is no module `{step.module}`"
        else:
            for name in step.values.keys() - set(modules[step.module].header.takes):
                yield "values", f"`{step.module}` does not take `{name}`"
    if isinstance(step, kinds.Recall | kinds.Log):
        yield from (("of", f"there is no step `{name}`") for name in step.of if name not in module.steps)
    if isinstance(step, kinds.Compare):
        for field, name in (("value", step.value), ("against", step.against)):
            if not name.isdecimal() and not isinstance(module.steps.get(name), kinds.Number):
                yield field, f"`{name}` should be a number or the id of a number step"
    if isinstance(step, kinds.Choice):
        yield from _check_choice(step, module)


def _check_choice(step: kinds.Choice, module: Module) -> Iterator[Problem]:
    keys = [option.key for option in step.options]
    if len(set(keys)) < len(keys):
        yield "options", "two options have the same key"
    if isinstance(step, kinds.YesNo) and not {"yes", "no"} <= set(keys):
        yield "options", "the options of a yes_no step need the keys `yes` and `no`"
    if step.otherwise and not step.options_from and step.otherwise not in (*keys, UNKNOWN, OWN_WORDS, TALK):
        yield "otherwise", f"`{step.otherwise}` should be an option's key, {UNKNOWN}, {OWN_WORDS} or {TALK}"
    if step.without and not isinstance(module.steps.get(step.without), kinds.Choice):
        yield "without", f"`{step.without}` is not a choice step"
    for name in step.among:
        if not isinstance(module.steps.get(name), kinds.Text):
            yield "among", f"`{name}` is not a text step"


def _check_flow(step: Step, module: Module, reachable: Collection[str]) -> Iterator[Problem]:
    for target, option in module.exits(step):
        if target != END and target not in module.steps:
            yield "options" if option else "next", f"there is no step `{target}` to go to"
    if step.id not in reachable:
        yield "type", "no path leads to this step"
    elif END not in _reachable(module, step.id, through_questions=True):
        yield "type", "no path leads from this step to the end"
    elif step.next and step.id in _reachable(module, step.next, through_questions=False) and not _waits(step):
        yield "next", "this can go round for ever without asking anything"


def _waits(step: Step) -> bool:
    """A choice among earlier answers is passed over when there is only one."""
    return isinstance(step, Question) and not (isinstance(step, kinds.Choice) and step.among)


def _reachable(module: Module, start: str, through_questions: bool) -> set[str]:
    seen: set[str] = set()
    pending = [start]
    while pending:
        name = pending.pop()
        step = module.steps.get(name)
        if name not in seen and step:
            if through_questions or not _waits(step):
                pending += [target for target, _ in module.exits(step)]
            if step.when:
                pending.append(module.below(step))
        seen.add(name)
    return seen
