"""Fills the templates. Everything is escaped, and every page can show where to find help."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.plurals import counted
from bot.web.site import site_of
from data_merge.errors import MoodwellError
from dialogue.engine.state import State
from dialogue.safety.helplines import ELSEWHERE

_NUMBER_OR_SITE = re.compile(r"(\d[\d -]*\d\d|\b[a-z]+\.(?:com|org|net|de)\b)")


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    helplines, country = site_of(request).script.helplines, state_of(request).profile.country
    known = country in helplines.helplines and country != ELSEWHERE
    others = [] if known else [line for code, line in helplines.helplines.items() if code != ELSEWHERE]
    shared = {"visitor": getattr(request.state, "visitor", None), "path": request.scope["path"]}
    shared["demo"], shared["keep_days"] = site_of(request).demo, site_of(request).settings.keep_days
    html = (
        _templates()
        .get_template(template)
        .render(**shared, helpline=helplines.of(country), other_lines=others, **values)
    )
    return HTMLResponse(html, status)


def state_of(request: Request) -> State:
    """A blank one for a stranger, or when the database is down."""
    if visitor := getattr(request.state, "visitor", None):
        with suppress(MoodwellError):
            return site_of(request).conversations.load(visitor.account.name).state
    return State()


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    templates = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"linked": _linked, "day": _day, "tenths": _tenths, "counted": counted}
    return templates


def _linked(line: str, calls: bool = True) -> Markup:
    """A help line, with its numbers ready to ring."""
    parts = []
    for index, part in enumerate(_NUMBER_OR_SITE.split(line)):
        if index % 2 and not part[0].isdigit():
            part = Markup('<a href="https://{0}" target="_blank" rel="noreferrer">{0}</a>').format(part)
        elif index % 2 and calls:
            part = Markup('<a href="tel:{}">{}</a>').format(re.sub(r"\D", "", part), part)
        parts.append(part)
    return Markup().join(parts)


def _day(day: date, form: str = "%b %Y") -> str:
    return f"{day.day} {day:{form}}"


def _tenths(value: float | None) -> str:
    return "–" if value is None else f"{round(value * 10, 1):g}"
