"""The closed set of step types that a module is made of."""

from typing import Any, Literal

from pydantic import Field, root_validator

from dialogue.script.source import OneOrMore, Strict

NAME = r"^[a-z][a-z0-9_]*$"
END = "end"
GIVEN, MISSING = "given", "missing"
# What `otherwise` may name besides an option: no answer, the person's own words, or a change of subject.
UNKNOWN, OWN_WORDS, TALK = "unknown", "own_words", "talk"

Setting = Literal["adult", "country", "storage", "sharing", "research", "erase"]
Fact = Literal[
    "previous",
    "open_plan",
    "like_thought",
    "likely_traps",
    "next_worry",
    "route",
    "next_tool",
    "week",
    "outlook",
    "what_helped",
    "due_questionnaire",
    "assigned",
]


class Step(Strict):
    id: str = Field(regex=NAME)
    type: str
    # The step applies when every name has one of the values listed for it.
    when: dict[str, OneOrMore] = Field(default_factory=dict)
    next: str | None = None


class Say(Step):
    text: OneOrMore


class Jump(Step):
    next: str


class Set(Step):
    values: dict[str, str]


class Run(Step):
    module: str
    values: dict[str, str] = Field(default_factory=dict)


class Recall(Step):
    fact: Fact
    of: OneOrMore = OneOrMore()
    modules: OneOrMore = OneOrMore()
    every_hours: int = Field(0, ge=0, le=720)
    keep: bool = False


class Compare(Step):
    value: str
    against: str
    margin: int = Field(1, ge=1)
    keep: bool = False


class Log(Step):
    of: OneOrMore


class Score(Step):
    """Only a compiled questionnaire has one."""


class Pace(Strict):
    breathe_in: int = Field(ge=1, le=20)
    breathe_out: int = Field(ge=1, le=20)
    rounds: int = Field(ge=1, le=30)


class Question(Step):
    ask: OneOrMore
    why: str | None = None
    hint: str | None = None
    required: bool = False
    pace: Pace | None = None


class Text(Question):
    reflect: Literal["past", "present", "future", "open", "thought"] | None = None
    mood: bool = False
    optional: bool = False
    about_risk: bool = False
    corrects: bool = False
    offers_situation: bool = False
    suggestions: OneOrMore = OneOrMore()


class Number(Question):
    low: int
    high: int
    rates: Literal["valence", "arousal", "dominance"] | None = None

    @root_validator(skip_on_failure=True)
    def _ordered(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if fields["low"] >= fields["high"]:
            raise ValueError("`low` should be less than `high`")
        return fields


class Option(Strict):
    key: str
    label: str
    synonyms: OneOrMore = OneOrMore()
    # Words that pick the option from inside a short sentence. The longest match wins.
    contains: OneOrMore = OneOrMore()
    detail: str | None = None
    question: str | None = None
    # Stored in place of the key, and typed in place of the option's position.
    value: int | None = None
    say: OneOrMore = OneOrMore()
    next: str | None = None
    once: bool = False


class Choice(Question):
    options: tuple[Option, ...] = ()
    options_from: Literal["countries", "exercises", "traps"] | None = None
    # Earlier text steps whose parts become the options.
    among: OneOrMore = OneOrMore()
    without: str | None = None
    split: Literal["commas", "sentences"] = "commas"
    several: bool = False
    otherwise: str | None = None
    sets: Setting | None = None
    # For a question about suicide, which "I'm not suicidal" answers.
    denial_is_no: bool = False

    @root_validator(skip_on_failure=True)
    def _has_options(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if not (fields["options"] or fields["options_from"] or fields["among"]):
            raise ValueError("a choice needs `options`, `options_from` or `among`")
        return fields


class YesNo(Choice):
    options: tuple[Option, ...] = (Option(key="yes", label="Yes"), Option(key="no", label="No"))
    # Phrases that are a no to this question, though not to every one: "not right now".
    also_no: OneOrMore = OneOrMore()
    # Cues of the screen that are a yes to a safety question, as naming a method is to "Have you a plan?".
    yes_if: OneOrMore = OneOrMore()


STEP_TYPES: dict[str, type[Step]] = {
    "say": Say,
    "text": Text,
    "number": Number,
    "choice": Choice,
    "yes_no": YesNo,
    "jump": Jump,
    "set": Set,
    "run": Run,
    "recall": Recall,
    "compare": Compare,
    "log": Log,
}
