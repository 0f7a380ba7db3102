"""The whole script: the content that ships, with an operator's folder laid over it."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dialogue.questionnaires.definition import Questionnaire
from dialogue.questionnaires.module import questionnaire_module
from dialogue.safety.helplines import Helplines
from dialogue.script.checks import SHARED_NAMES, check_module, check_wording
from dialogue.script.module import Module, read_module
from dialogue.script.source import Mistake, OneOrMore, ScriptError, Source, Strict
from dialogue.script.steps import Option
from dialogue.script.templates import placeholders

CONTENT = Path(__file__).parent.parent / "content"
SHIPPED = ("phrases.yaml", "helplines.yaml", "traps.yaml", "flows", "exercises", "questionnaires")


class Phrases(Strict):
    phrases: dict[str, OneOrMore]


class Traps(Strict):
    traps: tuple[Option, ...]


@dataclass(frozen=True)
class Script:
    modules: Mapping[str, Module]
    questionnaires: Mapping[str, Questionnaire]
    phrases: Mapping[str, OneOrMore]
    helplines: Helplines
    traps: tuple[Option, ...]
    version: str
    # The retention period that people are told, if the operator has set one.
    keep_days: int | None = None

    @property
    def exercises(self) -> list[Module]:
        listed = [module for module in self.modules.values() if module.is_exercise]
        return sorted(listed, key=lambda module: (module.header.position, module.id))


@dataclass
class _Parts:
    modules: dict[str, Module] = field(default_factory=dict)
    questionnaires: dict[str, tuple[Questionnaire, Source]] = field(default_factory=dict)
    phrases: dict[str, OneOrMore] = field(default_factory=dict)
    helplines: Helplines = field(default_factory=Helplines)
    traps: tuple[Option, ...] = ()

    def add(self, source: Source) -> str | None:
        """Take in a file, told apart by its keys. Returns the id of the module that it defines."""
        if "phrases" in source.data:
            self._add_phrases(source)
        elif "helplines" in source.data:
            added = source.parse(Helplines, source.data).helplines
            self.helplines = Helplines(helplines={**self.helplines.helplines, **added})
        elif "traps" in source.data:
            self.traps = source.parse(Traps, source.data).traps
        elif "items" in source.data:
            questionnaire = source.parse(Questionnaire, source.data)
            self.questionnaires[questionnaire.id] = questionnaire, source
            return questionnaire.id
        else:
            module = read_module(source)
            self.modules[module.id] = module
            self.questionnaires.pop(module.id, None)
            return module.id
        return None

    def _add_phrases(self, source: Source) -> None:
        added = source.parse(Phrases, source.data).phrases
        mistakes = []
        for key, wordings in added.items() if self.phrases else ():
            if key not in self.phrases:
                mistakes.append(source.mistake(["phrases", key], f"there is no phrase `{key}` to replace"))
                continue
            names = {name.split(".")[0] for text in self.phrases[key] for name in placeholders(text)}
            problems = [each for text in wordings for each in check_wording(text, names | SHARED_NAMES)]
            mistakes += [source.mistake(["phrases", key], problem) for problem in problems]
        if mistakes:
            raise ScriptError(mistakes)
        self.phrases.update(added)


def load_script(*overrides: Path) -> Script:
    """The shipped script, with the files and folders in `overrides` added to it or replacing parts."""
    parts = _Parts()
    mistakes: list[Mistake] = []
    digest = hashlib.sha256()
    for layer in ([CONTENT / name for name in SHIPPED], *([path] for path in overrides)):
        defined: dict[str, Path] = {}
        for path in _files(layer):
            try:
                source = Source(path)
                name = parts.add(source)
            except ScriptError as error:
                mistakes += error.mistakes
                continue
            digest.update(source.version.encode())
            if name and defined.setdefault(name, path) != path:
                mistakes.append(source.mistake(["id"], f"`{name}` is also defined in {defined[name]}"))
    for questionnaire, source in parts.questionnaires.values():
        parts.modules[questionnaire.id] = questionnaire_module(questionnaire, parts.phrases, source)
    mistakes += [each for module in parts.modules.values() for each in check_module(module, parts.modules)]
    if mistakes:
        raise ScriptError(mistakes)
    questionnaires = {name: questionnaire for name, (questionnaire, _) in parts.questionnaires.items()}
    version = digest.hexdigest()[:12]
    return Script(parts.modules, questionnaires, parts.phrases, parts.helplines, parts.traps, version)


def _files(paths: Iterable[Path]) -> Iterable[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.rglob("*")):
            hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if file.suffix.lower() in (".yaml", ".yml") and not hidden:
                yield file
