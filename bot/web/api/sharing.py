"""A client's choices about each clinician. Each route needs a sign-in."""

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool, StrictStr

from bot.clinic.model import Action, Scope, Share
from bot.storage.share_invitations import ShareInvitations
from bot.storage.shares import Shares
from bot.web.access import InBrowser, Mine, Now
from bot.web.api.shapes import Given, Id
from bot.web.site import TheSite

router = APIRouter(prefix="/api/sharing", tags=["sharing"])


class Choice(Given):
    scores: StrictBool = False
    exercises: StrictBool = False
    words: StrictBool = False

    @property
    def changes(self) -> dict[Scope, bool]:
        return {scope: getattr(self, scope.value) for scope in Scope if scope.value in self.__fields_set__}


class Accepting(Choice):
    invitation: StrictStr = Field(description="The last part of the clinician's link.")


class Shared(BaseModel):
    id: str
    clinician: str
    scopes: list[Scope]


@router.get("")
def list_shares(visitor: InBrowser, site: TheSite) -> list[Shared]:
    return [_shared(share) for share in Shares(site.database).of_client(visitor.account)]


@router.post("", status_code=201)
def accept_invitation(given: Accepting, visitor: InBrowser, mine: Mine, site: TheSite, now: Now) -> Shared:
    """Also turns the sharing consent on. Safety conversations from now on are always shared."""
    invitations = ShareInvitations(site.database)
    # A dead link must not turn the consent on, and a refused consent must not use the link up.
    invitations.find(given.invitation, visitor.account, now)
    if not mine.history.profile.sharing:
        mine.set_consents({"sharing": True})
    scopes = {scope for scope, chosen in given.changes.items() if chosen}
    return _shared(invitations.accept(given.invitation, visitor.account, scopes, now))


@router.patch("/{share_id}", status_code=204)
def choose(share_id: Id, given: Choice, visitor: InBrowser, site: TheSite, now: Now) -> None:
    """A scope that is left out stays as it is, so that a stale page cannot turn one back on."""
    shares = Shares(site.database)
    shares.choose(shares.given_by(visitor.account, share_id), given.changes, now)


@router.delete("/{share_id}", status_code=204)
def stop_sharing(share_id: Id, visitor: InBrowser, site: TheSite, now: Now) -> None:
    shares = Shares(site.database)
    shares.end(shares.given_by(visitor.account, share_id), Action.REVOKED, now)


def _shared(share: Share) -> Shared:
    return Shared(id=share.id, clinician=share.clinician, scopes=sorted(share.scopes))
