"""What a `recall` step can bring to mind from the person's own records."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from statistics import fmean
from typing import Any

from dialogue.engine import assignments, routes
from dialogue.engine.journal import Record
from dialogue.engine.mood import self_rating
from dialogue.engine.turn import Turn
from dialogue.questionnaires.definition import RESULT
from dialogue.reflections import is_grave, most_alike
from dialogue.script.module import SAFETY_PLAN, WELCOME
from dialogue.script.steps import Recall
from emotion_model.conversation.check_in_forecast import HISTORY, WEIGHTS, forecast

Found = dict[str, Any] | None

_WEEK = timedelta(days=7)
_RATINGS_FOR_A_WEEK = 2
_NOTICEABLE_SHIFT = 0.1
_LOW_RATING, _NOTICEABLE_LIFT, _RATINGS_FOR_AN_OUTLOOK = 0.4, 0.15, 7
_PLAN_SNOOZE = timedelta(hours=12)
_PLAN_LIFE = timedelta(days=45)


def previous(turn: Turn, step: Recall) -> Found:
    for record in _earlier(turn, step.modules or [turn.sitting.module], limit=10):
        if record.finished or turn.script.modules[record.module].header.living:
            return {**record.answers, "day": _day(turn, record)}
    return None


def open_plan(turn: Turn, step: Recall) -> Found:
    """The latest `plan` of any module that no review has closed."""
    records = _earlier(turn, _modules_with(turn, "plan"))
    settled = {
        record.answers["planned"]["id"]
        for record in records
        if isinstance(record.answers.get("planned"), dict)
        and (
            record.answers.get("outcome") not in (None, "not_yet") or turn.now - record.updated < _PLAN_SNOOZE
        )
    }
    # A plan from an assigned exercise, made in this very welcome, is not yet one to look back at.
    if (first := turn.state.stack[0]).module == WELCOME:
        settled |= {each.id for each in records if each.updated > datetime.fromisoformat(first.started)}
    for record in records:
        if record.answers.get("plan") and record.id not in settled and turn.now - record.updated < _PLAN_LIFE:
            origin = (record.answers.get("planned") or {}).get("module", record.module)
            what, time = record.answers["plan"], record.answers.get("plan_time")
            return {"id": record.id, "module": origin, "what": what, "time": time, "day": _day(turn, record)}
    return None


def like_thought(turn: Turn, step: Recall) -> Found:
    helpful = _balanced_thoughts(turn)
    thoughts = [record.answers.get("hottest") or record.answers["thought"] for record in helpful]
    for text in routes.written(turn, step).values():
        if (index := most_alike(text, thoughts)) is not None:
            record = helpful[index]
            found = {"thought": thoughts[index], "balanced": record.answers["balanced"]}
            return {**found, "module": record.id, "day": _day(turn, record)}
    return None


def next_worry(turn: Turn, step: Recall) -> Found:
    records = [each.answers for each in reversed(_earlier(turn, [turn.sitting.module], limit=200))]
    jotted: list[str] = []
    for answers in [*records, turn.sitting.answers]:
        jotted += [row["worry"] for row in answers.get("jotted") or [] if row.get("worry")]
        for row in answers.get("sorted") or []:
            if (worry := (row.get("waiting") or {}).get("worry")) in jotted:
                jotted.remove(worry)
    return {"worry": jotted[0], "count": len(jotted)} if jotted else None


def week(turn: Turn, step: Recall) -> Found:
    """Compares self-ratings only: a change of estimator must never pass for a change of mood."""
    ratings = turn.journal.memory.rated_valences(since=turn.now - 2 * _WEEK)
    recent = [value for at, value in ratings if turn.now - at < _WEEK]
    before = [value for at, value in ratings if turn.now - at >= _WEEK]
    if min(len(recent), len(before)) < _RATINGS_FOR_A_WEEK:
        return None
    shift = round(fmean(recent) - fmean(before), 3)
    if abs(shift) < _NOTICEABLE_SHIFT:
        return None
    averages = {"now": f"{fmean(recent) * 10:.1f}", "before": f"{fmean(before) * 10:.1f}"}
    return {"change": "better" if shift > 0 else "worse", **averages}


def outlook(turn: Turn, step: Recall) -> Found:
    """The forecast, only where it comforts: on a low day that the person's own ratings say is a dip."""
    if not turn.following.features.forecast or turn.state.in_distress or turn.state.concerns_in_play:
        return None
    today = self_rating(turn).get("valence", 1)
    if today > _LOW_RATING or any(map(is_grave, routes.written(turn, step).values())):
        return None
    ratings = [value for _, value in sorted(turn.journal.memory.rated_valences(since=turn.now - HISTORY))]
    ahead = forecast(ratings, WEIGHTS["valence"]) if len(ratings) >= _RATINGS_FOR_AN_OUTLOOK else None
    if ahead is None or ahead.last != today or min(ahead.expected, ahead.mean) - today < _NOTICEABLE_LIFT:
        return None
    # In a run of low days, "this is lower than usual" would ring hollow.
    if ratings[-2] <= _LOW_RATING and ratings[-2] - today < _NOTICEABLE_LIFT:
        return None
    return {name: f"{getattr(ahead, name) * 10:.0f}" for name in ("expected", "low", "high", "mean")}


