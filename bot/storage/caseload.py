"""A clinician's whole caseload, in a fixed number of queries that each seek by index.

Every query is limited by the scopes, so that what a client holds back is never read at all.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import case, func, select, union
from sqlalchemy.engine import Connection

from bot.accounts.model import Account
from bot.clinic.model import Share
from bot.mood.points import Source
from bot.mood.progress import Total
from bot.storage.clinic_tables import shares
from bot.storage.database import Database
from bot.storage.inbox import UNREAD, WITH_EVENTS, events
from bot.storage.shares import LINKED, LIVE, SHARES, aware, share_of
from bot.storage.tables import in_utc, moment_of, mood_entries, records
from dialogue.questionnaires.definition import RESULT


@dataclass(frozen=True)
class Glance:
    share: Share
    unread: int
    last_active: datetime | None
    # By questionnaire, oldest first: the two totals around the start of the link, and the latest two.
    totals: Mapping[str, Sequence[Total]] = field(default_factory=dict)
    ratings: Mapping[date, Sequence[float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Wanted:
    questionnaires: Collection[str]
    exercises: Collection[str]
    rated_since: datetime
    now: datetime


def read_caseload(database: Database, clinician: Account, wanted: Wanted) -> list[Glance]:
    own = LIVE, shares.c.clinician_id == clinician.id
    counted = select(shares.c.id, func.count(events.c.id)).select_from(WITH_EVENTS).where(*own, UNREAD)
    with database.reading() as connection:
        rows = connection.execute(SHARES.add_columns(*_last_active(wanted)).where(*own)).all()
        unread = dict(connection.execute(counted.group_by(shares.c.id)).all())
        totals = {name: _totals(connection, own, name) for name in wanted.questionnaires}
        ratings = _ratings(connection, own, wanted)
    glances = []
    for row in rows:
        scored = {name: by_person[row.person_id] for name, by_person in totals.items()}
        times = [aware(at) for at in (row.rated, row.wrote, row.practised) if at]
        times += [total.at for each in scored.values() for total in each if total.at <= wanted.now]
        last = max(times, default=None)
        glances.append(Glance(share_of(row), unread.get(row.id, 0), last, scored, ratings[row.person_id]))
    return glances


def _last_active(wanted: Wanted) -> list[Any]:
    def latest(name: str, scope: Any, time: Any, condition: Any) -> Any:
        own = time.table.c.person_id == shares.c.person_id
        query = select(func.max(time)).where(own, time <= in_utc(wanted.now), condition)
        return case((scope, query.correlate(shares).scalar_subquery())).label(name)

    return [
        latest(
            "rated", shares.c.scores, mood_entries.c.at, mood_entries.c.source == Source.SELF_RATING.value
        ),
        latest("wrote", shares.c.words, mood_entries.c.at, mood_entries.c.text.is_not(None)),
        latest("practised", shares.c.exercises, records.c.updated, records.c.module.in_(wanted.exercises)),
    ]


def _total_in(table: Any) -> Any:
    return table.c.answers[(RESULT, "total")].as_integer()


def _totals(connection: Connection, own: tuple[Any, ...], module: str) -> dict[int, list[Total]]:
    each = records.alias("sitting")
    scored = select(each.c.id).where(
        each.c.person_id == shares.c.person_id, each.c.module == module, _total_in(each).is_not(None)
    )
    newest = scored.order_by(each.c.updated.desc(), each.c.id.desc())
    picks = (
        newest,
        newest.offset(1),
        newest.where(each.c.updated < shares.c.since),
        scored.where(each.c.updated >= shares.c.since).order_by(each.c.updated, each.c.id),
    )
    chosen = [
        select(pick.limit(1).correlate(shares).scalar_subquery())
        .select_from(LINKED)
        .where(*own, shares.c.scores)
        for pick in picks
    ]
    query = select(
        records.c.person_id, records.c.updated, records.c.updated_offset, _total_in(records).label("total")
    )
    totals = defaultdict(list)
    for row in connection.execute(
        query.where(records.c.id.in_(union(*chosen))).order_by(records.c.updated, records.c.id)
    ):
        totals[row.person_id].append(Total(moment_of(row, "updated"), row.total))
    return totals


def _ratings(
    connection: Connection, own: tuple[Any, ...], wanted: Wanted
) -> dict[int, dict[date, list[float]]]:
    entries = mood_entries.c
    query = select(entries.person_id, entries.at, entries.at_offset, entries.valence).where(
        entries.person_id.in_(select(shares.c.person_id).select_from(LINKED).where(*own, shares.c.scores)),
        entries.at.between(in_utc(wanted.rated_since), in_utc(wanted.now)),
        entries.source == Source.SELF_RATING.value,
        entries.valence.is_not(None),
    )
    ratings: dict[int, dict[date, list[float]]] = defaultdict(lambda: defaultdict(list))
    ahead = cache(lambda minutes: timedelta(minutes=minutes))
    for person_id, at, offset, valence in connection.execute(query).all():
        ratings[person_id][(at + ahead(offset)).date()].append(valence)
    return ratings
