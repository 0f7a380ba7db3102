"""Lets turns in while there is room. Past that it answers by itself, with no database and no model."""

import random

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.study.treatment import in_safety_talk
from bot.turn.admission import weight_of
from bot.web.access import WEBHOOK, claimed_key
from bot.web.refusals import MESSAGES, VISITS, last_seen, refusal, screened
from bot.web.site import site_of
from dialogue.safety.fallback import plain_phrase

TURNS = (MESSAGES, f"{MESSAGES}/last", VISITS, WEBHOOK)
# Spread out, so that those who were refused together do not come back together.
_RETRY_SECONDS = (2, 3, 4, 5)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] not in TURNS:
            return await self._app(scope, receive, send)
        request = Request(scope)
        site, sender, weight = site_of(request), claimed_key(request), weight_of(len(request.state.body))
        admission = site.admission
        if admission.enter(sender, weight) or (
            await _is_urgent(request) and admission.enter(sender, weight, urgent=True)
        ):
            try:
                return await self._app(scope, receive, send)
            finally:
                admission.leave(sender, weight)
        reason = plain_phrase(site.script, "busy", last_seen(request).profile.country)
        wait = random.choice(_RETRY_SECONDS)
        response = await refusal(request, 503, reason, {"Retry-After": str(wait)}, retry_after=wait)
        return await response(scope, receive, send)


async def _is_urgent(request: Request) -> bool:
    """A whole turn asks the safety questions and tells a clinician, which a refusal cannot."""
    if in_safety_talk(last_seen(request)):
        return True
    _, screening = await screened(request)
    return bool(screening.concern) or "medical" in screening.cues
