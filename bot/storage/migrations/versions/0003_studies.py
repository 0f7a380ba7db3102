"""Studies, their participants, and what is recorded of them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _create(
        "studies",
        ["id"],
        _required("id", sa.Integer),
        *(_required(name, sa.String(64)) for name in ("uid", "link", "rehearsal_link")),
        _person("studies", "owner_id"),
        _required("status", sa.String(16)),
        _required("version", sa.Integer),
        _required("seed", sa.Text),
        sa.Column("allocation_table", sa.JSON),
        *(_unique("studies", name) for name in ("uid", "link", "rehearsal_link")),
    )
    _create(
        "study_versions",
        ["study_id", "number"],
        _of("study_versions", "study_id", "studies"),
        _required("number", sa.Integer),
        _required("at", sa.DateTime),
        _required("text", sa.Text),
        _required("parts", sa.JSON),
        _required("reason", sa.Text),
    )
    _create(
        "study_codes",
        ["study_id", "number"],
        _of("study_codes", "study_id", "studies"),
        _required("number", sa.Integer),
        _required("digest", sa.String(64)),
        _required("used", sa.Boolean),
        _unique("study_codes", "digest"),
    )
    _create(
        "study_participants",
        ["id"],
        _required("id", sa.Integer),
        _of("study_participants", "study_id", "studies"),
        _person("study_participants", "person_id"),
        _required("record_id", sa.String(16)),
        _required("version", sa.Integer),
        *(_required(name, sa.Boolean) for name in ("rehearsal", "inference", "free_text")),
        *(sa.Column(name, sa.String(16)) for name in ("consent_version", "stratum", "ended")),
        *(sa.Column(name, sa.Integer) for name in ("code_number", "position")),
        *(sa.Column(name, sa.String(64)) for name in ("return_digest", "panel_digest", "completion_code")),
        _required("levels", sa.JSON),
        sa.Column("arm", sa.String(24)),
        sa.Column("randomised", sa.DateTime),
        *(_unique("study_participants", name) for name in ("person_id", "return_digest", "panel_digest")),
        _unique("study_participants", "study_id", "rehearsal", "stratum", "position"),
    )
    _create(
        "study_events",
        ["id"],
        _required("id", sa.Integer),
        _of("study_events", "participant_id", "study_participants"),
        _required("at", sa.DateTime),
        _required("step", sa.String(16)),
        *(_required(name, sa.String(64)) for name in ("detail", "key")),
        _unique("study_events", "participant_id", "step", "key"),
    )
    _create(
        "study_forms",
        ["participant_id", "timepoint", "instrument"],
        _of("study_forms", "participant_id", "study_participants"),
        *(_required(name, sa.String(16)) for name in ("timepoint", "instrument")),
        _required("at", sa.DateTime),
        _required("version", sa.Integer),
        _required("answers", sa.JSON),
    )
    _create(
        "study_turns",
        ["id"],
        _required("id", sa.Integer),
        _of("study_turns", "participant_id", "study_participants"),
        _required("uid", sa.String(64)),
        _required("at", sa.DateTime),
        _required("step", sa.Text),
        sa.Column("entry", sa.String(64)),
        *(_required(name, sa.Boolean) for name in ("spoken", "worded", "fallback", "drifted", "sampled")),
        _required("readings", sa.JSON),
        sa.Column("differed", sa.Boolean),
        sa.Column("rating", sa.JSON),
    )
    op.create_index("ix_study_turns_participant", "study_turns", ["participant_id"])


def _create(table: str, key: list[str], *parts: Any) -> None:
    op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"))


def _of(table: str, column: str, parent: str) -> sa.Column:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE", name=f"fk_{table}_{column}")
    return sa.Column(column, sa.Integer, key, nullable=False)


def _person(table: str, column: str) -> sa.Column:
    return sa.Column(
        column, sa.Integer, sa.ForeignKey("people.id", ondelete="SET NULL", name=f"fk_{table}_{column}")
    )


def _unique(table: str, *columns: str) -> sa.UniqueConstraint:
    return sa.UniqueConstraint(*columns, name=f"uq_{table}_{'_'.join(columns)}")


def _required(name: str, kind: Any) -> sa.Column:
    return sa.Column(name, kind, nullable=False)
