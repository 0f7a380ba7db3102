"""What a clinician can change or take away. Each route needs a sign-in and the clinician role."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import Field, StrictStr, validator

from bot.accounts.model import Role
from bot.clinic.desk import Desk
from bot.clinic.mail import is_address
from bot.clinic.model import Action
from bot.storage.inbox import AlertBook
from bot.storage.share_invitations import ShareInvitations
from bot.transfer.formats import ExportFormat
from bot.web.access import InBrowser, Now
from bot.web.api.data import export_file
from bot.web.api.shapes import Given, Id, MadeLink, storable
from bot.web.site import TheSite

router = APIRouter(prefix="/api/clinic", tags=["clinic"])

LONGEST_NOTE, LONGEST_MESSAGE = 10_000, 500


def _desk(visitor: InBrowser, site: TheSite, now: Now) -> Desk:
    if visitor.account.role is not Role.CLINICIAN:
        raise HTTPException(403, "Only a clinician can do this.")
    return Desk(site.database, site.script, visitor.account, site.settings.clinicians_see_inference, now)


MyDesk = Annotated[Desk, Depends(_desk)]


class Noted(Given):
    note: StrictStr = Field(max_length=LONGEST_NOTE)

    @validator("note")
    def _says_something(cls, note: str) -> str:
        if not (note := storable(note).strip()):
            raise ValueError("should not be empty")
        return note


class Acknowledged(Noted):
    seen: int = Field(ge=1, description="How many of the conversation's exchanges were read.")


class Assigned(Given):
    module: StrictStr = Field(max_length=64, description="An exercise or questionnaire, such as `phq9`.")
    every_days: int | None = Field(None, ge=7, le=90, description="For a questionnaire. Default: once.")
    message: StrictStr = Field("", max_length=LONGEST_MESSAGE, description="The client is shown it.")

    @validator("every_days", pre=True)
    def _blank_is_once(cls, days: Any) -> Any:
        return None if days == "" else days


class Reviewed(Given):
    shown: datetime | None = Field(None, description="When the reviewed page was made. Default: now.")

    @validator("shown")
    def _has_offset(cls, shown: datetime | None) -> datetime | None:
        if shown and shown.utcoffset() is None:
            raise ValueError("should be a time with its offset")
        return shown


class AlertAddress(Given):
    address: StrictStr = Field(max_length=254, description="Empty for the operator's own.")


@router.post("/invitations", status_code=201)
def invite_client(desk: MyDesk, site: TheSite) -> MadeLink:
    """A one-time link, by which someone with an account chooses what to share."""
    secret = ShareInvitations(site.database).make(desk.clinician, desk.now)
    return MadeLink(link=f"{site.address.url}/share/{secret}")


@router.delete("/invitations/{invitation_id}", status_code=204)
def withdraw_invitation(invitation_id: Id, desk: MyDesk, site: TheSite) -> None:
    ShareInvitations(site.database).withdraw(desk.clinician, invitation_id)


@router.put("/alerts", status_code=204)
def set_alert_address(given: AlertAddress, desk: MyDesk, site: TheSite) -> None:
    address = given.address.strip()
    if address and not is_address(address):
        raise HTTPException(422, "Give one email address, such as name@example.org.")
    AlertBook(site.database).set_address(desk.clinician, address)


@router.post("/clients/{client_id}/safety/{event_id}", status_code=204)
def acknowledge(client_id: Id, event_id: Id, given: Acknowledged, desk: MyDesk) -> None:
    desk.acknowledge(client_id, event_id, given.seen, given.note)


@router.post("/clients/{client_id}/assignments", status_code=204)
def assign(client_id: Id, given: Assigned, desk: MyDesk) -> None:
    """Moodwell brings it up at the client's next visit."""
    desk.assign(client_id, given.module, given.every_days, " ".join(storable(given.message).split()))


@router.delete("/clients/{client_id}/assignments/{assignment_id}", status_code=204)
def withdraw_assignment(client_id: Id, assignment_id: Id, desk: MyDesk) -> None:
    desk.casework(client_id).withdraw(assignment_id, desk.now)


@router.post("/clients/{client_id}/notes", status_code=204)
def add_note(client_id: Id, given: Noted, desk: MyDesk) -> None:
    desk.casework(client_id).add_note(given.note, desk.now)


@router.delete("/clients/{client_id}/notes/{note_id}", status_code=204)
def delete_note(client_id: Id, note_id: Id, desk: MyDesk) -> None:
    desk.casework(client_id).delete_note(note_id)


@router.post("/clients/{client_id}/review", status_code=204)
def mark_reviewed(client_id: Id, given: Reviewed, desk: MyDesk) -> None:
    desk.mark_reviewed(client_id, given.shown)


@router.get("/clients/{client_id}/export", response_class=Response)
def export_client(
    client_id: Id,
    desk: MyDesk,
    site: TheSite,
    kind: Annotated[ExportFormat, Query(alias="format")] = ExportFormat.JSON,
    with_text: Annotated[bool, Query(description="Put shared words in FHIR too.")] = False,
) -> Response:
    """Only what the client shares at this moment."""
    case = desk.open(client_id, Action.EXPORT, kind.name)
    return export_file(case.archive, kind, site, with_text, f"moodwell-{client_id[:8]}-{desk.now.date()}")


@router.delete("/clients/{client_id}", status_code=204)
def release_client(client_id: Id, desk: MyDesk) -> None:
    desk.release(client_id)
