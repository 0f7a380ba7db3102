"""Chat, My data, Account, and the admin's list of people."""

from datetime import timedelta

from fastapi import APIRouter, Request, Response

from bot.accounts.model import Happening, Role
from bot.accounts.passwords import SHORTEST
from bot.web.access import Admin, InBrowser, Mine, Now
from bot.web.pages.study import in_chat
from bot.web.rendering import page
from bot.web.site import TheSite

router = APIRouter()

# It cannot be dismissed, or whoever used the link could hide it.
_RESET_SHOWN_FOR = timedelta(days=7)


@router.get("/")
def chat_page(request: Request, visitor: InBrowser, site: TheSite, now: Now) -> Response:
    resets = (Happening.RESET_ISSUED, Happening.RESET_USED)
    events = site.accounts.events(visitor.account)
    reset = next((each for each in events if each.kind in resets and now - each.at < _RESET_SHOWN_FOR), None)
    turn = site.conversations.load(visitor.account.name).version
    return page(request, "chat.html", turn=turn, reset=reset, **in_chat(visitor, site, now))


@router.get("/data")
def data_page(request: Request, _visitor: InBrowser, mine: Mine, site: TheSite) -> Response:
    return page(request, "data.html", profile=mine.history.profile, overwrites=site.database.url is None)


@router.get("/account")
def account_page(request: Request, visitor: InBrowser, site: TheSite) -> Response:
    credentials, events = site.credentials.of(visitor.account), site.accounts.events(visitor.account)
    return page(request, "account.html", credentials=credentials, events=events, shortest=SHORTEST)


@router.get("/admin")
def admin_page(request: Request, _admin: Admin, site: TheSite) -> Response:
    return page(
        request, "admin.html", accounts=site.accounts.all(), links=site.links.waiting(), roles=list(Role)
    )
