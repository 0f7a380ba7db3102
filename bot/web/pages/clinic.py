"""The clinician's pages: the caseload, the safety inbox, and one client."""

from datetime import date
from typing import Any

from fastapi import APIRouter, Request, Response

from bot.clinic.desk import SPARKLINE_DAYS, Case
from bot.clinic.model import Action, NotShared
from bot.clinic.review import Review
from bot.mood.record_text import concern_of, labelled_answers, safety_answers, safety_opening
from bot.mood.triggers import causes_about, triggers
from bot.storage.inbox import AlertBook
from bot.storage.share_invitations import ShareInvitations
from bot.web import charts
from bot.web.api.clinic import MyDesk
from bot.web.api.shapes import Id
from bot.web.history_view import Range, frame, on_day, window
from bot.web.rendering import page
from bot.web.site import Site, TheSite

router = APIRouter(prefix="/clinic")

_DAYS_SHOWN = 90


@router.get("")
def caseload_page(request: Request, desk: MyDesk, site: TheSite) -> Response:
    rows = desk.caseload()
    return page(
        request,
        "clinic/caseload.html",
        rows=rows,
        unread=sum(row.unread for row in rows),
        measures=desk.measures,
        today=desk.now.date(),
        sparkline=lambda ratings: charts.sparkline(ratings, desk.now.date(), SPARKLINE_DAYS),
        invitations=ShareInvitations(site.database).waiting(desk.clinician, desk.now),
    )


@router.get("/inbox")
def inbox_page(request: Request, desk: MyDesk, site: TheSite) -> Response:
    address, mail = AlertBook(site.database).address_of(desk.clinician), site.settings.mail
    values = _safety_wording(site) | {"address": address, "fallback": mail and mail.fallback}
    return page(request, "clinic/inbox.html", disclosures=desk.inbox(), **values)


@router.get("/clients/{client_id}")
def client_page(client_id: Id, asked: Range, request: Request, desk: MyDesk, site: TheSite) -> Response:
    case, casework = desk.open(client_id, Action.OVERVIEW), desk.casework(client_id)
    return page(
        request,
        "clinic/client.html",
        **_overview(case, asked, desk, site),
        notes=casework.notes(),
        exercises=[each for each in site.script.exercises if each.id not in site.script.questionnaires],
        questionnaires=site.script.questionnaires.values(),
    )


@router.get("/clients/{client_id}/summary")
def summary_page(client_id: Id, asked: Range, request: Request, desk: MyDesk, site: TheSite) -> Response:
    case = desk.open(client_id, Action.SUMMARY)
    concerns = sorted({concern_of(each.event) for each in case.disclosures})
    return page(request, "clinic/summary.html", concerns=concerns, **_overview(case, asked, desk, site))


@router.get("/clients/{client_id}/safety")
def safety_page(client_id: Id, request: Request, desk: MyDesk, site: TheSite) -> Response:
    case = desk.open(client_id, Action.SAFETY)
    values = _frame(case, site) | _safety_wording(site)
    return page(request, "clinic/safety.html", disclosures=case.disclosures, **values)


@router.get("/clients/{client_id}/days/{day}")
def day_page(client_id: Id, day: date, request: Request, desk: MyDesk, site: TheSite) -> Response:
    case = desk.open(client_id, Action.DAY, f"{day.day} {day:%b %Y}")
    values = on_day(day, case.archive.entries, case.archive.records)
    return page(request, "day.html", **values, **_frame(case, site))


@router.get("/clients/{client_id}/entries/{entry_id}")
def entry_page(client_id: Id, entry_id: Id, request: Request, desk: MyDesk, site: TheSite) -> Response:
    case = desk.open(client_id, Action.ENTRY, holding=entry_id)
    entry = _named(case.archive.entries, entry_id)
    causes = causes_about(entry, case.archive.entries) if site.settings.features.causes else []
    return page(request, "entry.html", entry=entry, causes=causes, **_frame(case, site))


@router.get("/clients/{client_id}/records/{record_id}")
def record_page(client_id: Id, record_id: Id, request: Request, desk: MyDesk, site: TheSite) -> Response:
    case = desk.open(client_id, Action.RECORD, holding=record_id)
    record = _named(case.archive.records, record_id)
    answers = labelled_answers(site.script, record)
    return page(request, "record.html", record=record, answers=answers, **_frame(case, site))


def _overview(case: Case, asked: Range, desk: MyDesk, site: Site) -> dict[str, Any]:
    points = case.archive.entries
    times = [each.at for each in points] + [each.updated for each in case.archive.records]
    shown = window(asked, _DAYS_SHOWN, times, desk.now)
    review = Review(case, site.script, shown.span)
    return _frame(case, site) | {
        "case": case,
        "now": desk.now,
        "window": shown,
        "review": review,
        "triggers": triggers(review.entries) if site.settings.features.causes else [],
        "trends": charts.trends(points, shown.span),
        "mood_map": charts.mood_map(review.entries),
        "score_chart": charts.score_chart,
        "assignments": desk.casework(case.share.id).assignments(),
    }


def _frame(case: Case, site: Site) -> dict[str, Any]:
    return frame(site.script, f"/clinic/clients/{case.share.id}", case.share.client)


def _safety_wording(site: Site) -> dict[str, Any]:
    return {"opening_of": safety_opening, "answers_of": lambda event: safety_answers(site.script, event)}


def _named(rows: Any, wanted: str) -> Any:
    for row in rows:
        if row.id == wanted:
            return row
    raise NotShared
