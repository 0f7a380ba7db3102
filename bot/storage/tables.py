"""The schema. Every time is kept in UTC, beside the offset that the person was living in."""

from datetime import datetime, timedelta, timezone
from functools import cache
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)


def reference(name: str, parent: str, primary_key: bool = False) -> Column:
    """Ties a row to one of `parent`, with which it is deleted."""
    key = ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return Column(name, key, nullable=False, primary_key=primary_key)


def _owner(primary_key: bool = False) -> Column:
    return reference("person_id", "people", primary_key)


def _moment(name: str) -> tuple[Column, Column]:
    return Column(name, DateTime, nullable=False), Column(f"{name}_offset", Integer, nullable=False)


def _owned_rows(name: str, *parts: Any) -> Table:
    """`uid` names a row wherever it travels, so that writing or importing it twice adds nothing."""
    identity = (Column("id", Integer, primary_key=True), _owner(), Column("uid", String(64), nullable=False))
    return Table(name, metadata, *identity, *parts, UniqueConstraint("person_id", "uid"))


people = Table(
    "people",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    *_moment("joined"),
    Column("adult", Boolean),
    Column("country", Text),
    *(Column(name, Boolean, nullable=False) for name in ("storage", "sharing", "research", "onboarded")),
)

consent_changes = Table(
    "consent_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner(),
    *_moment("at"),
    Column("consent", String(16), nullable=False),
    Column("given", Boolean, nullable=False),
    Column("script_version", String(16), nullable=False),
    Index("ix_consent_changes_person", "person_id"),
)

conversations = Table(
    "conversations",
    metadata,
    _owner(primary_key=True),
    # Raised by every turn. A turn commits only on the version that it started from.
    Column("version", Integer, nullable=False),
    Column("state", JSON, nullable=False),
    Column("used_lines", JSON, nullable=False),
    # The ids of the latest messages, so that one sent twice is taken once.
    Column("receipts", JSON, nullable=False),
    # What only the person's own sign-in can open, and when it was left.
    Column("sealed", Text),
    Column("sealed_at", DateTime),
    # When the minute of the rate limit began, and the messages taken in it.
    Column("pace", JSON(none_as_null=True)),
)

mood_entries = _owned_rows(
    "mood_entries",
    *_moment("at"),
    Column("source", String(16), nullable=False),
    Column("step", Text, nullable=False),
    Column("text", Text),
    # What counts towards the trend: the self-rating, the correction, or a reading that is not unsure.
    *(Column(name, Float) for name in ("valence", "arousal", "dominance")),
    Column("reading", JSON(none_as_null=True)),
    Column("correction", JSON(none_as_null=True)),
    Column("activities", JSON(none_as_null=True)),
    # The reading of the message by itself, where `reading` took the turns before it into account.
    Column("reading_alone", JSON(none_as_null=True)),
    # An entry's uid and a span of its text. No words are copied, so deleting that entry deletes them.
    Column("cause", JSON(none_as_null=True)),
    Index("ix_mood_entries_person_at", "person_id", "at"),
)

records = _owned_rows(
    "records",
    Column("module", Text, nullable=False),
    Column("script_version", String(16), nullable=False),
    *_moment("started"),
    *_moment("updated"),
    Column("finished", Boolean, nullable=False),
    Column("answers", JSON, nullable=False),
    Index("ix_records_person_module_updated", "person_id", "module", "updated"),
)

safety_events = _owned_rows(
    "safety_events",
    *_moment("at"),
    Column("concern", String(32), nullable=False),
    Column("cause", String(32), nullable=False),
    Column("answers", JSON, nullable=False),
    # Whether the person had agreed to share with a clinician at the time.
    Column("shared", Boolean, nullable=False),
)

safety_exchanges = Table(
    "safety_exchanges",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("event_id", ForeignKey("safety_events.id", ondelete="CASCADE"), nullable=False),
    *_moment("at"),
    Column("step", Text),
    Column("said", Text),
    Column("shown", JSON, nullable=False),
    Index("ix_safety_exchanges_event", "event_id"),
)

referral_counts = Table(
    "referral_counts",
    metadata,
    # The first of the month: a day could point to a person.
    Column("month", Date, primary_key=True),
    Column("referrals", Integer, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    _owner(primary_key=True),
    Column("role", String(16), nullable=False),
    Column("password_hash", Text, nullable=False),
)

# Browser sign-ins and personal tokens. Here and in `links`, only a digest of the secret is kept.
credentials = _owned_rows(
    "credentials",
    Column("digest", String(64), nullable=False, unique=True),
    Column("kind", String(16), nullable=False),
    Column("label", Text, nullable=False),
    *(Column(name, DateTime, nullable=False) for name in ("made", "used", "expires")),
)

links = Table(
    "links",
    metadata,
    Column("uid", String(64), primary_key=True),
    Column("digest", String(64), nullable=False, unique=True),
    Column("purpose", String(16), nullable=False),
    Column("role", String(16), nullable=False),
    # The history that the link opens. Without one, it can only begin a new history.
    Column("person_id", ForeignKey("people.id", ondelete="CASCADE")),
    Column("maker_id", ForeignKey("people.id", ondelete="CASCADE")),
    Column("expires", DateTime, nullable=False),
)

account_events = Table(
    "account_events",
    metadata,
    Column("id", Integer, primary_key=True),
    _owner(),
    Column("at", DateTime, nullable=False),
    Column("kind", String(32), nullable=False),
    # The admin's name, or null for the person themselves and for the command line.
    Column("actor", Text),
    Index("ix_account_events_person", "person_id"),
)

# Recent tries of passwords and links, each under a digest of the name, address or link that was tried.
tries = Table(
    "tries",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("uid", String(64), primary_key=True),
    Column("at", DateTime, nullable=False),
    Index("ix_tries_at", "at"),
)

# Work that one worker at a time may do.
leases = Table(
    "leases",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("holder", String(64), nullable=False),
    Column("renewed", DateTime, nullable=False),
)

# One row, once a retention period has been set.
retention = Table(
    "retention",
    metadata,
    Column("days", Integer, primary_key=True, autoincrement=False),
    *(Column(name, DateTime, nullable=False) for name in ("begins", "checked")),
)


def in_utc(moment: datetime) -> datetime:
    return moment.astimezone(timezone.utc).replace(tzinfo=None)


def moment_columns(name: str, moment: datetime) -> dict[str, Any]:
    offset = moment.utcoffset()
    assert offset is not None
    return {name: in_utc(moment), f"{name}_offset": offset // timedelta(minutes=1)}


def moment_of(row: Any, name: str) -> datetime:
    return local_time(getattr(row, name), getattr(row, f"{name}_offset"))


def local_time(utc: datetime, offset_minutes: int) -> datetime:
    zone = _zone(offset_minutes)
    return zone.fromutc(utc.replace(tzinfo=zone))


@cache
def _zone(offset_minutes: int) -> timezone:
    return timezone(timedelta(minutes=offset_minutes))
