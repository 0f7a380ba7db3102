"""The schema of studies. No table here holds anything that a participant wrote."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from bot.storage.tables import metadata, reference

studies = Table(
    "studies",
    metadata,
    Column("id", Integer, primary_key=True),
    *(Column(name, String(64), nullable=False, unique=True) for name in ("uid", "link", "rehearsal_link")),
    Column("owner_id", ForeignKey("people.id", ondelete="SET NULL")),
    Column("status", String(16), nullable=False),
    # The number of its latest version.
    Column("version", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("allocation_table", JSON(none_as_null=True)),
)

study_versions = Table(
    "study_versions",
    metadata,
    reference("study_id", "studies", primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", DateTime, nullable=False),
    Column("text", Text, nullable=False),
    Column("parts", JSON, nullable=False),
    Column("reason", Text, nullable=False),
)

study_codes = Table(
    "study_codes",
    metadata,
    reference("study_id", "studies", primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("digest", String(64), nullable=False, unique=True),
    Column("used", Boolean, nullable=False),
)

# A row outlives its person, emptied, so that the allocation stays used and CONSORT's counts stay true.
study_participants = Table(
    "study_participants",
    metadata,
    Column("id", Integer, primary_key=True),
    reference("study_id", "studies"),
    Column("person_id", ForeignKey("people.id", ondelete="SET NULL"), unique=True),
    Column("record_id", String(16), nullable=False),
    Column("version", Integer, nullable=False),
    *(Column(name, Boolean, nullable=False) for name in ("rehearsal", "inference", "free_text")),
    Column("consent_version", String(16)),
    Column("code_number", Integer),
    *(Column(name, String(64), unique=True) for name in ("return_digest", "panel_digest")),
    Column("levels", JSON, nullable=False),
    Column("stratum", String(16)),
    Column("position", Integer),
    Column("arm", String(24)),
    Column("randomised", DateTime),
    Column("completion_code", String(64)),
    Column("ended", String(16)),
    UniqueConstraint("study_id", "rehearsal", "stratum", "position"),
)

study_events = Table(
    "study_events",
    metadata,
    Column("id", Integer, primary_key=True),
    reference("participant_id", "study_participants"),
    Column("at", DateTime, nullable=False),
    Column("step", String(16), nullable=False),
    Column("detail", String(64), nullable=False),
    # Tells apart events of one step. The same step and key are recorded once.
    Column("key", String(64), nullable=False),
    UniqueConstraint("participant_id", "step", "key"),
)

study_forms = Table(
    "study_forms",
    metadata,
    reference("participant_id", "study_participants", primary_key=True),
    *(Column(name, String(16), primary_key=True) for name in ("timepoint", "instrument")),
    Column("at", DateTime, nullable=False),
    Column("version", Integer, nullable=False),
    Column("answers", JSON, nullable=False),
)

study_turns = Table(
    "study_turns",
    metadata,
    Column("id", Integer, primary_key=True),
    reference("participant_id", "study_participants"),
    Column("uid", String(64), nullable=False),
    Column("at", DateTime, nullable=False),
    Column("step", Text, nullable=False),
    Column("entry", String(64)),
    *(
        Column(name, Boolean, nullable=False)
        for name in ("spoken", "worded", "fallback", "drifted", "sampled")
    ),
    Column("readings", JSON, nullable=False),
    Column("differed", Boolean),
    Column("rating", JSON(none_as_null=True)),
    Index("ix_study_turns_participant", "participant_id"),
)
