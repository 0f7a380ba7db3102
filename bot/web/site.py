"""The parts that every request is served from."""

from collections import Counter
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from bot.accounts.door import Door
from bot.accounts.throttle import Throttle
from bot.companion import Companion
from bot.settings import Settings
from bot.storage.accounts import Accounts
from bot.storage.conversations import Conversations
from bot.storage.credentials import Credentials
from bot.storage.database import Database
from bot.storage.links import Links
from bot.storage.participants import Participants
from bot.storage.studies import Studies
from bot.storage.tries import Tries
from bot.study.conduct import Conduct
from bot.study.enrolment import Enrolment
from bot.turn.admission import Admission
from bot.voice.equipment import Equipment
from bot.web.address import Address
from bot.web.metrics import Metrics


class Site:
    def __init__(
        self,
        companion: Companion,
        database: Database,
        address: Address,
        settings: Settings,
        demo: bool = False,
        metrics: Metrics | None = None,
    ) -> None:
        self.settings, self.demo, self.metrics = settings, demo, metrics or Metrics()
        self.companion, self.database, self.address = companion, database, address
        self.script = companion.script
        self.accounts, self.links, self.credentials = (
            Accounts(database),
            Links(database),
            Credentials(database),
        )
        self.conversations = Conversations(database, companion.script.version)
        self.door = Door(self.accounts, self.links, Tries(database))
        self.studies, self.participants = Studies(database), Participants(database)
        self.conduct = Conduct(self.studies, companion)
        self.enrolment = Enrolment(self.conduct, self.participants, companion)
        companion.on_voice_failure.append(self.participants.voice_failed)
        # `effort`, `admission` and `calls` guard one worker's processor and memory, so each has its own.
        self.effort = Throttle(seconds=60)
        self.admission = Admission()
        self.speech = Equipment(settings)
        # The open voice sockets, by account.
        self.calls: Counter[int] = Counter()

    @property
    def cookie(self) -> str:
        # Cookies ignore ports, so a demo would otherwise sign people out of the real thing.
        if self.demo:
            return "moodwell-demo"
        return "__Host-moodwell" if self.address.secure else "moodwell"


def site_of(connection: HTTPConnection) -> Site:
    return connection.app.state.site


async def _the_site(connection: HTTPConnection) -> Site:
    """FastAPI would send a plain function to another thread."""
    return site_of(connection)


TheSite = Annotated[Site, Depends(_the_site)]
