"""An admin manages who may come in, and sees nothing of what they write. Each route needs a sign-in."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path

from bot.accounts.model import Account, Link, Role
from bot.web.access import Admin
from bot.web.api.shapes import Given, Id, MadeLink
from bot.web.site import TheSite

router = APIRouter(prefix="/api/admin", tags=["admin"])


class WithRole(Given):
    role: Role


def _other_account(
    account_id: Annotated[int, Path(ge=1, le=2**31 - 1)], admin: Admin, site: TheSite
) -> Account:
    account = site.accounts.by_id(account_id)
    if account is None or account.in_study:
        raise HTTPException(404, "There is no such account.")
    if account.id == admin.id:
        raise HTTPException(409, "This is your own account. Use the Account page, or ask another admin.")
    return account


Other = Annotated[Account, Depends(_other_account)]


@router.get("/accounts")
def list_accounts(_admin: Admin, site: TheSite) -> list[Account]:
    return site.accounts.all()


@router.patch("/accounts/{account_id}", status_code=204)
def change_role(wanted: WithRole, account: Other, admin: Admin, site: TheSite) -> None:
    site.accounts.set_role(account, wanted.role, admin)


@router.post("/accounts/{account_id}/reset", status_code=201)
def reset_password(account: Other, admin: Admin, site: TheSite) -> MadeLink:
    """A one-time link that sets a new password. The person is shown who made it."""
    return MadeLink(link=site.address.link(site.links.reset(account, admin)))


@router.post("/accounts/{account_id}/sign-out", status_code=204)
def sign_out_everywhere(account: Other, admin: Admin, site: TheSite) -> None:
    site.accounts.sign_out_everywhere(account, admin)


@router.post("/invitations", status_code=201)
def invite(wanted: WithRole, admin: Admin, site: TheSite) -> MadeLink:
    return MadeLink(link=site.address.link(site.links.invite(wanted.role, admin)))


@router.get("/links")
def list_links(_admin: Admin, site: TheSite) -> list[Link]:
    """The invitations and resets that are still unused."""
    return site.links.waiting()


@router.delete("/links/{link_id}", status_code=204)
def withdraw_link(link_id: Id, _admin: Admin, site: TheSite) -> None:
    if not site.links.withdraw(link_id):
        raise HTTPException(404, "There is no such link.")
