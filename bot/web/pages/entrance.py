"""The pages that need no account."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from bot.accounts.model import DeadLink
from bot.accounts.passwords import SHORTEST
from bot.storage.database import StorageError
from bot.web.access import browser_visitor
from bot.web.rendering import page
from bot.web.site import TheSite

router = APIRouter()


@router.get("/sign-in")
def sign_in_page(request: Request, site: TheSite) -> Response:
    if browser_visitor(request):
        return RedirectResponse("/", 303)
    deleted = "deleted" in request.query_params
    return page(request, "sign_in.html", has_admin=site.accounts.has_admin(), deleted=deleted)


@router.get("/join/{secret}")
def join_page(secret: str, request: Request, site: TheSite) -> Response:
    """Opening a link does not use it up, since mail and chat programs open links by themselves."""
    link = site.links.find(secret)
    if link is None:
        raise DeadLink
    return page(request, "join.html", link=link, secret=secret, shortest=SHORTEST)


@router.get("/help")
def help_page(request: Request) -> Response:
    with suppress(StorageError):
        request.state.visitor = browser_visitor(request)
    return page(request, "help.html")
