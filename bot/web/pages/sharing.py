"""The client's side: an invitation, what each clinician sees, and the log of their looking."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from bot.storage.inbox import Inbox
from bot.storage.share_invitations import ShareInvitations
from bot.storage.shares import Shares
from bot.web.access import InBrowser, Mine, Now, browser_visitor
from bot.web.rendering import page, state_of
from bot.web.site import TheSite

router = APIRouter()

_LOG_PAGE = 50


@router.get("/data/sharing")
def sharing_page(
    request: Request,
    visitor: InBrowser,
    mine: Mine,
    site: TheSite,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    shares = Shares(site.database)
    log = shares.log_of(visitor.account, skip, _LOG_PAGE + 1)
    own = shares.of_client(visitor.account)
    return page(
        request,
        "sharing/sharing.html",
        profile=mine.history.profile,
        shares=own,
        unread={share.id: Inbox(site.database).count_unread(share) for share in own},
        inference=site.settings.clinicians_see_inference,
        log=log[:_LOG_PAGE],
        newer=max(0, skip - _LOG_PAGE) if skip else None,
        older=skip + _LOG_PAGE if len(log) > _LOG_PAGE else None,
    )


@router.get("/share/{invitation}")
def invitation_page(invitation: str, request: Request, site: TheSite, now: Now) -> Response:
    """Someone who is not signed in is asked to, and told nothing of who invites them."""
    visitor = request.state.visitor = browser_visitor(request)
    found = ShareInvitations(site.database).find(invitation, visitor.account if visitor else None, now)
    if visitor is None:
        return page(request, "sharing/sign_in.html")
    others = Shares(site.database).of_client(visitor.account)
    return page(
        request,
        "sharing/invitation.html",
        invitation=found,
        secret=invitation,
        profile=state_of(request).profile,
        others=[share.clinician for share in others if share.clinician != found.clinician],
        inference=site.settings.clinicians_see_inference,
    )
