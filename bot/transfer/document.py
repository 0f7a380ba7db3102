"""Moodwell's own export: one JSON document that imports again whole."""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from datetime import datetime, timedelta
from enum import Enum
from typing import Any

from pydantic import BaseModel, Field, ValidationError, validator

from bot.mood.points import MoodPoint, Quote, Source
from bot.storage.archive import Archive
from bot.storage.history import ConsentChange, SafetyEvent
from bot.storage.journal_rows import Said
from bot.transfer.formats import YEARS, BadFile
from bot.turn.intake import LONGEST_MESSAGE, without_controls
from dialogue.engine.journal import Record
from dialogue.engine.state import Profile
from dialogue.questionnaires.scoring import Result
from dialogue.script import steps
from dialogue.script.library import Script
from dialogue.script.module import Module
from emotion_model.reading import Reading, Scale

FORMAT, VERSION = "moodwell-export", 1
_DEEPEST = 12
_ID = r"^[A-Za-z0-9_-]{1,64}\Z"
_ANSWER_TYPES = {steps.Text: str, steps.Number: int, steps.Recall: dict}


class _Part(BaseModel):
    @validator("*")
    def _whole_moment(cls, value: Any) -> Any:
        if isinstance(value, datetime):
            offset = value.utcoffset()
            if offset is None or offset % timedelta(minutes=1) or value.year not in YEARS:
                raise ValueError("should be a time with its offset, like 2024-06-03T01:37+02:00")
        return value


class _Reading(_Part):
    valence: float = Field(ge=0, le=1)
    arousal: float = Field(ge=0, le=1)
    dominance: float = Field(ge=0, le=1)
    label: str
    estimator: str
    version: str
    scale: Scale = Scale.FELT
    uncertainty: float = Field(0.5, ge=0, le=1)
    ekman: str = "neutral"
    emotions: dict[str, float] = Field(default_factory=dict)
    topics: dict[str, float] = Field(default_factory=dict)
    traps: dict[str, float] = Field(default_factory=dict)


class _Quote(_Part):
    entry: str = Field(regex=_ID)
    start: int = Field(ge=0, le=LONGEST_MESSAGE)
    end: int = Field(ge=0, le=LONGEST_MESSAGE)


class _Entry(_Part):
    id: str = Field(regex=_ID)
    at: datetime
    source: Source
    step: str
    text: str | None
    valence: float | None = Field(None, ge=0, le=1)
    arousal: float | None = Field(None, ge=0, le=1)
    dominance: float | None = Field(None, ge=0, le=1)
    reading: _Reading | None
    correction: _Reading | None
    activities: tuple[str, ...] = ()
    reading_alone: _Reading | None
    cause: _Quote | None

    def point(self) -> MoodPoint:
        readings = {name: getattr(self, name) for name in ("reading", "correction", "reading_alone")}
        parts = {name: it and Reading(**dict(it)) for name, it in readings.items()}
        return MoodPoint(**dict(self) | parts | {"cause": self.cause and Quote(**dict(self.cause))})


class _Record(_Part):
    id: str = Field(regex=_ID)
    module: str = Field(max_length=200)
    version: str = Field(max_length=16)
    started: datetime
    updated: datetime
    finished: bool
    answers: dict[str, Any]


class _Said(_Part):
    at: datetime
    step: str | None
    text: str | None
    replies: list[str]


class _SafetyEvent(_Part):
    id: str = Field(regex=_ID)
    at: datetime
    concern: str = Field(max_length=32)
    cause: str = Field(max_length=32)
    answers: dict[str, Any]
    shared: bool
    exchanges: list[_Said]

    def event(self) -> SafetyEvent:
        return SafetyEvent(**dict(self) | {"exchanges": [Said(**dict(each)) for each in self.exchanges]})


class _ConsentChange(_Part):
    at: datetime
    consent: str = Field(max_length=16)
    given: bool
    script_version: str = Field(max_length=16)


class _Profile(_Part):
    adult: bool | None
    country: str | None
    storage: bool = False
    sharing: bool = False
    research: bool = False
    onboarded: bool = False


