"""Each outcome by arm, and each arm against the control, with everyone as randomised."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean, median, stdev
from typing import Any

from bot.study.analysis import statistics
from bot.study.analysis.dataset import Dataset, Series
from bot.study.analysis.statistics import Effect, Estimate, Interval, Ranks
from bot.study.instruments import RECOMMEND

_PROMOTER, _DETRACTOR = 9, 6


@dataclass(frozen=True)
class Summary:
    randomised: int
    n: int
    missing: int
    prorated: int
    mean: float | None
    sd: float | None
    median: float | None
    ci: Interval | None
    # For likelihood to recommend: percent at 9 or 10, less percent at 0 to 6.
    net_score: float | None


@dataclass(frozen=True)
class Outcome:
    series: Series
    scores: dict[str, list[float]]
    arms: dict[str, Summary]
    alpha: float | None


@dataclass(frozen=True)
class Comparison:
    outcome: Outcome
    arm: str
    control: str
    primary: bool
    difference: float | None
    welch: Estimate | None
    effect: Effect | None
    ranks: Ranks | None
    adjusted: Estimate | None
    adjusted_n: int | None
    # Why a figure is absent.
    note: str | None
    p_holm: float | None = None

    def to_json(self) -> dict[str, Any]:
        def of(part: object, name: str) -> Any:
            return getattr(part, name, None)

        return {
            "outcome": self.outcome.series.name,
            "arm": self.arm,
            "control": self.control,
            "primary": self.primary,
            "difference": self.difference,
            **{name: of(self.welch, name) for name in ("ci", "p", "t", "df")},
            "p_holm": self.p_holm,
            "d": of(self.effect, "d"),
            "d_ci": of(self.effect, "ci"),
            "g": of(self.effect, "g"),
            "mann_whitney": self.ranks and asdict(self.ranks),
            "adjusted": self.adjusted and {**asdict(self.adjusted), "n": self.adjusted_n},
            "alpha": self.outcome.alpha,
            "arms": {name: asdict(self.outcome.arms[name]) for name in (self.arm, self.control)},
            "note": self.note,
        }


@dataclass(frozen=True)
class Results:
    # Baseline measures too, which are described and never tested.
    outcomes: list[Outcome]
    comparisons: list[Comparison]


def analyse(data: Dataset) -> Results:
    in_order = sorted(data.series, key=lambda each: (each.at_baseline, each.name != data.primary))
    outcomes = [_describe(data, each) for each in in_order]
    found = [
        _compare(data, outcome, arm)
        for outcome in outcomes
        for arm in data.arms
        if arm != data.control and not outcome.series.at_baseline
    ]
    for primary in (True, False):
        family = {at: it.welch.p for at, it in enumerate(found) if it.welch and it.primary == primary}
        for at, corrected in zip(family, statistics.holm(list(family.values())), strict=True):
            found[at] = replace(found[at], p_holm=corrected)
    return Results(outcomes, found)


def _describe(data: Dataset, series: Series) -> Outcome:
    scores: dict[str, list[float]] = {arm: [] for arm in data.arms}
    prorated, whole = dict.fromkeys(data.arms, 0), []
    for arm, answers, score in zip(data.allocated, series.answers, series.scores, strict=True):
        if answers is None or score is None:
            continue
        scores[arm].append(score)
        if None in answers:
            prorated[arm] += 1
        else:
            whole.append(series.instrument.keyed(answers))
    arms = {arm: _summary(series, scores[arm], data.allocated.count(arm), prorated[arm]) for arm in data.arms}
    return Outcome(series, scores, arms, statistics.cronbach_alpha(whole))


def _summary(series: Series, scores: Sequence[float], randomised: int, prorated: int) -> Summary:
    counts = randomised, len(scores), randomised - len(scores), prorated
    if not scores:
        return Summary(*counts, None, None, None, None, None)
    net = 100 * fmean((each >= _PROMOTER) - (each <= _DETRACTOR) for each in scores)
    spread = stdev(scores) if len(scores) > 1 else None
    shown_net = net if series.instrument.id == RECOMMEND else None
    return Summary(
        *counts, fmean(scores), spread, median(scores), statistics.mean_interval(scores), shown_net
    )


def _compare(data: Dataset, outcome: Outcome, arm: str) -> Comparison:
    series, both = outcome.series, (outcome.scores[arm], outcome.scores[data.control])
    welch, adjusted, adjusted_n = statistics.welch(*both), None, None
    note = None if welch else _why_untested(outcome, arm, data.control)
    if welch and (baseline := data.baseline_of(series)):
        rows = list(zip(data.allocated, baseline.scores, series.scores, strict=True))
        pairs = [
            [
                (before, after)
                for each, before, after in rows
                if each == name and before is not None and after is not None
            ]
            for name in (arm, data.control)
        ]
        adjusted, adjusted_n = statistics.baseline_adjusted(*pairs), sum(map(len, pairs))
        if adjusted is None:
            note = "It is not adjusted for baseline: too few have both scores, or they vary too little."
    return Comparison(
        outcome,
        arm,
        data.control,
        primary=series.name == data.primary,
        difference=fmean(both[0]) - fmean(both[1]) if all(both) else None,
        welch=welch,
        effect=statistics.effect_size(*both) if welch else None,
        ranks=statistics.mann_whitney(*both),
        adjusted=adjusted,
        adjusted_n=adjusted_n,
        note=note,
    )


def _why_untested(outcome: Outcome, *arms: str) -> str:
    for arm in arms:
        if (count := len(outcome.scores[arm])) < 2:
            held = "only one score" if count else "no scores"
            return f"The arm {arm} has {held}, and a test needs two in each arm."
    return (
        "Within each arm everyone has the same score, so there is no variance for a t test or an effect size."
    )
