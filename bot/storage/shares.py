"""Who shares what with whom, and the log that each client can read."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timezone
from typing import Any

from sqlalchemy import and_, delete, insert, select, update
from sqlalchemy.engine import Connection

from bot.accounts.model import Account, Role
from bot.clinic.model import Action, Logged, NotShared, Scope, Share
from bot.storage.clinic_tables import assignments, share_log, shares
from bot.storage.database import Database
from bot.storage.tables import accounts, in_utc, people
from dialogue.engine.state import new_id

clients, clinicians = people.alias("clients"), people.alias("clinicians")
LINKED = (
    shares.join(clients, clients.c.id == shares.c.person_id)
    .join(clinicians, clinicians.c.id == shares.c.clinician_id)
    .join(accounts, accounts.c.person_id == shares.c.clinician_id)
)
# Every read on a clinician's behalf goes through this condition, so a change of consent works at once.
LIVE = and_(shares.c.ended.is_(None), clients.c.sharing, accounts.c.role == Role.CLINICIAN.value)
SHARES = (
    select(shares, clients.c.name.label("client"), clinicians.c.name.label("clinician"))
    .select_from(LINKED)
    .order_by(shares.c.id)
)


class Shares:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_client(self, client: Account) -> list[Share]:
        """Also those that are paused, because sharing is off or the other has lost their role."""
        return self._find(shares.c.person_id == client.id, shares.c.ended.is_(None))

    def given_by(self, client: Account, uid: str) -> Share:
        return _only([share for share in self.of_client(client) if share.id == uid])

    def held_by(self, clinician: Account, uid: str) -> Share:
        return _only(self._find(LIVE, shares.c.clinician_id == clinician.id, shares.c.uid == uid))

    def choose(self, share: Share, changes: Mapping[Scope, bool], now: datetime) -> None:
        if changes:
            with self._database.writing() as connection:
                _change(connection, share, {scope.value: given for scope, given in changes.items()})
                _log_choice(connection, now, shares.c.id == share.key)

    def end(self, share: Share, action: Action, now: datetime) -> None:
        with self._database.writing() as connection:
            _change(connection, share, {"ended": in_utc(now)})
            connection.execute(delete(assignments).where(assignments.c.share_id == share.key))
            log(connection, [share], action, now)

    def mark_reviewed(self, share: Share, at: datetime) -> None:
        with self._database.writing() as connection:
            _change(connection, share, {"reviewed": in_utc(at)})

    def log_view(self, viewed: Iterable[Share], action: Action, now: datetime, detail: str = "") -> None:
        viewed = list(viewed)
        # It only adds rows, so one client's lock will do, and nobody else's turn waits for a page.
        with self._database.writing(viewed[0].client_id if viewed else None) as connection:
            log(connection, viewed, action, now, detail)

    def log_of(self, client: Account, skip: int, limit: int) -> list[Logged]:
        with self._database.reading() as connection:
            return read_log(connection, client.id, skip, limit)

    def _find(self, *conditions: Any) -> list[Share]:
        with self._database.reading() as connection:
            return [share_of(row) for row in connection.execute(SHARES.where(*conditions))]


def begin_share(
    connection: Connection, client_id: int, clinician_id: int, scopes: Collection[Scope], now: datetime
) -> Share:
    pair = shares.c.person_id == client_id, shares.c.clinician_id == clinician_id
    earlier = connection.execute(select(shares).where(*pair)).first()
    row: dict[str, Any] = {scope.value: scope in scopes for scope in Scope}
    if earlier is None or earlier.ended:
        row |= {"since": in_utc(now), "ended": None, "reviewed": None}
    if earlier is None:
        who = {"uid": new_id(), "person_id": client_id, "clinician_id": clinician_id}
        connection.execute(insert(shares), row | who)
    else:
        connection.execute(update(shares).where(*pair), row)
    return _log_choice(connection, now, *pair)


def log(
    connection: Connection, about: Iterable[Share], action: Action, now: datetime, detail: str = ""
) -> None:
    what = {"at": in_utc(now), "action": action.value, "detail": detail or None}
    if rows := [{"person_id": share.client_id, "clinician": share.clinician, **what} for share in about]:
        connection.execute(insert(share_log), rows)


def read_log(connection: Connection, client_id: int, skip: int = 0, limit: int | None = None) -> list[Logged]:
    """Newest first."""
    query = select(share_log).where(share_log.c.person_id == client_id).order_by(share_log.c.id.desc())
    return [
        Logged(aware(row.at), row.clinician, Action(row.action), row.detail)
        for row in connection.execute(query.offset(skip).limit(limit))
    ]


def share_of(row: Any) -> Share:
    scopes = frozenset(scope for scope in Scope if getattr(row, scope.value))
    times = aware(row.since), row.reviewed and aware(row.reviewed)
    return Share(row.id, row.uid, row.person_id, row.client, row.clinician, scopes, *times)


def aware(stored: datetime) -> datetime:
    return stored.replace(tzinfo=timezone.utc)


def _only(found: list[Share]) -> Share:
    if not found:
        raise NotShared
    return found[0]


def _change(connection: Connection, share: Share, row: dict[str, Any]) -> None:
    connection.execute(update(shares).where(shares.c.id == share.key), row)


def _log_choice(connection: Connection, now: datetime, *which: Any) -> Share:
    share = share_of(connection.execute(SHARES.where(*which)).one())
    chosen = ", ".join([*(scope.value for scope in Scope if scope in share.scopes), "safety conversations"])
    log(connection, [share], Action.CHOSE, now, chosen)
    return share
