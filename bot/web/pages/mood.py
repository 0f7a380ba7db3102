"""My history."""

from datetime import date, timedelta
from typing import Any

from fastapi import APIRouter, Request, Response

from bot.mood.outlook import outlook
from bot.mood.points import MoodPoint
from bot.mood.record_text import labelled_answers, safety_answers, safety_opening
from bot.mood.scores import by_questionnaire
from bot.mood.series import daily_means
from bot.mood.triggers import causes_about, triggers
from bot.own_data import feelings
from bot.web import charts
from bot.web.access import InBrowser, Mine, Now
from bot.web.api.shapes import Id
from bot.web.history_view import Range, check_years, frame, on_day, window
from bot.web.rendering import page
from bot.web.site import Site, TheSite, site_of
from dialogue.engine.journal import Record
from dialogue.script.module import SAFETY_PLAN
from emotion_model.explain import Influence, explain

router = APIRouter(prefix="/history")

_DAYS_SHOWN, _LATEST_ENTRIES, _LATEST_EXERCISES = 30, 5, 10
# Each word costs one more pass of the model.
_WORDS_EXPLAINED, _INFLUENCES_SHOWN, _EXPLANATIONS_A_MINUTE = 80, 5, 60


@router.get("")
def history_page(
    request: Request,
    _visitor: InBrowser,
    mine: Mine,
    site: TheSite,
    now: Now,
    asked: Range,
    month: date | None = None,
) -> Response:
    check_years(month)
    points, records = mine.history.mood(), mine.history.records()
    chosen = window(asked, _DAYS_SHOWN, [point.at for point in points], now)
    span, latest = chosen.span, max((point.at.date() for point in points), default=now.date())
    shown = [point for point in points if point.at.date() in span]
    month = (month or min(span.last, latest)).replace(day=1)
    finished = [each for each in _exercises(records, site) if each.finished and each.module != "check_in"]
    # A follow-up that was never answered is no conversation.
    talks = [each for each in mine.history.safety_events()[::-1] if any(said.text for said in each.exchanges)]
    features, place = site.settings.features, site.conversations.load(mine.history.name).place
    forecasts = features.forecast and not (place and place.blind)
    return _page(
        request,
        "history.html",
        storing=mine.history.storing,
        any_entries=bool(points),
        window=chosen,
        trends=charts.trends(points, span),
        mood_map=charts.mood_map(shown),
        month=month,
        months=(month - timedelta(1), month + timedelta(31)),
        weeks=charts.month_weeks(month),
        calendar={
            "rated": daily_means(points, "valence", True),
            "read": daily_means(points, "valence", False),
        },
        active={point.at.date() for point in points} | {record.updated.date() for record in records},
        entries=shown[::-1][:_LATEST_ENTRIES],
        questionnaires=by_questionnaire(records, site.script),
        score_chart=charts.score_chart,
        exercises=finished[::-1][:_LATEST_EXERCISES],
        conversations=talks,
        triggers=triggers(shown) if features.causes else [],
        outlook=outlook(points, [each.at for each in talks], now) if forecasts else {},
        plan=next(
            (labelled_answers(site.script, each) for each in records[::-1] if each.module == SAFETY_PLAN), []
        ),
    )


@router.get("/days/{day}")
def day_page(day: date, request: Request, _visitor: InBrowser, mine: Mine) -> Response:
    return _page(request, "day.html", **on_day(day, mine.history.mood(), mine.history.records()))


@router.get("/entries/{entry_id}")
def entry_page(entry_id: Id, request: Request, visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    entry = mine.entry(entry_id)
    site.effort.count({("explaining", visitor.account.id): _EXPLANATIONS_A_MINUTE})
    return _page(
        request,
        "entry.html",
        entry=entry,
        causes=causes_about(entry, mine.history.mood()) if site.settings.features.causes else [],
        feelings=feelings(),
        influences=_influences(entry, site),
        words_explained=_WORDS_EXPLAINED,
    )


@router.get("/records/{record_id}")
def record_page(record_id: Id, request: Request, _visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    record = mine.record(record_id)
    return _page(request, "record.html", record=record, answers=labelled_answers(site.script, record))


@router.get("/safety/{event_id}")
def safety_page(event_id: Id, request: Request, _visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    event = mine.safety_event(event_id)
    heading, cause = safety_opening(event, "you")
    answers = safety_answers(site.script, event)
    return _page(
        request, "safety_conversation.html", event=event, heading=heading, cause=cause, answers=answers
    )


def _page(request: Request, template: str, **values: Any) -> Response:
    return page(request, template, **frame(site_of(request).script, router.prefix), **values)


def _influences(entry: MoodPoint, site: Site) -> list[Influence] | None:
    """None when the estimator that read it is no longer in use: another's reasons would mislead."""
    if not (entry.text and entry.reading) or entry.reading_alone:
        return None
    text, reader = " ".join(entry.text.split()[:_WORDS_EXPLAINED]), site.companion.reader
    today = reader.read(text).reading
    if today is None or (today.estimator, today.version) != (entry.reading.estimator, entry.reading.version):
        return None
    return explain(reader, text)[:_INFLUENCES_SHOWN]


def _exercises(records: list[Record], site: Site) -> list[Record]:
    return [each for each in records if each.module not in (SAFETY_PLAN, *site.script.questionnaires)]