class _Document(_Part):
    joined: datetime
    profile: _Profile = Field(default_factory=_Profile.construct)
    entries: list[_Entry]
    records: list[_Record] = Field(default_factory=list)
    safety_events: list[_SafetyEvent] = Field(default_factory=list)
    consent_changes: list[_ConsentChange] = Field(default_factory=list)


def write_document(archive: Archive) -> dict[str, Any]:
    parts = as_json(asdict(archive))
    heading = {name: parts.pop(name) for name in ("name", "joined", "profile")}
    return {"format": FORMAT, "version": VERSION, **heading, **parts}


def as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: as_json(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(each) for each in value]
    if isinstance(value, datetime):
        return value.isoformat()
    return value.value if isinstance(value, Enum) else value


def read_document(text: str, script: Script) -> Archive:
    try:
        document = _Document.parse_obj(_own_format(text))
    except ValidationError as error:
        first = error.errors()[0]
        place = ", ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        raise BadFile(f"The export is damaged at {place}: {first['msg']}. Nothing was imported.") from None
    except OverflowError:
        raise BadFile("The export holds a number that is too large. Nothing was imported.") from None
    for number, record in enumerate(document.records, start=1):
        if (module := script.modules.get(record.module)) and (step := _misfit(record.answers, module)):
            raise BadFile(f"The export is damaged at records, {number}, {step}. Nothing was imported.")
    return Archive(
        [entry.point() for entry in document.entries],
        [Record(**dict(record)) for record in document.records],
        [event.event() for event in document.safety_events],
        [ConsentChange(**dict(change)) for change in document.consent_changes],
        Profile(**dict(document.profile)),
        document.joined,
    )


def _own_format(text: str) -> Any:
    try:
        parsed = _cleaned(json.loads(text), _DEEPEST)
        json.dumps(parsed, allow_nan=False, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise BadFile(f"Line {error.lineno} is not valid JSON. The file may have been cut short.") from None
    except RecursionError:
        raise BadFile(f"The file is nested more than {_DEEPEST} levels deep, which no export is.") from None
    except ValueError:
        raise BadFile("The file holds a number or a character that cannot be stored.") from None
    if (
        not isinstance(parsed, dict)
        or parsed.get("format") != FORMAT
        or type(parsed.get("version")) is not int
    ):
        raise BadFile(
            "This JSON is not a Moodwell export. Of the exports, only the json format can be imported."
        )
    if parsed["version"] > VERSION:
        raise BadFile("This export was made by a newer Moodwell. Upgrade to import it.")
    return parsed


def _cleaned(value: Any, levels: int) -> Any:
    if levels < 0:
        raise RecursionError
    if isinstance(value, dict):
        return {without_controls(key): _cleaned(each, levels - 1) for key, each in value.items()}
    if isinstance(value, list):
        return [_cleaned(each, levels - 1) for each in value]
    return without_controls(value) if isinstance(value, str) else value


def _misfit(answers: Mapping[str, Any], module: Module) -> str | None:
    """The dialogue and the pages trust each answer to be what its step would have stored."""
    return next((name for name, it in answers.items() if not _fits(it, module.steps.get(name), module)), None)


def _fits(answer: Any, step: steps.Step | None, module: Module) -> bool:
    if isinstance(step, steps.Score):
        return (
            isinstance(answer, dict)
            and set(answer) >= {each.name for each in fields(Result)}
            and (answer["total"] is None or (type(answer["total"]) is int and 0 <= answer["total"] < 1000))
            and answer["change"] in (None, "better", "same", "worse")
        )
    if step is None or answer is None:
        return True
    if isinstance(step, steps.Log):
        return isinstance(answer, list) and all(
            isinstance(row, dict) and not _misfit(row, module) for row in answer
        )
    if isinstance(step, steps.Choice) and isinstance(answer, list):
        return all(isinstance(each, str | int) for each in answer)
    return isinstance(answer, _ANSWER_TYPES.get(type(step), (str, int)))
