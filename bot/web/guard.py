"""What every request passes through: host and origin checks, the body limit, and the safety headers."""

import logging

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.transfer.formats import LARGEST_FILE
from bot.web.access import READING_METHODS
from bot.web.address import Address
from bot.web.refusals import PROBES, refusal
from data_merge.errors import kind_and_place

logger = logging.getLogger(__name__)

# Twice what the longest message takes with every character escaped.
LARGEST_BODY = 256_000
IMPORT = "/api/import"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(self)",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "websocket" and self._objection(scope):
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, started = Request(scope, receive), False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                self._add_headers(MutableHeaders(scope=message), scope["path"])
            await send(message)

        try:
            objection = self._objection(scope)
            # An import reads its own body, once it knows who is sending it.
            if scope["path"] != IMPORT:
                request.state.body, whole = await _both_ends(request)
                receive = _replaying(request.state.body, receive)
                if not whole:
                    objection = objection or (
                        413,
                        f"That is too much to send at once. The limit is {LARGEST_BODY // 1000} kB.",
                    )
            if objection is None:
                return await self._app(scope, receive, send_with_headers)
        except ClientDisconnect:
            return None
        except Exception as error:
            logger.error(
                "A request to %s failed: %s", getattr(scope.get("route"), "path", "?"), kind_and_place(error)
            )
            objection = 500, "Something went wrong on my side. Please try again."
        if not started:
            response = await refusal(request, *objection)
            await response(scope, receive, send_with_headers)
        return None

    def _objection(self, scope: Scope) -> tuple[int, str] | None:
        headers, address = Headers(scope=scope), self._address
        host, origin = headers.get("host", ""), headers.get("origin")
        # A supervisor knows a server only by its own address.
        if scope["path"] in PROBES:
            return None
        if not address.answers_to(host):
            return 400, "Moodwell does not answer to this name. Whoever runs it can set MOODWELL_URL."
        if address.secure and scope["scheme"] not in ("https", "wss"):
            return 400, "This needs HTTPS. A proxy must be named with --proxy, and send X-Forwarded-Proto."
        if scope.get("method") not in READING_METHODS and origin and not address.is_own_origin(origin, host):
            return 403, "This request came from another site."
        return None

    def _add_headers(self, headers: MutableHeaders, path: str) -> None:
        headers.update(_HEADERS)
        headers["Cache-Control"] = "no-cache" if path.startswith("/static/") else "no-store"
        if self._address.public:
            headers["Strict-Transport-Security"] = "max-age=31536000"


async def _both_ends(request: Request) -> tuple[bytes, bool]:
    """The body, and whether that is all of it. Of one past the limit, the ends are kept to be screened."""
    kept, size, half = bytearray(), 0, LARGEST_BODY // 2
    async for chunk in request.stream():
        kept += chunk
        size += len(chunk)
        if size > LARGEST_BODY:
            del kept[half:-half]
        if size > LARGEST_FILE:
            break
    return bytes(kept), size <= LARGEST_BODY


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
