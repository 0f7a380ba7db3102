"""The script as a Markdown document for clinical review: every line it can say, and each module's flow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from dialogue.reflections import everything_sayable
from dialogue.script import steps as kinds
from dialogue.script.library import Script
from dialogue.script.module import Module
from dialogue.script.steps import END, Question, Step


def whole_script(script: Script) -> Iterator[str]:
    yield from (f"# Moodwell's script, version {script.version}", "")
    flows = [module for module in script.modules.values() if not module.is_exercise]
    for module in (*script.exercises, *flows):
        yield from one_module(script, module)
    yield from _stock("Phrases", script.phrases)
    traps = {trap.label: [trap.detail or "", trap.question or ""] for trap in script.traps}
    yield from _stock("Thinking traps", traps)
    lines = script.helplines.helplines.values()
    yield from _stock(
        "Help lines",
        {line.name: [line.call, line.other_route, line.emergency, line.young_line] for line in lines},
    )
    yield from _stock("Reflections", everything_sayable())


def one_module(script: Script, module: Module) -> Iterator[str]:
    header = module.header
    yield from (f"## {header.title} (`{module.id}`)", "")
    credit = script.questionnaires[module.id].credit if module.id in script.questionnaires else None
    described = {
        "In the menu": header.about,
        "Why": header.why,
        "On resuming": header.recap,
        "Credit": credit,
    }
    yield from (f"- {name}: {_inline(text)}" for name, text in described.items() if text)
    yield ""
    for number, step in enumerate(module.steps.values(), start=1):
        condition = f", when {_condition(step)}" if step.when else ""
        yield f"{number}. `{step.id}`: {_summary(step)}{condition}" + (
            f" → `{step.next}`" if step.next else ""
        )
        yield from (f"    - {_inline(line)}" for line in _lines(step))
    yield from ("", "```mermaid", *flowchart(module), "```", "")


def flowchart(module: Module) -> Iterator[str]:
    yield "flowchart TD"
    for step in module.steps.values():
        label = _quoted(f"{step.id}: {_summary(step)}")
        yield f"  s_{step.id}[/{label}/]" if isinstance(step, Question) else f"  s_{step.id}[{label}]"
    yield f'  s_{END}(["end"])'
    for step in module.steps.values():
        for target, option in module.exits(step):
            label = option or (_condition(step) if target != module.below(step) else "")
            yield f"  s_{step.id} -->{f'|{_quoted(label)}|' if label else ''} s_{target}"
        if step.when:
            yield f"  s_{step.id} -.->|{_quoted('unless ' + _condition(step))}| s_{module.below(step)}"


def _summary(step: Step) -> str:
    if isinstance(step, kinds.Number):
        return f"number from {step.low} to {step.high}"
    if isinstance(step, kinds.Text) and step.reflect:
        return "text, answered with a reflection"
    if isinstance(step, kinds.Choice) and (step.among or step.options_from):
        return f"choice among {step.options_from or ', '.join(step.among)}"
    if isinstance(step, kinds.Run):
        return f"run {step.module}"
    if isinstance(step, kinds.Recall):
        return f"recall {step.fact}"
    if isinstance(step, kinds.Compare):
        return f"compare {step.value} with {step.against}"
    if isinstance(step, kinds.Set):
        return "set " + ", ".join(f"{name} to {value}" for name, value in step.values.items())
    return step.type


def _lines(step: Step) -> Iterable[str]:
    if isinstance(step, kinds.Say):
        yield from step.text
    if isinstance(step, Question):
        yield from step.ask
        yield from (f"{name}: {text}" for name, text in (("Why", step.why), ("Hint", step.hint)) if text)
    for option in step.options if isinstance(step, kinds.Choice) else ():
        detail = f" ({option.detail})" if option.detail else ""
        yield f"Option: {option.label}{detail}" + (f" → `{option.next}`" if option.next else "")
        yield from (f"After “{option.label}”: {text}" for text in option.say)


def _stock(title: str, groups: Mapping[str, Sequence[str]]) -> Iterator[str]:
    yield from (f"## {title}", "")
    for name, lines in groups.items():
        yield f"- {name}"
        yield from (f"    - {_inline(line)}" for line in lines)
    yield ""


def _condition(step: Step) -> str:
    return " and ".join(f"{name} is {' or '.join(wanted)}" for name, wanted in step.when.items())


def _inline(text: str) -> str:
    return text.replace("\n", "\n      ")


def _quoted(label: str) -> str:
    return '"' + label.replace('"', "#quot;") + '"'
