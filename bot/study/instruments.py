"""The questionnaires of a study, and their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, validator

from dialogue.questionnaires.definition import Answer, Item, Questionnaire
from dialogue.questionnaires.scoring import score
from dialogue.script.library import CONTENT as SCRIPT_CONTENT
from dialogue.script.source import Source, Strict

CONTENT = Path(__file__).with_name("content")
CSQI, RECOMMEND = "csqi", "nps"
CSQI_ITEMS = 8
# It is part of column names, which must come apart again.
PLAIN_ID = r"^[a-z][a-z0-9]{0,15}$"

# A participant's answers to one instrument, in the order of its items. None is a blank.
Answers = Sequence[int | None]


@dataclass(frozen=True)
class Instrument:
    questionnaire: Questionnaire
    # Whether the lowest answer counts as 0, and what the sum is then multiplied by.
    from_zero: bool = False
    times: float = 1

    @property
    def id(self) -> str:
        return self.questionnaire.id

    @property
    def title(self) -> str:
        return self.questionnaire.title

    @property
    def items(self) -> tuple[Item, ...]:
        return self.questionnaire.items

    @property
    def values(self) -> range:
        return range(self.questionnaire.lowest, self.questionnaire.highest + 1)

    @property
    def span(self) -> tuple[float, float]:
        return self._scaled(len(self.items) * self.values[0]), self._scaled(len(self.items) * self.values[-1])

    def score(self, answers: Answers) -> float | None:
        by_item = {item.id: answer for item, answer in zip(self.items, answers, strict=True)}
        total = score(self.questionnaire, by_item).total
        return None if total is None else self._scaled(total)

    def keyed(self, answers: Sequence[Any]) -> list[int]:
        """A full set of answers, with reversed items turned round."""
        mirror = self.values[0] + self.values[-1]
        return [mirror - it if item.reverse else it for item, it in zip(self.items, answers, strict=True)]

    def raises_concern(self, answers: Answers) -> bool:
        pairs = zip(self.items, answers, strict=False)
        return any(item.safety and answer is not None and answer > self.values[0] for item, answer in pairs)

    def _scaled(self, total: int) -> float:
        return float(total - self.from_zero * len(self.items) * self.values[0]) * self.times


class Statement(Strict):
    text: str
    reverse: bool = False
    # Any answer above the lowest starts the safety questions.
    safety: bool = False


class Scale(Strict):
    """An instrument as a protocol, or one of our own files, writes it."""

    id: str = Field(regex=PLAIN_ID)
    title: str
    stem: str
    credit: str = "Supplied with the protocol."
    answers: list[str] = Field(min_items=2, max_items=11)
    # The value of the first answer. Each later one is worth one more.
    first: int = Field(1, ge=0, le=1)
    items: list[Statement] = Field(min_items=1, max_items=50)
    from_zero: bool = False
    times: float = Field(1, gt=0, le=100)
    blanks_allowed: int = Field(0, ge=0)

    @validator("items", pre=True)
    def _plain_items(cls, items: Any) -> Any:
        return [{"text": it} if isinstance(it, str) else it for it in items] if type(items) is list else items

    def instrument(self) -> Instrument:
        questionnaire = Questionnaire(
            **self.dict(include={"id", "title", "stem", "credit"}),
            about=self.title,
            why=self.title,
            answers=tuple(Answer(label=it, value=at) for at, it in enumerate(self.answers, self.first)),
            items=tuple(Item(id=f"item_{at}", **it.dict()) for at, it in enumerate(self.items, 1)),
            blanks_allowed=2 if self.id == CSQI else self.blanks_allowed,
        )
        # Five points are coded 0 to 4, as in Striegl et al. 2024. The original four are summed as they are.
        from_zero = len(self.answers) == 5 if self.id == CSQI else self.from_zero
        return Instrument(questionnaire, from_zero, self.times)


@cache
def shipped_instruments() -> Mapping[str, Instrument]:
    own = [Source(CONTENT / "instruments" / f"{name}.yaml") for name in ("eu", "sus", RECOMMEND)]
    clinical = [Source(SCRIPT_CONTENT / "questionnaires" / f"{name}.yaml") for name in ("phq9", "gad7")]
    found = [each.parse(Scale, each.data).instrument() for each in own]
    found += [Instrument(each.parse(Questionnaire, each.data)) for each in clinical]
    return {each.id: each for each in found}


def csqi_scorer(points: int) -> Instrument:
    """Its wording needs a licence, so this one can score answers but not ask for them."""
    answers, items = ([str(at + 1) for at in range(count)] for count in (points, CSQI_ITEMS))
    return Scale.parse_obj(
        {"id": CSQI, "title": "CSQ-I", "stem": "CSQ-I", "answers": answers, "items": items}
    ).instrument()
