"""Who may open the voice socket, and how much may be sent through it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from bot.accounts.model import Account, Kind
from bot.accounts.throttle import Throttled
from bot.voice.listening import LONGEST_UTTERANCE_SECONDS
from bot.web.site import Site, site_of
from bot.web.voice.call import Call, SignedOut
from bot.web.voice.messages import parse
from data_merge.errors import MoodwellError, kind_and_place

logger = logging.getLogger(__name__)

PATH = "/api/voice"
CALLS_A_PERSON = 4
SIGNALS_A_MINUTE = 300
_FRAMES_WAITING = 100
_REFUSED, _BROKEN = 1008, 1011

# Sound, a signal, or None once the page has gone.
Frame = bytes | str | None


class Refused(Exception):
    pass


async def talk(websocket: WebSocket) -> None:
    site = site_of(websocket)
    holder = _holder(websocket, site)
    account = await run_in_threadpool(holder)
    if account is None:
        return await websocket.close(_REFUSED)
    await websocket.accept()
    call, ending = Call(websocket, site.companion, site.speech, account, holder), (1000, "")
    frames: asyncio.Queue[Frame] = asyncio.Queue(_FRAMES_WAITING)
    reading = asyncio.create_task(_read(websocket, frames))
    site.calls[account.id] += 1
    try:
        if site.calls[account.id] > CALLS_A_PERSON:
            raise Refused(f"Voice is open in {CALLS_A_PERSON} other places. Close one, and try again.")
        await _serve(call, frames, partial(site.effort.count, {("voice", account.id): SIGNALS_A_MINUTE}))
    except (Refused, SignedOut, Throttled) as error:
        ending = _REFUSED, str(error)
    except WebSocketDisconnect:
        pass
    except Exception as error:
        logger.error("Voice failed: %s", kind_and_place(error))
        ending = _BROKEN, "Something went wrong with voice on my side. Please try again."
    finally:
        site.calls[account.id] -= 1
        reading.cancel()
        call.hush()
    with suppress(RuntimeError, WebSocketDisconnect):
        await websocket.close(*ending)
    return None


def _holder(websocket: WebSocket, site: Site) -> Callable[[], Account | None]:
    """It is asked again for each utterance, so that signing out ends a call."""
    scheme, _, token = websocket.headers.get("authorization", "").partition(" ")
    # The guard has checked any origin, and a cookie counts only beside one.
    cookie = websocket.cookies.get(site.cookie, "") if "origin" in websocket.headers else ""
    secret, kind = (token, Kind.TOKEN) if scheme.lower() == "bearer" else (cookie, Kind.BROWSER)
    known: Account | None = None

    def holder() -> Account | None:
        nonlocal known
        # A database that is down must not silence a crisis reply in a call that was already open.
        with suppress(MoodwellError):
            found = site.credentials.holder(secret, kind) if secret else None
            known = found[0] if found else None
        return known

    return holder


async def _read(websocket: WebSocket, frames: "asyncio.Queue[Frame]") -> None:
    while (message := await websocket.receive())["type"] == "websocket.receive":
        await frames.put(message.get("text") or message.get("bytes") or b"")
    await frames.put(None)


async def _serve(call: Call, frames: "asyncio.Queue[Frame]", count_signal: Callable[[], None]) -> None:
    await call.greet()
    # Sound may run ahead of the clock by one whole utterance.
    allowance, checked = float(LONGEST_UTTERANCE_SECONDS), time.monotonic()
    while (frame := await frames.get()) is not None:
        if isinstance(frame, str):
            count_signal()
            try:
                sent = parse(frame)
            except (ValueError, RecursionError):
                raise Refused("That is not a message of the voice protocol.") from None
            await call.obey(sent)
            continue
        if len(frame) % 2:
            raise Refused("Sound must be whole 16-bit samples.")
        now = time.monotonic()
        allowance = min(allowance + 2 * (now - checked), LONGEST_UTTERANCE_SECONDS) - call.seconds_in(frame)
        checked = now
        if allowance < -LONGEST_UTTERANCE_SECONDS / 2:
            raise Refused("Sound is arriving faster than anyone speaks.")
        await call.hear(frame, behind=not frames.empty())
