"""What a questionnaire's YAML file holds."""

from typing import Any

from pydantic import Field, validator

from dialogue.script.source import OneOrMore, Strict
from dialogue.script.steps import END, NAME

RESULT = "result"


class Answer(Strict):
    label: str
    value: int = Field(ge=0)
    synonyms: OneOrMore = OneOrMore()
    loinc: str | None = None


class Item(Strict):
    id: str = Field(regex=NAME)
    text: str
    loinc: str | None = None
    reverse: bool = False
    # Any answer above the lowest starts the safety questions at once.
    safety: bool = False


class Band(Strict):
    start: int
    name: str


class Questionnaire(Strict):
    id: str = Field(regex=NAME)
    title: str
    about: str
    why: str
    credit: str
    stem: str
    answers: tuple[Answer, ...]
    items: tuple[Item, ...]
    aliases: OneOrMore = OneOrMore()
    position: int = 200
    bands: tuple[Band, ...] = ()
    case: int | None = None
    reliable_change: int | None = Field(None, ge=1)
    higher_is_better: bool = False
    blanks_allowed: int = Field(0, ge=0)
    # Unset, it is in the menu but never offered.
    every_days: int | None = Field(None, ge=1)
    loinc_panel: str | None = None
    loinc_total: str | None = None

    @validator("answers")
    def _distinct_values(cls, answers: tuple[Answer, ...]) -> Any:
        if len(answers) < 2 or len({answer.value for answer in answers}) < len(answers):
            raise ValueError("should be two or more, each with a value of its own")
        return answers

    @validator("items")
    def _distinct_ids(cls, items: tuple[Item, ...]) -> Any:
        if not items or len({item.id for item in items} - {RESULT, END}) < len(items):
            raise ValueError(f"should be one or more, each with an id of its own, not {RESULT} or {END}")
        return items

    @property
    def lowest(self) -> int:
        return min(answer.value for answer in self.answers)

    @property
    def highest(self) -> int:
        return max(answer.value for answer in self.answers)
