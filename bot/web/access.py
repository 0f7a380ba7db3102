"""Who is asking. A route's own parameters say who may: `Me`, `InBrowser` or `Admin`."""

import hmac
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from typing import Annotated

from fastapi import Depends, Header, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from bot.accounts.model import BROWSER_LIFE, Account, Credential, Kind, Role
from bot.companion import Companion
from bot.own_data import OwnData
from bot.turn.sealing import key_from
from bot.web.site import TheSite, site_of

WEBHOOK = "/webhooks/rest/webhook"
READING_METHODS = ("GET", "HEAD", "OPTIONS")
_BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "Mac": "a Mac",
    "Windows": "Windows",
    "Linux": "Linux",
}

_bearer = HTTPBearer(
    auto_error=False, scheme_name="token", description="A personal token, from the Account page."
)
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


@dataclass(frozen=True)
class Visitor:
    account: Account
    credential: Credential
    # What a page must send back with each change, to show that it is one of ours.
    csrf: str
    # Made from the secret that they sent, and so known to no worker until they ask it something.
    key: bytes = field(repr=False)


def browser_visitor(request: Request) -> Visitor | None:
    site = site_of(request)
    secret = request.cookies.get(site.cookie)
    found = site.credentials.holder(secret, Kind.BROWSER) if secret else None
    return Visitor(*found, csrf_token(secret), key_from(secret)) if secret and found else None


def claimed_key(request: Request) -> bytes | None:
    """Tells senders apart before the database has been asked who they are."""
    token = request.headers.get("authorization", "").partition(" ")[2] or request.query_params.get("token")
    secret = token or request.cookies.get(site_of(request).cookie)
    return key_from(secret) if secret else None


def signed_in(request: Request, site: TheSite, bearer: Bearer) -> Visitor:
    # Rasa's clients put their token in the address.
    token = (
        bearer.credentials
        if bearer
        else request.scope["path"] == WEBHOOK and request.query_params.get("token")
    )
    if token:
        found = site.credentials.holder(token, Kind.TOKEN)
        visitor = Visitor(*found, csrf="", key=key_from(token)) if found else None
    else:
        visitor = browser_visitor(request)
    if visitor is None:
        reason = "That token is not valid, or has expired." if token else "Please sign in."
        raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})
    request.state.visitor = visitor
    sent = request.headers.get("x-csrf-token", "").encode()
    if (
        not token
        and request.method not in READING_METHODS
        and not hmac.compare_digest(sent, visitor.csrf.encode())
    ):
        raise HTTPException(403, "This page is out of date. Reload it and try again.")
    return visitor


Me = Annotated[Visitor, Depends(signed_in)]


def in_browser(visitor: Me) -> Visitor:
    if visitor.credential.kind is not Kind.BROWSER:
        raise HTTPException(403, "A token cannot do this. Sign in with your password.")
    return visitor


InBrowser = Annotated[Visitor, Depends(in_browser)]


def admin(visitor: InBrowser) -> Account:
    if visitor.account.role is not Role.ADMIN:
        raise HTTPException(403, "Only an admin can do this.")
    return visitor.account


Admin = Annotated[Account, Depends(admin)]


async def local_now(
    offset: Annotated[
        int | None,
        Header(
            alias="X-UTC-Offset",
            ge=-720,
            le=840,
            description="The person's minutes ahead of UTC. Default: the server's.",
        ),
    ] = None,
) -> datetime:
    return datetime.now().astimezone(None if offset is None else timezone(timedelta(minutes=offset)))


Now = Annotated[datetime, Depends(local_now)]


async def my_companion(visitor: Me, site: TheSite) -> Companion:
    return site.companion.under(visitor.key)


MyCompanion = Annotated[Companion, Depends(my_companion)]


def own_data(visitor: Me, companion: MyCompanion, site: TheSite, now: Now) -> OwnData:
    return OwnData(companion, site.database, visitor.account, now)


Mine = Annotated[OwnData, Depends(own_data)]


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def start_sign_in(request: Request, response: Response, account: Account) -> str:
    """Returns the CSRF token."""
    site, agent = site_of(request), request.headers.get("user-agent", "")
    if earlier := browser_visitor(request):
        site.credentials.revoke(earlier.account, earlier.credential.id)
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), "A browser")
    system = next((f" on {name}" for mark, name in _SYSTEMS.items() if mark in agent), "")
    secret, _ = site.credentials.issue(account, Kind.BROWSER, browser + system, BROWSER_LIFE)
    seconds = int(BROWSER_LIFE.total_seconds())
    response.set_cookie(
        site.cookie, secret, seconds, secure=site.address.secure, httponly=True, samesite="lax"
    )
    return csrf_token(secret)


def end_sign_in(request: Request, response: Response) -> None:
    site = site_of(request)
    response.delete_cookie(site.cookie, secure=site.address.secure, httponly=True)
    response.headers["Clear-Site-Data"] = '"storage"'


def csrf_token(secret: str) -> str:
    return hmac.new(secret.encode(), b"csrf", "sha256").hexdigest()
