"""What the turns show: whether the estimators led to different replies, and how well each read the mood."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from bot.mood.points import DIMENSIONS
from bot.study.analysis.statistics import CONFIDENCE, Interval, correlation
from bot.study.analysis.tables import NOTHING, figure, interval
from bot.study.model import ESTIMATORS, Case, Step, StudyTurn
from bot.study.protocol import Protocol
from data_merge.table import Table

SELDOM = 0.2
_RESAMPLES, _FEWEST_PEOPLE = 2000, 5


@dataclass(frozen=True)
class Mean:
    turns: int
    value: float | None
    ci: Interval | None


def mean_over_turns(cases: Sequence[Case], value_of: Callable[[StudyTurn], float | None]) -> Mean:
    """One person's turns are alike, so the interval resamples people and not turns."""
    people = [[it for turn in case.turns if (it := value_of(turn)) is not None] for case in cases]
    # Sorted, so that the interval does not depend on the pseudonyms.
    totals = np.array(sorted((sum(values), len(values)) for values in people if values), dtype=float)
    if not len(totals):
        return Mean(0, None, None)
    total, turns = totals.sum(axis=0)
    if len(totals) < _FEWEST_PEOPLE:
        return Mean(int(turns), total / turns, None)
    random = np.random.default_rng(0)
    again = np.array(
        [totals[random.integers(len(totals), size=len(totals))].sum(axis=0) for _ in range(_RESAMPLES)]
    )
    low, high = np.quantile(again[:, 0] / again[:, 1], [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return Mean(int(turns), total / turns, (low, high))


def replies_differed(cases: Sequence[Case]) -> Mean:
    return mean_over_turns(cases, lambda turn: turn.differed if turn.worded else None)


def contrast_in_words(protocol: Protocol, cases: Sequence[Case]) -> str:
    found = replies_differed(cases)
    if found.value is None:
        return "No message was read by both estimators, so their replies cannot be compared."
    said = (
        f"ALBERT and the lexicon would have led to different replies to {found.value:.0%} of "
        f"{found.turns:,} messages in people's own words."
    )
    only_difference = len({(it.replies, it.channel, it.modules) for it in protocol.arms}) == 1
    if found.value < SELDOM and only_difference and {it.estimator for it in protocol.arms} == set(ESTIMATORS):
        return f"{said} That is seldom: the arms were nearly the same treatment, whatever the outcomes say."
    return said


def turn_tables(protocol: Protocol, cases: Sequence[Case]) -> list[Table]:
    by_arm = {arm.id: [case for case in cases if case.participant.arm == arm.id] for arm in protocol.arms}
    differed = Table(
        "Would the other estimator have changed the reply?", ("Messages", "Count", "Differed", "95% CI")
    )
    rows = {f"In own words, {arm}": replies_differed(some) for arm, some in by_arm.items()}
    rows["In own words, all arms"] = replies_differed(cases)
    rows["All, with numbers and choices"] = mean_over_turns(cases, lambda turn: turn.differed)
    for name, it in rows.items():
        if it.value is not None:
            differed.add(
                name, it.turns, f"{it.value:.0%}", f"{it.ci[0]:.0%} to {it.ci[1]:.0%}" if it.ci else NOTHING
            )
    return [table for table in (differed, _accuracy(cases), _delivery(by_arm)) if table.rows]


def _accuracy(cases: Sequence[Case]) -> Table:
    columns = ("Dimension", "Estimator", "Ratings", "r", "Mean error", "95% CI")
    table = Table("Accuracy against self-ratings, on a scale of 0 to 1", columns)
    rated = [(turn.rating, turn.readings) for case in cases for turn in case.turns if turn.rating]
    for at, dimension in enumerate(DIMENSIONS if rated else ()):

        def error(name: str, turn: StudyTurn, at: int = at) -> float | None:
            guess = turn.readings[name][at] if turn.rating and name in ESTIMATORS else 0.5
            return abs(guess - turn.rating[at]) if turn.rating else None

        for name in (*ESTIMATORS, "always neutral"):
            pairs = [(own[at], read[name][at]) for own, read in rated if name in read]
            r = correlation(*zip(*pairs, strict=True)) if pairs else None
            it = mean_over_turns(cases, lambda turn, name=name: error(name, turn))  # type: ignore[misc]
            table.add(dimension.title(), name, it.turns, figure(r), figure(it.value, 3), interval(it.ci, 3))
    return table


def _delivery(by_arm: dict[str, list[Case]]) -> Table:
    table = Table("What was delivered", ("Count", *by_arm))
    counts: dict[str, Callable[[Case], int]] = {
        "Messages": lambda case: len(case.turns),
        "Messages in own words": lambda case: sum(turn.worded for turn in case.turns),
        "Spoken messages": lambda case: sum(turn.spoken for turn in case.turns),
        "Voice failures": lambda case: len(case.details(Step.VOICE_FAILED)),
        "People with a voice failure": lambda case: case.did(Step.VOICE_FAILED),
        "Fallbacks to the lexicon": lambda case: sum(turn.fallback for turn in case.turns),
        "Messages under versions that were not frozen": lambda case: sum(turn.drifted for turn in case.turns),
        "Self-ratings asked for": lambda case: sum(turn.sampled for turn in case.turns),
        "Self-ratings given": lambda case: sum(bool(turn.rating) for turn in case.turns),
    }
    for name, count in counts.items():
        table.add(name, *(sum(map(count, cases)) for cases in by_arm.values()))
    reasons = [
        Counter(it for case in cases for it in case.details(Step.VOICE_FAILED)) for cases in by_arm.values()
    ]
    for reason in sorted(set().union(*reasons)):
        table.add(f"Voice failure: {reason.replace('_', ' ')}", *(each[reason] for each in reasons))
    return table
