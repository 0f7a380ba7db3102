"""What a clinician has asked for, and when it is brought up."""

from datetime import timedelta
from typing import Any

from dialogue.engine.journal import LINE_MEMORY, Assignment
from dialogue.engine.routes import may_offer
from dialogue.engine.turn import Turn
from dialogue.script.steps import Recall

# As with the questionnaires that everyone is offered: "not now" holds for three days.
_SNOOZE = timedelta(hours=68)


def assigned(turn: Turn, step: Recall) -> dict[str, Any] | None:
    """One at a time, and whichever has gone unoffered for longest."""
    waiting = sorted(_waiting(turn), key=lambda each: turn.journal.used_lines.get(_offer_line(each), 0))
    if not waiting:
        return None
    first, *others = waiting
    turn.journal.use_lines([_offer_line(first)], turn.now)
    header = turn.script.modules[first.module].header
    return {
        "module": first.module,
        "title": header.title,
        "about": header.about,
        "by": first.by,
        "message": first.message,
        "every_days": first.every_days,
        "due": _is_due(turn, first),
        "others": [f"“{_title(turn, each)}”" for each in others if _is_due(turn, each)],
    }


def mention(turn: Turn) -> None:
    """For a visit that goes straight back into an exercise, where an offer would be in the way."""
    busy_with = {sitting.module for sitting in turn.state.stack}
    for each in _waiting(turn):
        line_id = f"mentioned:{each.id}"
        if each.module not in busy_with and not turn.journal.used_within(line_id, _SNOOZE, turn.now):
            turn.journal.use_lines([line_id], turn.now)
            turn.phrase("assigned_meanwhile", by=each.by, title=_title(turn, each))


def with_own_interval(turn: Turn) -> set[str]:
    return {each.module for each in turn.journal.memory.assignments() if each.every_days}


def _waiting(turn: Turn) -> list[Assignment]:
    if turn.state.in_distress:
        return []
    return [
        each
        for each in turn.journal.memory.assignments()
        if may_offer(turn, each.module)
        and not turn.journal.used_within(_offer_line(each), _SNOOZE, turn.now)
        and (_is_due(turn, each) or _is_new_interval(turn, each))
    ]


def _is_due(turn: Turn, assignment: Assignment) -> bool:
    done = [each for each in turn.journal.recall([assignment.module], 10) if assignment.is_met_by(each)]
    if not assignment.every_days:
        return all(each.updated < assignment.made for each in done)
    return not done or (turn.now.date() - done[0].updated.date()).days >= assignment.every_days


def _is_new_interval(turn: Turn, assignment: Assignment) -> bool:
    recent = turn.now - assignment.made < LINE_MEMORY
    return bool(assignment.every_days) and recent and _offer_line(assignment) not in turn.journal.used_lines


def _title(turn: Turn, assignment: Assignment) -> str:
    return turn.script.modules[assignment.module].header.title


def _offer_line(assignment: Assignment) -> str:
    return f"assigned:{assignment.id}"
