"""A participant's pages."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from bot.study.errors import StudyError
from bot.study.protocol import Channel
from bot.study.schedule import Stage
from bot.study.treatment import in_safety_talk
from bot.web.access import Now, Visitor, browser_visitor, client_address
from bot.web.api.study import CODES_A_MINUTE
from bot.web.rendering import page, state_of
from bot.web.site import Site, TheSite
from bot.web.studies import Participating, participation

router = APIRouter(prefix="/study")

# What Prolific, Mechanical Turk and others add to a link.
_PANEL_IDS = ("PROLIFIC_PID", "workerId", "pid")


@router.get("/join/{key}")
def join_page(key: str, request: Request, site: TheSite) -> Response:
    site.effort.count({("study code", client_address(request)): CODES_A_MINUTE})
    visitor = browser_visitor(request)
    place = site.participants.place_of(visitor.account) if visitor else None
    if place and not place.participant.rehearsal:
        found = site.studies.invitation(key)
        if found is None or found.study.id == place.study.id:
            return RedirectResponse("/study", 303)
    try:
        invitation = site.enrolment.invitation(key)
    except StudyError as error:
        return page(request, "study/code.html", status=404, reason=str(error))
    return page(
        request,
        "study/join.html",
        key=key,
        protocol=invitation.study.protocol,
        rehearsal=invitation.rehearsal,
        panel_id=next(filter(None, map(request.query_params.get, _PANEL_IDS)), ""),
        countries=site.script.helplines.helplines,
        signed_in=visitor is not None,
    )


@router.get("/code")
def code_page(request: Request) -> Response:
    return page(request, "study/code.html", reason=None)


@router.get("/left")
def left_page(request: Request) -> Response:
    return page(request, "study/left.html")


@router.get("")
def study_page(request: Request, mine: Participating) -> Response:
    due = mine.advance()
    return page(
        request,
        "study/questionnaire.html" if due.stage is Stage.QUESTIONNAIRE else "study/home.html",
        due=due,
        protocol=mine.place.study.protocol,
        who=mine.place.participant,
        speaks=bool(mine.place.arm and mine.place.arm.channel is Channel.VOICE),
        safety_talk=in_safety_talk(state_of(request)),
    )


def in_chat(visitor: Visitor, site: Site, now: Now) -> dict[str, Any]:
    """What the chat page shows of a study."""
    if not visitor.account.in_study:
        return {"study_due": None}
    mine = participation(visitor, site, now)
    arm = mine.place.arm
    typed_only = mine.place.active and not (arm and arm.channel is Channel.VOICE)
    return {"study_due": mine.next(), "voice": not typed_only}
