"""The schema of clinician review. All but the log and the addresses hang on a row of `shares`."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from bot.storage.tables import metadata, mood_entries, reference


def _rows(name: str, *parts: Any) -> Table:
    return Table(name, metadata, Column("id", Integer, primary_key=True), *parts)


def _uid() -> Column:
    return Column("uid", String(64), nullable=False, unique=True)


shares = _rows(
    "shares",
    _uid(),
    reference("person_id", "people"),
    reference("clinician_id", "people"),
    *(Column(scope, Boolean, nullable=False) for scope in ("scores", "exercises", "words")),
    Column("since", DateTime, nullable=False),
    # An ended link keeps its row for the sake of the clinician's own notes.
    Column("ended", DateTime),
    Column("reviewed", DateTime),
    UniqueConstraint("person_id", "clinician_id"),
    Index("ix_shares_clinician", "clinician_id"),
)

share_invitations = _rows(
    "share_invitations",
    _uid(),
    reference("clinician_id", "people"),
    Column("digest", String(64), nullable=False, unique=True),
    Column("expires", DateTime, nullable=False),
)

share_log = _rows(
    "share_log",
    reference("person_id", "people"),
    Column("at", DateTime, nullable=False),
    # A name and not a key, so that a clinician cannot empty the log by deleting their account.
    Column("clinician", Text, nullable=False),
    Column("action", String(16), nullable=False),
    Column("detail", Text),
    Index("ix_share_log_person", "person_id", "id"),
)

assignments = _rows(
    "assignments",
    _uid(),
    reference("share_id", "shares"),
    Column("module", Text, nullable=False),
    Column("made", DateTime, nullable=False),
    Column("every_days", Integer),
    Column("message", Text),
    UniqueConstraint("share_id", "module"),
)

clinician_notes = _rows(
    "clinician_notes",
    _uid(),
    reference("share_id", "shares"),
    Column("at", DateTime, nullable=False),
    Column("text", Text, nullable=False),
    Index("ix_clinician_notes_share", "share_id"),
)

acknowledgements = _rows(
    "acknowledgements",
    reference("share_id", "shares"),
    reference("event_id", "safety_events"),
    # The id of the last exchange that was on the clinician's screen.
    Column("through", Integer, nullable=False),
    Column("at", DateTime, nullable=False),
    Column("note", Text, nullable=False),
    Index("ix_acknowledgements_event", "event_id", "share_id"),
)

# An unread event with no row here is still owed its email.
alerts_sent = Table(
    "alerts_sent",
    metadata,
    reference("event_id", "safety_events", True),
    reference("share_id", "shares", True),
)

alert_addresses = Table(
    "alert_addresses",
    metadata,
    reference("clinician_id", "people", True),
    Column("address", Text, nullable=False),
)

# Holds all that the caseload's sparklines need, which spares a seek into the table for each rating.
Index(
    "ix_mood_entries_ratings",
    *(mood_entries.c[name] for name in ("person_id", "source", "at", "at_offset", "valence")),
)
