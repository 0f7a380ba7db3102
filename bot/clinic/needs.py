"""Puts a caseload in order of need, and gives the reasons in words. They are facts, never risk labels."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum

from bot.clinic.model import Share
from bot.mood.progress import Progress, progress
from bot.storage.caseload import Glance
from dialogue.questionnaires.definition import Questionnaire

_QUIET_DAYS, _NEW_DAYS = 14, 14


class Need(IntEnum):
    SAFETY = 0
    DETERIORATION = 1
    NO_RESPONSE = 2
    QUIET = 3
    NEW = 4


@dataclass(frozen=True)
class Reason:
    need: Need
    text: str


@dataclass(frozen=True)
class Row:
    share: Share
    reasons: list[Reason]
    unread: int
    progress: Mapping[str, Progress | None]
    ratings: Mapping[date, float]


def in_order(glances: Iterable[Glance], measures: Mapping[str, Questionnaire], now: datetime) -> list[Row]:
    rows = []
    for glance in glances:
        share = glance.share
        moved = {name: progress(each, glance.totals[name], share.since) for name, each in measures.items()}
        reasons = list(_reasons(glance, [each for each in moved.values() if each], now))
        ratings = {day: sum(values) / len(values) for day, values in sorted(glance.ratings.items())}
        rows.append(Row(share, reasons, glance.unread, moved, ratings))
    # The trailing value puts two reasons ahead of one, and none last.
    return sorted(
        rows, key=lambda row: ([*(each.need for each in row.reasons), len(Need)], row.share.client.casefold())
    )


def score_reasons(moved: Iterable[Progress]) -> list[Reason]:
    reasons = []
    for each in moved:
        title, latest = each.questionnaire.title, each.latest.value
        if earlier := each.worse_than:
            since = f"{earlier.value} on {earlier.at.day} {earlier.at:%b}"
            reasons.append(
                Reason(Need.DETERIORATION, f"Reliable deterioration: {title} {latest}, from {since}")
            )
        elif each.no_response and each.baseline:
            text = f"No response by week 8: {title} {latest}, from {each.baseline.value} at the start"
            reasons.append(Reason(Need.NO_RESPONSE, text))
    return sorted(reasons, key=lambda reason: reason.need)


def _reasons(glance: Glance, moved: list[Progress], now: datetime) -> Iterator[Reason]:
    share = glance.share
    if glance.unread:
        yield Reason(Need.SAFETY, f"{glance.unread} unread safety conversation{'s' * (glance.unread > 1)}")
    yield from score_reasons(moved)
    linked = (now - share.since).days
    quiet = (now - max(share.since, glance.last_active or share.since)).days
    if share.scopes and quiet >= _QUIET_DAYS:
        yield Reason(Need.QUIET, f"Gone quiet: nothing shared for {quiet} days")
    if linked < _NEW_DAYS:
        when = f"{linked} day{'s' * (linked > 1)} ago" if linked > 0 else "in the last day"
        yield Reason(Need.NEW, f"New: began sharing {when}")
