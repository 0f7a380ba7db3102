"""A YAML file that remembers its line numbers, so that a mistake can be pointed at."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from data_merge.errors import MoodwellError

MAX_BYTES = 256_000
MAX_DEPTH = 12

Place = tuple[str | int, ...]
Parsed = TypeVar("Parsed", bound=pydantic.BaseModel)

# The base loader leaves every scalar a string, so that `yes`, `no` and `000` stay what was typed.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_WORDS = {
    "value_error.missing": "is missing",
    "value_error.extra": "is not a field that can go here",
    "value_error.any_str.min_length": "should not be empty",
    "type_error.integer": "should be a whole number",
    "type_error.float": "should be a number",
    "type_error.bool": "should be yes or no",
    "type_error.list": "should be a list",
    "type_error.dict": "should hold `name: value` pairs",
    "type_error.str": "should be text (put quotes round text that holds `: ` or starts with `{`)",
}


@dataclass(frozen=True)
class Mistake:
    path: Path
    line: int
    problem: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.problem}"


class ScriptError(MoodwellError):
    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = list(mistakes)
        super().__init__("\n".join(["The script needs mending.", *map(str, self.mistakes)]))


class Strict(pydantic.BaseModel):
    class Config:
        extra = "forbid"
        allow_mutation = False
        anystr_strip_whitespace = True
        min_anystr_length = 1


class OneOrMore(tuple[str, ...]):
    """A field that may be written as one string or as a list of them."""

    @classmethod
    def __get_validators__(cls) -> Iterable[Any]:
        yield cls._validate

    @classmethod
    def _validate(cls, value: Any) -> "OneOrMore":
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
            raise ValueError("should be text or a list of texts (put quotes round text that holds `: `)")
        if not items or not all(item.strip() for item in items):
            raise ValueError("should not be empty")
        return cls(item.strip() for item in items)


class Source:
    def __init__(self, path: Path, text: str | None = None) -> None:
        """With `text`, the path only names it."""
        self.path = path
        self._lines: dict[Place, int] = {(): 1}
        text = self._read() if text is None else text.removeprefix("\ufeff")
        self.version = hashlib.sha256(text.encode()).hexdigest()[:12]
        try:
            self._check_shape(text)
            root = yaml.compose(text, Loader=_Loader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or "it holds a character that YAML forbids"
            if "cannot start any token" in problem:
                problem = "indent with spaces, not tabs, and put quotes round text that starts with ` @ or %"
            raise self._error(mark.line + 1 if mark else 1, f"this is not valid YAML: {problem}") from None
        if not isinstance(root, yaml.MappingNode):
            raise self._error(1, "the file should hold `name: value` pairs")
        self.data: dict[str, Any] = self._plain(root, ())

    def mistake(self, place: Sequence[str | int], problem: str) -> Mistake:
        known = tuple(place)
        while known not in self._lines:
            known = known[:-1]
        return Mistake(self.path, self._lines[known], problem)

    def parse(self, model: type[Parsed], data: Any, place: Place = ()) -> Parsed:
        try:
            return model.parse_obj(data)
        except pydantic.ValidationError as error:
            raise ScriptError(self._reworded(place, dict(each)) for each in error.errors()) from None

    def _reworded(self, place: Place, error: dict[str, Any]) -> Mistake:
        inner = [part for part in error["loc"] if part != "__root__"]
        field = next((f"`{part}` " for part in reversed(inner) if isinstance(part, str)), "")
        problem = _PLAIN_WORDS.get(error["type"], error["msg"])
        if error["type"] == "value_error.str.regex":
            pattern = error["ctx"]["pattern"]
            signs = "letters, digits and underscores" if "_" in pattern else "letters and digits"
            problem = (
                f"should be {'a few ' if '{' in pattern else ''}lower-case {signs}, starting with a letter"
            )
        if "limit_value" in error.get("ctx", {}) and error["type"] not in _PLAIN_WORDS:
            problem = problem.replace("ensure this value is", "should be").replace(
                "ensure this value has", "should have"
            )
        return self.mistake((*place, *inner), field + problem)

    def _read(self) -> str:
        try:
            if self.path.stat().st_size > MAX_BYTES:
                raise self._error(1, f"the file is larger than {MAX_BYTES // 1000} kB; split it up")
            return self.path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise self._error(1, "the file is not UTF-8; save it again as UTF-8") from None
        except OSError as error:
            raise self._error(1, f"the file cannot be read: {error.strerror}") from None

    def _check_shape(self, text: str) -> None:
        depth = 0
        for event in yaml.parse(text, Loader=_Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if depth > MAX_DEPTH:
                raise self._error(line, f"this is nested more than {MAX_DEPTH} deep")
            if isinstance(event, yaml.AliasEvent):
                raise self._error(line, "YAML aliases are not allowed; write it out")

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*place, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        fields: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key.value, str):
                raise self._error(line, "put quotes round text that starts with `{` or `[`")
            if key.value in fields:
                raise self._error(line, f"`{key.value}` is given twice")
            self._lines[(*place, key.value)] = line
            fields[key.value] = self._plain(value, (*place, key.value))
        return fields

    def _error(self, line: int, problem: str) -> ScriptError:
        return ScriptError([Mistake(self.path, line, problem)])
