"""Everything that a clinician reads or does. A view is in the client's log before it is returned."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.accounts.model import Account
from bot.clinic.consent import Sight, visible_entries, visible_records
from bot.clinic.model import Action, NotShared, Refused, Share
from bot.clinic.needs import Row, in_order
from bot.mood.practice import practice_modules
from bot.storage.archive import Archive
from bot.storage.caseload import Wanted, read_caseload
from bot.storage.casework import Casework
from bot.storage.database import Database
from bot.storage.history import History
from bot.storage.inbox import Disclosure, Inbox
from bot.storage.shares import Shares
from dialogue.script.library import Script

SPARKLINE_DAYS = 30
_MEASURES = ("phq9", "gad7")
_ACKNOWLEDGED_SHOWN_FOR = timedelta(days=2)


@dataclass(frozen=True)
class Case:
    """One client, as this clinician may see them."""

    share: Share
    sight: Sight
    archive: Archive
    disclosures: list[Disclosure]


class Desk:
    def __init__(
        self, database: Database, script: Script, clinician: Account, inference: bool, now: datetime
    ) -> None:
        self.clinician, self.now = clinician, now
        self._database, self._script, self._inference = database, script, inference
        self._shares, self._inbox = Shares(database), Inbox(database)
        self.measures = {name: each for name in _MEASURES if (each := script.questionnaires.get(name))}

    def caseload(self) -> list[Row]:
        # A day more, for clients whose calendar is behind this one.
        rated_since = self.now - timedelta(SPARKLINE_DAYS + 1)
        wanted = Wanted(self.measures, sorted(practice_modules(self._script)), rated_since, self.now)
        rows = in_order(read_caseload(self._database, self.clinician, wanted), self.measures, self.now)
        self._shares.log_view([row.share for row in rows], Action.CASELOAD, self.now)
        return rows

    def inbox(self) -> list[Disclosure]:
        found = self._inbox.of_clinician(self.clinician, self.now - _ACKNOWLEDGED_SHOWN_FOR)
        self._shares.log_view({each.share for each in found}, Action.SAFETY, self.now)
        return found

    def open(self, share_id: str, action: Action, detail: str = "", holding: str | None = None) -> Case:
        """Asking for an entry or record that the case is not `holding` shows nothing, so it is no view."""
        share = self._share(share_id)
        sight, stored = Sight.of(share.scopes, self._inference), History(self._database, share.client)
        entries = list(visible_entries(stored.mood(), sight))
        records = list(visible_records(stored.records(), sight, self._script))
        if holding and holding not in [each.id for each in entries] + [each.id for each in records]:
            raise NotShared
        disclosures = self._inbox.of_share(share)
        events = [each.event for each in disclosures]
        self._shares.log_view([share], action, self.now, detail)
        archive = Archive(entries, records, events, joined=stored.joined, name=stored.name)
        return Case(share, sight, archive, disclosures)

    def casework(self, share_id: str) -> Casework:
        return Casework(self._database, self._share(share_id))

    def acknowledge(self, share_id: str, event_id: str, seen: int, note: str) -> None:
        self._inbox.acknowledge(self._share(share_id), event_id, seen, note, self.now)

    def assign(self, share_id: str, module_id: str, every_days: int | None, message: str) -> None:
        casework, module = self.casework(share_id), self._script.modules.get(module_id)
        if module is None or not module.is_exercise:
            raise Refused(f"Choose one of: {', '.join(each.id for each in self._script.exercises)}.")
        if every_days and module_id not in self._script.questionnaires:
            raise Refused("Only a questionnaire can have an interval.")
        title = module.header.title + (f", every {every_days} days" if every_days else "")
        casework.assign(module_id, every_days, message, title, self.now)

    def mark_reviewed(self, share_id: str, shown: datetime | None) -> None:
        """What arrived after the page was `shown` has not been reviewed."""
        share = self._share(share_id)
        self._shares.mark_reviewed(share, max(share.since, min(shown or self.now, self.now)))

    def release(self, share_id: str) -> None:
        share = self._share(share_id)
        if any(each.unread for each in self._inbox.of_share(share)):
            raise Refused("This client has an unread safety conversation. Acknowledge it first.")
        self._shares.end(share, Action.RELEASED, self.now)

    def _share(self, share_id: str) -> Share:
        return self._shares.held_by(self.clinician, share_id)
