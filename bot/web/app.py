"""Puts the routes behind the guard."""

import re
from importlib.metadata import version
from os import stat_result
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from bot.web import monitoring
from bot.web.api import account, admin, chat, clinic, data, history, research, sharing, study
from bot.web.api.shapes import Problem
from bot.web.gate import Gate
from bot.web.guard import Guard
from bot.web.pages import clinic as clinic_pages
from bot.web.pages import entrance, mood, personal
from bot.web.pages import research as research_pages
from bot.web.pages import sharing as sharing_pages
from bot.web.pages import study as study_pages
from bot.web.refusals import add_refusals
from bot.web.site import Site
from bot.web.voice import socket

_STATIC_NAME = re.compile(r"[a-z0-9-]{1,60}\.[a-z0-9]{1,5}")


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
    for api in (monitoring, chat, history, data, account, admin, sharing, clinic, study, research):
        app.include_router(api.router)
    for pages in (entrance, personal, mood, sharing_pages, clinic_pages, study_pages, research_pages):
        app.include_router(pages.router, include_in_schema=False)
    app.add_api_websocket_route(socket.PATH, socket.talk)
    app.mount("/static", _Static(directory=Path(__file__).with_name("static")))
    add_refusals(app)
    app.add_middleware(Gate)
    app.add_middleware(Guard, address=site.address)
    app.add_middleware(monitoring.Meter, metrics=site.metrics)
    return app


class _Static(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, stat_result | None]:
        # Any other name stays away from the file system. On Windows, looking one up can contact a server.
        return super().lookup_path(path) if _STATIC_NAME.fullmatch(path) else ("", None)
