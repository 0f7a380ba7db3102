"""Signing in, passwords and personal tokens."""

from datetime import datetime, timedelta

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field, StrictStr

from bot.accounts.model import Account, Credential, Kind, Role
from bot.names import tidy_name
from bot.web.access import InBrowser, Me, Mine, client_address, end_sign_in, start_sign_in
from bot.web.api.shapes import Given, Id
from bot.web.site import TheSite

router = APIRouter(prefix="/api", tags=["account"])

_HOMES = {Role.CLINICIAN: "/clinic"}


class Password(Given):
    password: StrictStr


class SignIn(Password):
    name: StrictStr


class Joining(Password):
    link: StrictStr = Field(description="The last part of a one-time link.")
    name: StrictStr = Field("", description="Ignored when the link already says whose it is.")


class NewPassword(Password):
    new_password: StrictStr


class TokenWish(Given):
    label: StrictStr
    days: int = Field(90, ge=1, le=365)


class Who(BaseModel):
    name: str
    role: Role


class SignedIn(Who):
    csrf: str = Field(description="With the cookie, send this as X-CSRF-Token on every change.")
    home: str | None = Field(None, description="The page to go to, where that is not the chat.")


class Token(BaseModel):
    id: str
    token: str = Field(description="Shown only now.")
    expires: datetime


@router.post("/sign-in")
def sign_in(given: SignIn, site: TheSite, request: Request, response: Response) -> SignedIn:
    return _let_in(site.door.check(given.name, given.password, client_address(request)), request, response)


@router.post("/join")
def follow_link(given: Joining, site: TheSite, request: Request, response: Response) -> SignedIn:
    """Create an account or set a new password, from a one-time link, and sign in."""
    return _let_in(site.door.follow_link(given.link, given.name, given.password), request, response)


@router.post("/sign-out", status_code=204)
def sign_out(visitor: InBrowser, site: TheSite, request: Request, response: Response) -> None:
    site.credentials.revoke(visitor.account, visitor.credential.id)
    end_sign_in(request, response)


@router.get("/account")
def who_am_i(visitor: Me) -> Who:
    return Who(name=visitor.account.name, role=visitor.account.role)


@router.post("/account/password")
def change_password(
    given: NewPassword, visitor: InBrowser, site: TheSite, request: Request, response: Response
) -> SignedIn:
    """Needs a sign-in. Ends every other sign-in, and every token."""
    site.door.change_password(visitor.account, given.password, given.new_password, client_address(request))
    return _let_in(visitor.account, request, response)


@router.post("/account/deletion", status_code=204)
def delete_account(
    given: Password, visitor: InBrowser, mine: Mine, site: TheSite, request: Request, response: Response
) -> None:
    """Needs a sign-in. Deletes the account, its name and all its data."""
    site.door.check(visitor.account.name, given.password, client_address(request))
    # This also drops what the process holds of the conversation.
    mine.erase()
    site.accounts.remove(visitor.account)
    end_sign_in(request, response)


@router.get("/account/credentials")
def list_credentials(visitor: InBrowser, site: TheSite) -> list[Credential]:
    """Needs a sign-in. The sign-ins and tokens that work now."""
    return site.credentials.of(visitor.account)


@router.delete("/account/credentials/{credential_id}", status_code=204)
def revoke(credential_id: Id, visitor: InBrowser, site: TheSite) -> None:
    """Needs a sign-in."""
    if not site.credentials.revoke(visitor.account, credential_id):
        raise HTTPException(404, "You have no such sign-in or token.")


@router.post("/account/tokens", status_code=201)
def make_token(wish: TokenWish, visitor: InBrowser, site: TheSite) -> Token:
    """Needs a sign-in."""
    secret, made = site.credentials.issue(
        visitor.account, Kind.TOKEN, tidy_name(wish.label), timedelta(wish.days)
    )
    return Token(id=made.id, token=secret, expires=made.expires)


def _let_in(account: Account, request: Request, response: Response) -> SignedIn:
    csrf, home = start_sign_in(request, response, account), _HOMES.get(account.role)
    return SignedIn(name=account.name, role=account.role, csrf=csrf, home=home)
