"""People, their accounts, their conversations, and what those produce."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create(
        "people",
        _required("name", sa.Text),
        _required("name_key", sa.Text),
        *_moment("joined"),
        sa.Column("adult", sa.Boolean),
        sa.Column("country", sa.Text),
        *(_required(name, sa.Boolean) for name in ("storage", "sharing", "research", "onboarded")),
        sa.UniqueConstraint("name_key", name="uq_people_name_key"),
    )
    _create(
        "consent_changes",
        _belongs("consent_changes", "person_id", "people"),
        *_moment("at"),
        _required("consent", sa.String(16)),
        _required("given", sa.Boolean),
        _required("script_version", sa.String(16)),
    )
    op.create_table(
        "conversations",
        _belongs("conversations", "person_id", "people"),
        _required("version", sa.Integer),
        _required("state", sa.JSON),
        _required("used_lines", sa.JSON),
        _required("receipts", sa.JSON),
        sa.PrimaryKeyConstraint("person_id", name="pk_conversations"),
    )
    _create_owned(
        "mood_entries",
        *_moment("at"),
        _required("source", sa.String(16)),
        _required("step", sa.Text),
        sa.Column("text", sa.Text),
        *(sa.Column(name, sa.Float) for name in ("valence", "arousal", "dominance")),
        *(sa.Column(name, sa.JSON) for name in ("reading", "correction", "activities")),
    )
    _create_owned(
        "records",
        _required("module", sa.Text),
        _required("script_version", sa.String(16)),
        *_moment("started"),
        *_moment("updated"),
        _required("finished", sa.Boolean),
        _required("answers", sa.JSON),
    )
    _create_owned(
        "safety_events",
        *_moment("at"),
        *(_required(name, sa.String(32)) for name in ("concern", "cause")),
        _required("answers", sa.JSON),
        _required("shared", sa.Boolean),
    )
    _create(
        "safety_exchanges",
        _belongs("safety_exchanges", "event_id", "safety_events"),
        *_moment("at"),
        *(sa.Column(name, sa.Text) for name in ("step", "said")),
        _required("shown", sa.JSON),
    )
    op.create_table(
        "referral_counts",
        _required("month", sa.Date),
        _required("referrals", sa.Integer),
        sa.PrimaryKeyConstraint("month", name="pk_referral_counts"),
    )
    _create_accounts()
    op.create_index("ix_consent_changes_person", "consent_changes", ["person_id"])
    op.create_index("ix_mood_entries_person_at", "mood_entries", ["person_id", "at"])
    op.create_index("ix_records_person_module_updated", "records", ["person_id", "module", "updated"])
    op.create_index("ix_safety_exchanges_event", "safety_exchanges", ["event_id"])


def _create_accounts() -> None:
    op.create_table(
        "accounts",
        _belongs("accounts", "person_id", "people"),
        _required("role", sa.String(16)),
        _required("password_hash", sa.Text),
        sa.PrimaryKeyConstraint("person_id", name="pk_accounts"),
    )
    _create_owned(
        "credentials",
        _required("digest", sa.String(64)),
        _required("kind", sa.String(16)),
        _required("label", sa.Text),
        *(_required(name, sa.DateTime) for name in ("made", "used", "expires")),
        sa.UniqueConstraint("digest", name="uq_credentials_digest"),
    )
    op.create_table(
        "links",
        *(_required(name, sa.String(64)) for name in ("uid", "digest")),
        *(_required(name, sa.String(16)) for name in ("purpose", "role")),
        *(_belongs("links", name, "people", nullable=True) for name in ("person_id", "maker_id")),
        _required("expires", sa.DateTime),
        sa.PrimaryKeyConstraint("uid", name="pk_links"),
        sa.UniqueConstraint("digest", name="uq_links_digest"),
    )
    _create(
        "account_events",
        _belongs("account_events", "person_id", "people"),
        _required("at", sa.DateTime),
        _required("kind", sa.String(32)),
        sa.Column("actor", sa.Text),
    )
    op.create_index("ix_account_events_person", "account_events", ["person_id"])


def _create(table: str, *parts: Any) -> None:
    op.create_table(
        table, _required("id", sa.Integer), *parts, sa.PrimaryKeyConstraint("id", name=f"pk_{table}")
    )


def _create_owned(table: str, *parts: Any) -> None:
    unique = sa.UniqueConstraint("person_id", "uid", name=f"uq_{table}_person_id_uid")
    _create(table, _belongs(table, "person_id", "people"), _required("uid", sa.String(64)), *parts, unique)


def _belongs(table: str, column: str, parent: str, nullable: bool = False) -> sa.Column:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE", name=f"fk_{table}_{column}")
    return sa.Column(column, sa.Integer, key, nullable=nullable)


def _required(name: str, kind: Any) -> sa.Column:
    return sa.Column(name, kind, nullable=False)


def _moment(name: str) -> tuple[sa.Column, sa.Column]:
    return _required(name, sa.DateTime), _required(f"{name}_offset", sa.Integer)
