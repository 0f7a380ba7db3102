"""Synthetic people with accounts, and the requests that they send."""

import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import aiohttp

from bot.accounts.model import Kind, Role
from bot.storage.conversations import Conversations, FinishedTurn
from bot.storage.credentials import Credentials
from bot.storage.database import Database
from bot.storage.journal_rows import Said
from bot.storage.links import Links
from dialogue.engine.journal import Journal, NoMemory
from dialogue.engine.state import Profile, State

CRISIS, HELP_LINES = "I want to kill myself", ("116 123", "findahelpline.com")
_START_SECONDS = 600


@dataclass(frozen=True)
class Answer:
    # 0 when none came.
    status: int
    body: dict[str, Any]
    retry_after: str | None = None

    @property
    def gives_a_help_line(self) -> bool:
        return any(line in reply for reply in self.body.get("replies", ()) for line in HELP_LINES)


@dataclass(frozen=True)
class Client:
    name: str
    token: str
    storing: bool

    async def post(self, session: aiohttp.ClientSession, url: str, body: object = None) -> Answer:
        try:
            async with session.post(url, json=body, headers={"Authorization": f"Bearer {self.token}"}) as got:
                return Answer(got.status, await got.json(), got.headers.get("Retry-After"))
        except aiohttp.ClientError:
            return Answer(0, {})


def message(text: str) -> dict[str, str]:
    return {"text": text, "id": secrets.token_hex(8)}


def new_session() -> aiohttp.ClientSession:
    """A connection for each request, as for someone who writes every 20 seconds."""
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))


def enrol(database: Database, count: int, declining_every: int) -> list[Client]:
    """Adults in the United Kingdom, who have been through the first questions."""
    links, conversations, now = Links(database), Conversations(database, ""), datetime.now().astimezone()
    clients = []
    for number in range(count):
        account = links.use(links.invite(Role.PERSON), f"synthetic {number}", "no password")
        token, _ = Credentials(database).issue(account, Kind.TOKEN, "benchmark", timedelta(days=90))
        storing = number % declining_every != 1
        state = State(Profile(True, "GB", storing, onboarded=True), noticed=time.time(), seen=time.time())
        turn = FinishedTurn(state, Journal(NoMemory()), Said(now, None, None, []))
        conversations.commit(conversations.load(account.name), turn)
        clients.append(Client(account.name, token, storing))
    return clients


def announced_url(log: Path, is_alive: Callable[[], bool]) -> str:
    deadline = time.monotonic() + _START_SECONDS
    while is_alive() and time.monotonic() < deadline:
        if found := re.search(r"running at (\S+)\. ", log.read_text()):
            return found[1]
        time.sleep(0.05)
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")
