"""Each column of the data, defined once for the CSV, the codebook and REDCap's dictionary."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any

from bot.mood.points import DIMENSIONS
from bot.study.model import ESTIMATORS, Case, Step, StudyTurn
from bot.study.protocol import Measure, Protocol

YES_NO = {"0": "No", "1": "Yes"}
_STATUS = {
    "completed": "Completed",
    "withdrew": "Withdrew before completing",
    "lost": "Had not completed when the study closed",
    "under_way": "Under way",
    "erased": "Erased, so only the arm is left",
}


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    value: Callable[..., Any]
    # "text", "integer" or "number", unless it has choices.
    kind: str = "integer"
    choices: Mapping[str, str] = field(default_factory=dict)
    limits: tuple[float, float] | None = None
    form: str = "participation"
    note: str = ""


def participant_columns(protocol: Protocol) -> list[Column]:
    """Each value comes from a `Case`. Times are days from randomisation, as a date could name a person."""

    def own(name: str) -> Callable[[Case], Any]:
        return lambda case: getattr(case.participant, name)

    def level(at: int, case: Case) -> int | None:
        return next(iter(case.participant.levels[at:]), None)

    arms = {
        it.id: f"{it.id} ({it.estimator.value} / {it.replies.value} / {it.channel.value})"
        for it in protocol.arms
    }
    return [
        Column("record_id", "A random pseudonym", own("record_id"), "text"),
        Column("arm", "The arm, as randomised", own("arm"), choices=arms),
        *(
            Column(
                f"stratum_{each.id}",
                each.ask or f"Baseline {each.score}, high from {each.high_from:g}",
                partial(level, at),
                choices={str(number): name for number, name in enumerate(each.levels, 1)},
            )
            for at, each in enumerate(protocol.randomisation.strata)
        ),
        Column("status", "How their part ended", _status, choices=_STATUS),
        Column(
            "synthetic",
            "Simulated, or a rehearsal",
            lambda case: protocol.simulated or case.participant.rehearsal,
            choices=YES_NO,
        ),
        Column("code_number", "The number of the participant code that they used", own("code_number")),
        Column("protocol_version", "The protocol version that they joined under", own("version")),
        Column("consent_version", "The consent that they last gave", own("consent_version"), "text"),
        Column(
            "consent_inference",
            "Agreed to mood being read from their words",
            own("inference"),
            choices=YES_NO,
        ),
        Column(
            "consent_words", "Agreed to the researchers reading their words", own("free_text"), choices=YES_NO
        ),
        Column(
            "received",
            "Wrote in their own words, and was answered as allocated",
            lambda case: case.did(Step.RECEIVED),
            choices=YES_NO,
        ),
        Column("messages", "Messages between randomisation and completion", lambda case: len(case.turns)),
        Column(
            "voice_failures", "Spoken turns that failed", lambda case: len(case.details(Step.VOICE_FAILED))
        ),
        Column(
            "safety_talks",
            "Times that the safety questions began",
            lambda case: len(case.details(Step.SAFETY)),
        ),
        *(column for measure in protocol.measures for column in _measure_columns(measure)),
    ]


def turn_columns() -> list[Column]:
    """Each value comes from a `Case`, a turn's number and the turn."""

    def own(name: str) -> Callable[..., Any]:
        return lambda _case, _number, turn: getattr(turn, name)

    def dimension(source: str, at: int, _case: Case, _number: int, turn: StudyTurn) -> float | None:
        values = turn.rating if source == "self" else turn.readings.get(source)
        return values[at] if values else None

    flags = {
        "spoken": "It was spoken",
        "worded": "It was in their own words, and not a number, a choice, a command or about safety",
        "differed": "The two estimators would have led to different replies",
        "fallback": "ALBERT failed, so the lexicon read it",
        "drifted": "The script or a model differed from the frozen version",
        "sampled": "A self-rating was asked for",
    }
    sources = {"self": "by their own rating", **{name: f"as read by {name}" for name in ESTIMATORS}}
    return [
        Column("record_id", "A random pseudonym", lambda case, *_: case.participant.record_id, "text"),
        Column("turn", "The message's number, from 1", lambda _case, number, _turn: number),
        Column("day", "Whole days since randomisation", lambda case, _number, turn: _day(case, turn.at)),
        Column("step", "The question that was open", own("step"), "text"),
        *(Column(name, label, own(name), choices=YES_NO) for name, label in flags.items()),
        *(
            Column(
                f"{source}_{name}",
                f"{name.title()}, {by}",
                partial(dimension, source, at),
                "number",
                limits=(0, 1),
            )
            for source, by in sources.items()
            for at, name in enumerate(DIMENSIONS)
        ),
    ]


def _measure_columns(measure: Measure) -> Iterator[Column]:
    instrument, name = measure.instrument, measure.name
    column = partial(Column, form=f"{measure.timepoint}_{instrument.id}")
    choices = {str(each.value): each.label for each in instrument.questionnaire.answers}

    def answer(at: int, case: Case) -> int | None:
        answers = case.answers(measure)
        return answers[at] if answers else None

    def day(case: Case) -> int | None:
        form = case.forms.get((measure.timepoint, instrument.id))
        return _day(case, form.at) if form else None

    for at, item in enumerate(instrument.items):
        note = "As answered. It is reversed in the score." if item.reverse else ""
        yield column(f"{name}_{at + 1}", item.text, partial(answer, at), choices=choices, note=note)
    blanks = instrument.questionnaire.blanks_allowed
    rule = f"Up to {blanks} blanks are prorated." if blanks else "Any blank gives no score."
    score = partial(Case.score, measure=measure)
    yield column(
        f"{name}_score", f"{instrument.title}, score", score, "number", limits=instrument.span, note=rule
    )
    yield column(f"{name}_day", "Whole days from randomisation to these answers", day)


def _day(case: Case, at: datetime) -> int | None:
    randomised = case.participant.randomised
    return int((at - randomised).total_seconds() / 86_400) if randomised else None


def _status(case: Case) -> str:
    steps = (Step.ERASED, Step.COMPLETED, Step.LOST, Step.WITHDREW)
    return next((step.value for step in steps if case.did(step)), "under_way")
