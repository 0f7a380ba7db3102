"""What a supervisor, a load balancer and Prometheus ask."""

import hmac
import time
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Response
from fastapi.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.storage.database import StorageError
from bot.web.access import WEBHOOK
from bot.web.gate import TURNS
from bot.web.metrics import Metrics
from bot.web.refusals import HEALTH, LIVE, METRICS, PROBES, READY
from bot.web.site import Site, TheSite
from bot.wiring import can_talk
from emotion_model.reader import ABSENT

router = APIRouter(tags=["service"])

# The webhook answers a crisis with 200 while it refuses all else, which a count would give away.
_NOT_COUNTED = (*PROBES, WEBHOOK)


@router.get(LIVE)
async def live() -> dict[str, str]:
    """200 while the process answers at all, which is enough for the help page and the crisis reply."""
    return {"status": "ok"}


@router.get(HEALTH)
def health(site: TheSite) -> dict[str, str]:
    """200 once a turn can be taken."""
    site.accounts.has_admin()
    if not can_talk(site.companion):
        raise HTTPException(503, "The dialogue did not start. Only the crisis reply works.")
    return {"status": "ok"}


@router.get(READY, include_in_schema=False)
def ready(site: TheSite, response: Response) -> dict[str, bool]:
    """Whether each part works, with 503 unless all do."""
    working = _working(site)
    response.status_code = 200 if all(working.values()) else 503
    return working


@router.get(METRICS, include_in_schema=False)
def metrics(site: TheSite, authorization: Annotated[str, Header()] = "") -> Response:
    token = site.settings.metrics_token
    if token is None:
        raise HTTPException(404, "Metrics are off. Whoever runs this server can set MOODWELL_METRICS_TOKEN.")
    scheme, _, given = authorization.partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode(), token.encode()):
        raise HTTPException(401, "This needs the metrics token.", {"WWW-Authenticate": "Bearer"})
    return PlainTextResponse(site.metrics.text(_working(site)), media_type="text/plain; version=0.0.4")


def _working(site: Site) -> dict[str, bool]:
    try:
        site.accounts.has_admin()
        database = True
    except StorageError:
        database = False
    model = site.companion.reader.versions["albert"] != ABSENT
    return {"database": database, "dialogue": can_talk(site.companion), "model": model}


class Meter:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, began = scope["path"], time.monotonic()
        if scope["type"] != "http" or path in _NOT_COUNTED or path.startswith("/static/"):
            return await self._app(scope, receive, send)
        kind = "turn" if path in TURNS else "api" if path.startswith("/api/") else "page"

        async def send_counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._metrics.count(kind, message["status"], time.monotonic() - began)
            await send(message)

        return await self._app(scope, receive, send_counted)
