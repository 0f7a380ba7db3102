"""Everything that an action works with, and how it speaks."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from dialogue.engine.following import Following
from dialogue.engine.journal import Journal
from dialogue.engine.message import Message
from dialogue.engine.prompt import all_options, open_question
from dialogue.engine.state import Sitting, State
from dialogue.reflections import Reflection, Reflector
from dialogue.script.library import Script
from dialogue.script.module import SAFETY, Module
from dialogue.script.steps import GIVEN, MISSING, Choice, Option, Question, Step
from dialogue.script.templates import fill, placeholders

_HELP_NAMES = frozenset({"call", "other_route", "emergency", "young_line"})


@dataclass
class Turn:
    script: Script
    reflector: Reflector
    state: State
    journal: Journal
    message: Message
    now: datetime
    following: Following = field(default_factory=Following)
    replies: list[str] = field(default_factory=list)

    @property
    def sitting(self) -> Sitting:
        return self.state.stack[-1]

    @property
    def module(self) -> Module:
        return self.script.modules[self.sitting.module]

    @property
    def question(self) -> Question:
        question = open_question(self.script, self.state)
        assert question is not None
        return question

    @property
    def used_lines(self) -> list[str]:
        return list(self.journal.used_lines)

    def phrase(self, key: str, **values: str) -> None:
        self.say(self.script.phrases[key], values)

    def say(self, wordings: Sequence[str], values: Mapping[str, str] | None = None) -> None:
        """Say the wording that can be filled and has gone unused for longest, if there is one."""
        filled = {wording: text for wording in wordings if (text := self.fill(wording, values))}
        if not filled:
            return
        # Wordings that carry the person's own words or details come before general ones.
        candidates = [wording for wording in filled if placeholders(wording)] or list(filled)
        order = {line_id: position for position, line_id in enumerate(self.journal.used_lines)}
        wording = min(candidates, key=lambda each: order.get(_line_id(each), -1))
        if len(wordings) > 1:
            self.journal.use_lines([_line_id(wording)], self.now)
        self.journal.referred |= "call" in placeholders(wording) and bool(self.state.concern_to_follow_up)
        self.journal.number_given |= "emergency" in placeholders(wording)
        self._reply(filled[wording], gives_help=not _HELP_NAMES.isdisjoint(placeholders(wording)))

    def voice(self, reflection: Reflection) -> None:
        self.journal.use_lines(reflection.line_ids, self.now)
        self._reply(reflection.text)

    def _reply(self, text: str, gives_help: bool = False) -> None:
        self.replies.append(text)
        if not gives_help and all(sitting.module != SAFETY for sitting in self.state.stack):
            self.journal.outside_safety.add(text)

    def fill(self, template: str, values: Mapping[str, str] | None = None) -> str | None:
        return fill(template, lambda name: (values or {}).get(name) or self._shown(name))

    def applies(self, step: Step) -> bool:
        return all(_matches(self.value(name), wanted) for name, wanted in step.when.items())

    def value(self, name: str) -> Any:
        first, *rest = name.split(".")
        if first in _HELP_NAMES:
            return getattr(self.script.helplines.of(self.state.profile.country), first)
        found: Any = None
        if first == "person":
            found = self._person()
        elif self.state.stack:
            found = self.sitting.notes.get(first, self.sitting.answers.get(first))
        for part in rest:
            found = found.get(part) if isinstance(found, Mapping) else None
        return found

    @property
    def in_safety(self) -> bool:
        return bool(self.state.stack) and self.sitting.module == SAFETY

    def _person(self) -> dict[str, Any]:
        state = self.state
        return asdict(state.profile) | {
            "distress": state.in_distress,
            "keep_days": self.script.keep_days,
            "wish": state.wish,
            "situation": state.situation,
            "in_study": state.modules is not None,
            "emergency": state.emergency,
            "young": state.profile.adult is False or state.age_doubted,
            "questions_waiting": any(each.open_concern for each in state.stack[:-1]),
        }

    def _shown(self, name: str) -> str | None:
        first, _, part = name.partition(".")
        step = self.module.steps.get(first) if self.state.stack else None
        if not isinstance(step, Choice):
            return _as_text(self.value(name))
        chosen = self.value(first)
        options = {option.key: option for option in all_options(self.script, self.state, self.sitting, step)}
        keys = [str(key) for key in (chosen if isinstance(chosen, list) else [chosen]) if key is not None]
        described = [_described(options.get(key), key, part) for key in keys]
        return (" " if part == "question" else " and ").join(filter(None, described)) or None


def _described(option: Option | None, key: str, part: str) -> str | None:
    if option is None:
        return None if part else key
    return getattr(option, part) if part in ("key", "detail", "question") else option.label


def _as_text(value: Any) -> str | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(filter(None, map(_as_text, value))) or None
    return None if value is None or isinstance(value, Mapping) else str(value)


def _matches(value: Any, wanted: Sequence[str]) -> bool:
    if value is None or value == []:
        return MISSING in wanted
    held = value if isinstance(value, list) else [value]
    return GIVEN in wanted or any(_as_text(each) in wanted for each in held)


def _line_id(wording: str) -> str:
    return f"script:{zlib.crc32(wording.encode()):08x}"
