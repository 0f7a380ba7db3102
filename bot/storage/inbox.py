"""The safety conversations that a clinician may read, their acknowledgements, and the emails still owed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import and_, delete, exists, func, insert, or_, select

from bot.accounts.model import Account
from bot.clinic.model import Action, Note, NotShared, Refused, Share
from bot.storage.clinic_tables import acknowledgements, alert_addresses, alerts_sent, shares
from bot.storage.database import Database
from bot.storage.history import SafetyEvent, event_of, said_of
from bot.storage.shares import LINKED, LIVE, SHARES, aware, log, share_of
from bot.storage.tables import in_utc, safety_events, safety_exchanges

events = safety_events
_exchanges, _acknowledged = safety_exchanges.alias("later"), acknowledgements.alias("earlier")


def _about_this(table: Any) -> Any:
    return and_(table.c.event_id == events.c.id, table.c.share_id == shares.c.id)


def _spoke_after(exchange_id: Any, *conditions: Any) -> Any:
    """A follow-up question that nobody has answered yet is no disclosure."""
    spoke = _exchanges.c.event_id == events.c.id, _exchanges.c.said.is_not(None)
    return exists().where(*spoke, *conditions, _exchanges.c.id > exchange_id).correlate(events, shares)


SHARED_EVENT = and_(events.c.person_id == shares.c.person_id, events.c.shared, events.c.at >= shares.c.since)
_step = func.coalesce(_exchanges.c.step, "")
# Only where it is on offer: at a direct question, the same words are an unclear answer.
_ONLY_LEAVING = and_(
    or_(_step == "safety.stay", _step.like("safety.listen%")),
    func.lower(func.trim(_exchanges.c.said)).in_(("carry on", "carry on.", "carry on!")),
)
# A conversation that goes on after it was acknowledged is unread again.
UNREAD = _spoke_after(
    select(func.coalesce(func.max(_acknowledged.c.through), 0))
    .where(_about_this(_acknowledged))
    .correlate(events, shares)
    .scalar_subquery(),
    ~_ONLY_LEAVING,
)
WITH_EVENTS = LINKED.join(events, SHARED_EVENT)


@dataclass(frozen=True)
class Disclosure:
    share: Share
    event: SafetyEvent
    unread: bool
    acknowledgements: Sequence[Note]


@dataclass(frozen=True)
class OwedAlert:
    address: str | None
    # The (event, share) pairs that one email covers.
    about: list[tuple[int, int]]


class Inbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_clinician(self, clinician: Account, acknowledged_since: datetime) -> list[Disclosure]:
        lately = exists().where(_about_this(_acknowledged), _acknowledged.c.at >= in_utc(acknowledged_since))
        return self._find(
            shares.c.clinician_id == clinician.id, or_(UNREAD, lately.correlate(events, shares))
        )

    def of_share(self, share: Share) -> list[Disclosure]:
        return self._find(shares.c.id == share.key, _spoke_after(0))

    def count_unread(self, share: Share) -> int:
        """Also while sharing is off, since turning it on would bring them back."""
        query = select(func.count(events.c.id)).select_from(WITH_EVENTS)
        with self._database.reading() as connection:
            return int(connection.scalar(query.where(shares.c.id == share.key, UNREAD)))

    def acknowledge(self, share: Share, event_uid: str, seen: int, note: str, now: datetime) -> None:
        """`seen` counts the exchanges that were read. Any that came later stay unread."""
        query = (
            select(safety_exchanges.c.id, safety_exchanges.c.event_id)
            .select_from(WITH_EVENTS.join(safety_exchanges))
            .where(LIVE, shares.c.id == share.key, events.c.uid == event_uid)
        )
        with self._database.writing() as connection:
            exchanges = connection.execute(query.order_by(safety_exchanges.c.id)).all()
            if not exchanges:
                raise NotShared
            if seen > len(exchanges):
                raise Refused("This conversation is not as long as that. Reload it and try again.")
            through, event_id = exchanges[seen - 1]
            pair = {"event_id": event_id, "share_id": share.key}
            connection.execute(
                insert(acknowledgements), pair | {"through": through, "at": in_utc(now), "note": note}
            )
            connection.execute(delete(alerts_sent).filter_by(**pair))
            log(connection, [share], Action.ACKNOWLEDGED, now)

    def _find(self, *conditions: Any) -> list[Disclosure]:
        """Oldest first."""

        def rows(*columns: Any, joined: Any = WITH_EVENTS) -> Any:
            return select(*columns).select_from(joined).where(LIVE, *conditions)

        found = rows(events, shares.c.id.label("share_id"), UNREAD.label("unread"))
        spoken = rows(safety_exchanges, joined=WITH_EVENTS.join(safety_exchanges))
        noted = rows(
            acknowledgements, joined=WITH_EVENTS.join(acknowledgements, _about_this(acknowledgements))
        )
        said, notes = defaultdict(list), defaultdict(list)
        with self._database.reading() as connection:
            for row in connection.execute(spoken.order_by(safety_exchanges.c.id)):
                said[row.event_id].append(said_of(row))
            for row in connection.execute(noted.order_by(acknowledgements.c.id)):
                notes[row.event_id].append(Note(str(row.id), aware(row.at), row.note))
            listed = connection.execute(found.order_by(events.c.at, events.c.id)).all()
            holders = SHARES.where(shares.c.id.in_({row.share_id for row in listed}))
            share = {row.id: share_of(row) for row in connection.execute(holders)}
        return [
            Disclosure(share[row.share_id], event_of(row, said[row.id]), bool(row.unread), notes[row.id])
            for row in listed
        ]


class AlertBook:
    """What is owed follows from the events themselves, so a crash or a restart loses no alert."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def owed(self) -> list[OwedAlert]:
        addressed = WITH_EVENTS.outerjoin(
            alert_addresses, alert_addresses.c.clinician_id == shares.c.clinician_id
        )
        query = select(shares.c.clinician_id, alert_addresses.c.address, events.c.id, shares.c.id)
        unsent = ~exists().where(_about_this(alerts_sent))
        owed: dict[int, OwedAlert] = {}
        with self._database.reading() as connection:
            rows = connection.execute(query.select_from(addressed).where(LIVE, unsent, UNREAD))
            for clinician_id, address, event_id, share_id in rows:
                owed.setdefault(clinician_id, OwedAlert(address, [])).about.append((event_id, share_id))
        return list(owed.values())

    def mark_sent(self, alert: OwedAlert) -> None:
        # Selected afresh: while the email was on its way, an event may have been deleted or acknowledged.
        pairs = select(events.c.id, shares.c.id).select_from(shares.join(events, SHARED_EVENT))
        unsent = pairs.where(UNREAD, ~exists().where(_about_this(alerts_sent)))
        with self._database.writing() as connection:
            for event_id, share_id in alert.about:
                pair = unsent.where(events.c.id == event_id, shares.c.id == share_id)
                connection.execute(insert(alerts_sent).from_select(["event_id", "share_id"], pair))

    def address_of(self, clinician: Account) -> str | None:
        with self._database.reading() as connection:
            return connection.scalar(select(alert_addresses.c.address).filter_by(clinician_id=clinician.id))

    def set_address(self, clinician: Account, address: str | None) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(alert_addresses).filter_by(clinician_id=clinician.id))
            if address:
                connection.execute(
                    insert(alert_addresses), {"clinician_id": clinician.id, "address": address}
                )
