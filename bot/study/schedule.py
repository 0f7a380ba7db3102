"""What a participant is to do next."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum

from bot.study.model import Place, Step
from bot.study.protocol import BASELINE, Measure, Timepoint


class Stage(str, Enum):
    CONSENT = "consent"
    QUESTIONNAIRE = "questionnaire"
    # Baseline is done, and no arm could be given yet.
    WAITING = "waiting"
    CHAT = "chat"
    COMPLETE = "complete"
    EXCLUDED = "excluded"
    WITHDRAWN = "withdrawn"
    CLOSED = "closed"


@dataclass(frozen=True)
class Next:
    stage: Stage
    measure: Measure | None = None
    # The questionnaire's place among those of its timepoint, from 1, and how many there are.
    place: tuple[int, int] = (0, 0)
    # What the next questions are waiting for.
    check_ins_left: int = 0
    opens: datetime | None = None


def what_next(place: Place, answered: Collection[tuple[str, str]], check_ins: int, now: datetime) -> Next:
    who, protocol = place.participant, place.study.protocol
    if who.ended:
        return Next(Stage.EXCLUDED if who.ended is Step.EXCLUDED else Stage.WITHDRAWN)
    if who.completion_code:
        return Next(Stage.COMPLETE)
    if not place.active:
        return Next(Stage.CLOSED)
    if not place.consent_stands:
        return Next(Stage.CONSENT)

    def asking(timepoint: str) -> Next | None:
        measures = protocol.measures_at(timepoint)
        left = (at for at, each in enumerate(measures) if (timepoint, each.instrument.id) not in answered)
        at = next(left, None)
        return None if at is None else Next(Stage.QUESTIONNAIRE, measures[at], (at + 1, len(measures)))

    if who.randomised is None:
        return asking(BASELINE) or Next(Stage.WAITING)
    waiting = []
    for timepoint in protocol.follow_ups:
        # A rehearsal does not wait for days to pass.
        opens = who.randomised + timedelta(0 if who.rehearsal else timepoint.after_days)
        if not (due := asking(timepoint.id)) or _is_over(timepoint, opens, now):
            continue
        left = max(0, timepoint.after_check_ins - check_ins)
        if not left and opens <= now:
            return due
        waiting.append(Next(Stage.CHAT, check_ins_left=left, opens=opens if opens > now else None))
    if waiting:
        return waiting[0]
    # Someone who let every window pass has not completed anything.
    return Next(Stage.COMPLETE if any(each != BASELINE for each, _ in answered) else Stage.CLOSED)


def _is_over(timepoint: Timepoint, opens: datetime, now: datetime) -> bool:
    return timepoint.open_days is not None and now >= opens + timedelta(timepoint.open_days)
