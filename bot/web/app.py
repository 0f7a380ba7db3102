"""Puts the routes behind the guard."""

from importlib.metadata import version
from os import stat_result
from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.staticfiles import StaticFiles

from bot.web.api import account, admin, chat, clinic, data, history, research, sharing, study
from bot.web.api.shapes import Problem
from bot.web.gate import Gate
from bot.web.guard import HEALTH, Guard
from bot.web.pages import clinic as clinic_pages
from bot.web.pages import entrance, mood, personal
from bot.web.pages import research as research_pages
from bot.web.pages import sharing as sharing_pages
from bot.web.pages import study as study_pages
from bot.web.refusals import add_refusals
from bot.web.site import Site, TheSite
from bot.web.voice import socket
from bot.wiring import can_talk


def build_app(site: Site) -> FastAPI:
    app = FastAPI(
        title="Moodwell",
        version=version("moodwell"),
        description="Every route acts as the person whose token or sign-in it comes with.",
        openapi_url="/api/openapi.json",
        # FastAPI's own viewers load from another origin.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem, "description": "Refused, and nothing has changed."}},
    )
    app.state.site = site
    app.get(HEALTH, tags=["service"])(health)
    for api in (chat, history, data, account, admin, sharing, clinic, study, research):
        app.include_router(api.router)
    for pages in (entrance, personal, mood, sharing_pages, clinic_pages, study_pages, research_pages):
        app.include_router(pages.router, include_in_schema=False)
    app.add_api_websocket_route(socket.PATH, socket.talk)
    app.mount("/static", _Static(directory=Path(__file__).with_name("static")))
    add_refusals(app)
    app.add_middleware(Gate)
    app.add_middleware(Guard, address=site.address)
    return app


def health(site: TheSite) -> dict[str, str]:
    """200 once a turn can be taken."""
    site.accounts.has_admin()
    if not can_talk(site.companion):
        raise HTTPException(503, "The dialogue did not start. Only the crisis reply works.")
    return {"status": "ok"}


class _Static(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, stat_result | None]:
        # The operating system has no answer for a name with a null in it.
        return super().lookup_path(path) if path.isprintable() and len(path) < 200 else ("", None)
