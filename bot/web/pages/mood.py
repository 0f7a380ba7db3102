"""My history."""

from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from bot.mood.points import MoodPoint
from bot.mood.record_text import labelled_answers
from bot.mood.scores import Scored, scores
from bot.mood.series import daily_means
from bot.own_data import NotThere, feelings
from bot.transfer.formats import YEARS
from bot.web import charts
from bot.web.access import InBrowser, Mine, Now
from bot.web.api.shapes import Id
from bot.web.rendering import page
from bot.web.site import Site, TheSite
from dialogue.engine.journal import Record
from dialogue.script.module import SAFETY_PLAN
from emotion_model.explain import Influence, explain

router = APIRouter(prefix="/history")

SPANS = {14: "2 weeks", 30: "Month", 90: "3 months", 365: "Year"}
_LATEST_ENTRIES, _LATEST_EXERCISES = 5, 10
# Each word costs one more pass of the model.
_WORDS_EXPLAINED, _INFLUENCES_SHOWN, _EXPLANATIONS_A_MINUTE = 80, 5, 60


@router.get("")
def history_page(
    request: Request,
    _visitor: InBrowser,
    mine: Mine,
    site: TheSite,
    now: Now,
    days: Annotated[int, Query(ge=7, le=366)] = 30,
    until: date | None = None,
    month: date | None = None,
) -> Response:
    _check_years(until, month)
    points, records = mine.history.mood(), mine.history.records()
    latest = max((point.at.date() for point in points), default=now.date())
    today = max(latest, now.astimezone(points[-1].at.tzinfo if points else None).date())
    span = charts.Span(until or (today if (today - latest).days < days else latest), days)
    shown = [point for point in points if point.at.date() in span]
    month = (month or min(span.last, latest)).replace(day=1)
    sittings: dict[str, list[Scored]] = defaultdict(list)
    for scored in scores(records, site.script):
        sittings[scored.record.module].append(scored)
    finished = [each for each in _exercises(records, site) if each.finished and each.module != "check_in"]
    return page(
        request,
        "history.html",
        storing=mine.history.storing,
        any_entries=bool(points),
        span=span,
        spans=SPANS,
        until=until,
        earlier=span.first - timedelta(1) if points and points[0].at.date() < span.first else None,
        later=min(today, span.last + timedelta(days)) if span.last < today else None,
        trends=charts.trends(shown, span),
        scales=charts.SCALES,
        mood_map=charts.mood_map(shown),
        month=month,
        months=(month - timedelta(1), month + timedelta(31)),
        weeks=charts.month_weeks(month),
        calendar=charts.Trend(
            "valence", span, *(daily_means(points, "valence", rated) for rated in (True, False))
        ),
        active={point.at.date() for point in points} | {record.updated.date() for record in records},
        entries=shown[::-1][:_LATEST_ENTRIES],
        questionnaires=list(sittings.values()),
        score_series=charts.score_series,
        exercises=finished[::-1][:_LATEST_EXERCISES],
        plan=next(
            (labelled_answers(site.script, each) for each in records[::-1] if each.module == SAFETY_PLAN), []
        ),
        title_of=partial(_title, site),
    )


@router.get("/days/{day}")
def day_page(day: date, request: Request, _visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    _check_years(day)
    entries = [point for point in mine.history.mood() if point.at.date() == day]
    records = [record for record in mine.history.records() if record.updated.date() == day]
    return page(
        request, "day.html", day=day, entries=entries, exercises=records, title_of=partial(_title, site)
    )


@router.get("/entries/{entry_id}")
def entry_page(entry_id: Id, request: Request, visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    entry = mine.entry(entry_id)
    site.effort.count({("explaining", visitor.account.id): _EXPLANATIONS_A_MINUTE})
    return page(
        request,
        "entry.html",
        entry=entry,
        feelings=feelings(),
        scales=charts.SCALES,
        influences=_influences(entry, site),
        words_explained=_WORDS_EXPLAINED,
    )


@router.get("/records/{record_id}")
def record_page(record_id: Id, request: Request, _visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    record = mine.record(record_id)
    answers = labelled_answers(site.script, record)
    return page(request, "record.html", record=record, title=_title(site, record), answers=answers)


def _influences(entry: MoodPoint, site: Site) -> list[Influence] | None:
    """None when the estimator that read it is no longer in use: another's reasons would mislead."""
    if not (entry.text and entry.reading):
        return None
    text, reader = " ".join(entry.text.split()[:_WORDS_EXPLAINED]), site.companion.reader
    today = reader.read(text).reading
    if today is None or (today.estimator, today.version) != (entry.reading.estimator, entry.reading.version):
        return None
    return explain(reader, text)[:_INFLUENCES_SHOWN]


def _exercises(records: list[Record], site: Site) -> list[Record]:
    return [each for each in records if each.module not in (SAFETY_PLAN, *site.script.questionnaires)]


def _title(site: Site, record: Record) -> str:
    module = site.script.modules.get(record.module)
    return module.header.title if module else record.module


def _check_years(*days: date | None) -> None:
    if any(day and day.year not in YEARS for day in days):
        raise NotThere("There is no history for that year.")
