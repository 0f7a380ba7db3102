"""Consent, export, import, deletion and reminders."""

from dataclasses import asdict
from datetime import time
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import BaseModel, StrictBool

from bot.mood.reminder import Repeat, reminder_calendar
from bot.storage.archive import Archive, StoringOff, add_archive, read_archive
from bot.storage.conversations import CONSENTS
from bot.transfer.daylio import named_level
from bot.transfer.files import exported, read_file
from bot.transfer.formats import LARGEST_FILE, TOO_LARGE, ExportFormat
from bot.web.access import InBrowser, Me, Mine, Now
from bot.web.api.shapes import Given
from bot.web.guard import IMPORT
from bot.web.site import Site, TheSite

router = APIRouter(tags=["data"])

_IMPORTS_A_MINUTE = 20
_FILES = {
    ExportFormat.JSON: ("json", "application/json"),
    ExportFormat.CSV: ("csv", "text/csv"),
    ExportFormat.FHIR: ("fhir.json", "application/fhir+json"),
}
_FILE_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


class Consents(Given):
    storage: StrictBool | None
    sharing: StrictBool | None
    research: StrictBool | None


class Imported(BaseModel):
    entries: int
    records: int
    safety_events: int
    already_there: int
    detail: str


@router.get("/api/consents")
def get_consents(visitor: Me, site: TheSite) -> Consents:
    profile = site.conversations.load(visitor.account.name).state.profile
    return Consents(**{name: getattr(profile, name) for name in CONSENTS})


@router.patch("/api/consents")
def change_consents(wanted: Consents, visitor: InBrowser, mine: Mine, site: TheSite) -> Consents:
    """Needs a sign-in. Turning storing off turns the other two off, and deletes nothing."""
    mine.set_consents(wanted.dict(exclude_none=True))
    return get_consents(visitor, site)


@router.get("/api/export", response_class=Response)
def export(
    visitor: Me,
    site: TheSite,
    now: Now,
    kind: Annotated[ExportFormat, Query(alias="format")] = ExportFormat.JSON,
    with_text: Annotated[bool, Query(description="Put the person's words in FHIR too.")] = False,
) -> Response:
    archive = read_archive(site.database, visitor.account.name)
    return export_file(archive, kind, site, with_text, f"moodwell-{now.date()}")


def export_file(archive: Archive, kind: ExportFormat, site: Site, with_text: bool, name: str) -> Response:
    content = exported(archive, kind, site.script, with_text)
    ending, media_type = _FILES[kind]
    # Without this mark, Excel takes a downloaded file to be in a local encoding.
    mark = b"\xef\xbb\xbf" if kind is ExportFormat.CSV else b""
    return download(mark + content, f"{name}.{ending}", media_type)


async def _uploaded(request: Request, visitor: Me, site: TheSite) -> bytes:
    site.effort.count({("import", visitor.account.id): _IMPORTS_A_MINUTE})
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > LARGEST_FILE:
            raise HTTPException(413, TOO_LARGE)
    return bytes(content)


@router.post(IMPORT, openapi_extra=_FILE_BODY)
def import_file(
    content: Annotated[bytes, Depends(_uploaded)],
    mine: Mine,
    site: TheSite,
    mood: Annotated[list[str] | None, Query(description="A renamed Daylio mood, like `irritable=2`.")] = None,
    timezone: Annotated[
        str | None, Query(max_length=64, description="For Daylio, like Europe/Berlin.")
    ] = None,
) -> Imported:
    """The body is the file: a Moodwell JSON export or a Daylio CSV. Nothing is added twice."""
    if not mine.history.storing:
        raise StoringOff("Storing is off, so nothing was imported. Turn it on first.")
    archive = read_file(content, site.script, dict(map(named_level, mood or [])), timezone)
    added = add_archive(site.database, mine.history.name, archive)
    return Imported(**asdict(added), detail=added.summary)


@router.delete("/api/history", status_code=204)
def delete_history(_visitor: InBrowser, mine: Mine) -> None:
    """Needs a sign-in. Deletes every entry, exercise and safety conversation, and keeps the account."""
    mine.erase()


@router.get("/api/reminder.ics", response_class=Response)
def reminder(
    _visitor: Me,
    site: TheSite,
    now: Now,
    at: Annotated[str, Query(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")] = "20:00",
    repeat: Repeat = Repeat.DAILY,
) -> Response:
    calendar = reminder_calendar(time.fromisoformat(at.strip()), repeat, now, site.address.url)
    return download(calendar.encode(), "reminder.ics", "text/calendar")


def download(content: bytes, name: str, media_type: str) -> Response:
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