def what_helped(turn: Turn, step: Recall) -> Found:
    reviews = [record.answers for record in _earlier(turn, _modules_with(turn, "planned"))]
    done = [answers for answers in reviews if answers.get("outcome") in ("done", "partly")]
    done.sort(key=lambda answers: answers.get("pleasure") or 0, reverse=True)
    thinking = [record.answers for record in _earlier(turn, _modules_with(turn, "thought"))]
    labels = {trap.key: trap.label.lower() for trap in turn.script.traps}
    traps = Counter(labels[key] for each in thinking for key in each.get("traps") or [] if key in labels)
    plan = next((record.answers for record in _earlier(turn, [SAFETY_PLAN], limit=1)), {})
    found = {
        "activities": list(dict.fromkeys(answers["planned"]["what"] for answers in done))[:3],
        "balanced": next((record.answers["balanced"] for record in _balanced_thoughts(turn)), None),
        "situation": next(filter(None, (answers.get("situation") for answers in thinking)), None),
        "traps": [label for label, _ in traps.most_common(2)],
        "signs": plan.get("signs"),
        "people": plan.get("people"),
    }
    return found if any(found.values()) else None


def due_questionnaire(turn: Turn, step: Recall) -> Found:
    if turn.state.in_distress:
        return None
    assigned = assignments.with_own_interval(turn)
    for module in turn.script.exercises:
        questionnaire = turn.script.questionnaires.get(module.id)
        if questionnaire is None or not questionnaire.every_days or module.id in assigned:
            continue
        if not turn.state.offers(module.id):
            continue
        scored = [record for record in _earlier(turn, [module.id], limit=10) if RESULT in record.answers]
        if not scored or (turn.now.date() - scored[0].updated.date()).days >= questionnaire.every_days:
            described = {"title": questionnaire.title, "about": questionnaire.about}
            return {"module": module.id, **described, "day": _day(turn, scored[0]) if scored else None}
    return None


def last_total(turn: Turn) -> int | None:
    results = [record.answers.get(RESULT) or {} for record in _earlier(turn, [turn.sitting.module], limit=10)]
    return next((result["total"] for result in results if result.get("total") is not None), None)


def _balanced_thoughts(turn: Turn) -> list[Record]:
    return [
        record
        for record in _earlier(turn, _modules_with(turn, "balanced"), limit=200)
        if record.answers.get("thought")
        and record.answers.get("balanced")
        and (record.answers.get("change") == "lower" or record.answers.get("helped") == "yes")
    ]


def _modules_with(turn: Turn, step_id: str) -> list[str]:
    return [module.id for module in turn.script.modules.values() if step_id in module.steps]


def _earlier(turn: Turn, modules: Iterable[str], limit: int = 50) -> list[Record]:
    return [record for record in turn.journal.recall(list(modules), limit) if record.id != turn.sitting.id]


def _day(turn: Turn, record: Record) -> str:
    """Completes "You wrote this ...", by the calendar that the person lived it in."""
    day = record.updated.date()
    days = (turn.now.date() - day).days
    if days < 2:
        return "yesterday" if days == 1 else "earlier today"
    return f"on {day:%A}" if days < 7 else f"on {day.day} {day:%B}"


FACTS: dict[str, Callable[[Turn, Recall], Found]] = {
    "previous": previous,
    "open_plan": open_plan,
    "like_thought": like_thought,
    "likely_traps": routes.traps,
    "next_worry": next_worry,
    "route": routes.route,
    "next_tool": routes.next_tool,
    "week": week,
    "outlook": outlook,
    "what_helped": what_helped,
    "due_questionnaire": due_questionnaire,
    "assigned": assignments.assigned,
}
