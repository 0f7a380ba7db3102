"""Every way of saying no. A refused message is still screened, whatever the reason for refusing it."""

import logging
import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from bot.accounts.model import DeadLink, NameTaken, WrongPassword
from bot.accounts.throttle import Throttled
from bot.clinic.model import NotShared, Refused
from bot.own_data import CannotChange, NotThere
from bot.storage.archive import StoringOff
from bot.storage.conversations import Overtaken
from bot.storage.database import StorageError
from bot.storage.history import UnknownPerson
from bot.study.errors import NoSuchStudy, NotNow
from bot.transfer.formats import UnknownMoods
from bot.turn.intake import without_controls
from bot.web.access import WEBHOOK, claimed_key, client_address
from bot.web.rendering import page, state_of
from bot.web.site import site_of
from data_merge.errors import MoodwellError
from dialogue.engine.state import State
from dialogue.safety.fallback import care_reply, crisis_reply, plain_phrase
from dialogue.safety.screening import Screening, screen
from dialogue.script.module import SAFETY

logger = logging.getLogger(__name__)

MESSAGES, VISITS = "/api/messages", "/api/visits"
LIVE, HEALTH, READY, METRICS = PROBES = "/livez", "/healthz", "/readyz", "/metrics"
_STATUS = {
    WrongPassword: 403,
    NotThere: 404,
    DeadLink: 404,
    NotShared: 404,
    Refused: 409,
    NameTaken: 409,
    CannotChange: 409,
    StoringOff: 409,
    NoSuchStudy: 404,
    NotNow: 409,
}
# Screening takes time, and anyone can ask. Past this many long ones a minute, only the ends are read.
_LONG_SCREENINGS, _LONG = 5, 12_000
# A body this short is screened in less time than it takes to get a thread.
_SHORT = 1000
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt]|(.))")
_ENVELOPE = re.compile(r'"(?:id|sender)"\s*:\s*"[\w-]*"|"(?:text|message)"\s*:\s*"|"\s*[,}]|^\s*\{')


def add_refusals(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, MoodwellError, Overtaken):
        app.add_exception_handler(kind, refusal_of)


async def refusal(
    request: Request, status: int, reason: str, headers: Mapping[str, str] | None = None, **more: Any
) -> Response:
    path = request.scope["path"]
    if path in (MESSAGES, WEBHOOK):
        more |= await _crisis_replies(request, status)
    if path == WEBHOOK and more["replies"]:
        # A Rasa client shows nothing but a 200.
        return JSONResponse([{"recipient_id": "", "text": text} for text in [*more["replies"], reason]])
    if path.startswith(("/api/", "/webhooks/")) or path in PROBES:
        return JSONResponse({"detail": reason, **more}, status, headers)
    if status == 401:
        return RedirectResponse("/study/code" if path == "/study" else "/sign-in", 303)
    response = await run_in_threadpool(page, request, "refused.html", status=status, reason=reason)
    response.headers.update(headers or {})
    return response


async def refusal_of(request: Request, error: Exception, **more: Any) -> Response:
    if isinstance(error, HTTPException):
        reason = "There is nothing at this address." if error.detail == "Not Found" else error.detail
        return await refusal(request, error.status_code, reason, error.headers)
    if isinstance(error, RequestValidationError):
        return await refusal(request, 422, _first_mistake(error))
    if isinstance(error, Throttled):
        return await refusal(request, 429, str(error), {"Retry-After": str(error.seconds)})
    if isinstance(error, UnknownMoods):
        return await refusal(request, 422, str(error), unknown_moods=error.moods)
    if isinstance(error, Overtaken | UnknownPerson):
        return await refusal(
            request, 409, "Something else changed at the same moment. Please try again.", **more
        )
    if isinstance(error, StorageError):
        logger.error("%s", error)
        reason = "I can't reach what is stored just now. Please try again in a moment."
        return await refusal(request, 503, reason, {"Retry-After": "10"}, **more)
    return await refusal(request, _STATUS.get(type(error), 422), str(error), **more)


def _first_mistake(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if "json" in first["type"] or first["loc"] == ("body",):
        return "The body should be a JSON object, sent as application/json."
    reason = f"{'.'.join(map(str, first['loc'][1:]))}: {first['msg']}."
    return reason.encode(errors="replace").decode()


def last_seen(request: Request) -> State:
    return site_of(request).companion.last_seen.of(claimed_key(request))


async def screened(request: Request) -> tuple[str, Screening]:
    """The words of a message that has not reached its turn, and what the patterns make of them."""
    if not hasattr(request.state, "screened"):
        short = len(getattr(request.state, "body", b"")) < _SHORT
        request.state.screened = _screen(request) if short else await run_in_threadpool(_screen, request)
    return request.state.screened


async def _crisis_replies(request: Request, status: int) -> dict[str, Any]:
    script, (text, screening) = site_of(request).script, await screened(request)
    # A 503 means that the database is down, or that there is no time to ask it.
    state = last_seen(request) if status == 503 else await run_in_threadpool(state_of, request)
    stated = script.helplines.country_stated(text) if screening.concern else None
    country = stated or state.profile.country
    replies = care_reply(script, state, screening, country)
    if screening.concern:
        replies += crisis_reply(script, screening, country)
    elif state.stack and state.stack[-1].module == SAFETY:
        # The message may be a bare "yes" to a question about suicide.
        replies.append(plain_phrase(script, "fallback_lines", country))
    return {"replies": replies, "concern": screening.concern, "saved": False}


def _screen(request: Request) -> tuple[str, Screening]:
    """The body may be cut short or not be JSON at all, so it is read as text."""
    site = site_of(request)
    body = _ENVELOPE.sub("\n", getattr(request.state, "body", b"").decode(errors="ignore"))
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)) if match[1] else match[2] or "\n", body)
    try:
        if len(text) > _LONG:
            site.effort.count({("screening", client_address(request)): _LONG_SCREENINGS})
    except Throttled:
        text = f"{text[: _LONG // 2]}\n{text[-_LONG // 2 :]}"
    return text, screen(without_controls(text).encode(errors="ignore").decode().strip())
