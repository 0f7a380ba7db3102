"""Links between clients and clinicians, and what hangs on them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_PARENTS = {
    "person_id": "people",
    "clinician_id": "people",
    "share_id": "shares",
    "event_id": "safety_events",
}
_ROW = {"id": sa.Integer}
_NAMED_ROW = _ROW | {"uid": sa.String(64)}


def upgrade() -> None:
    _create(
        "shares",
        ["person_id", "clinician_id"],
        _NAMED_ROW | dict.fromkeys(("scores", "exercises", "words"), sa.Boolean) | {"since": sa.DateTime},
        optional={"ended": sa.DateTime, "reviewed": sa.DateTime},
        unique=(["uid"], ["person_id", "clinician_id"]),
    )
    _create(
        "share_invitations",
        ["clinician_id"],
        _NAMED_ROW | {"digest": sa.String(64), "expires": sa.DateTime},
        unique=(["uid"], ["digest"]),
    )
    _create(
        "share_log",
        ["person_id"],
        _ROW | {"at": sa.DateTime, "clinician": sa.Text, "action": sa.String(16)},
        optional={"detail": sa.Text},
    )
    _create(
        "assignments",
        ["share_id"],
        _NAMED_ROW | {"module": sa.Text, "made": sa.DateTime},
        optional={"every_days": sa.Integer, "message": sa.Text},
        unique=(["uid"], ["share_id", "module"]),
    )
    _create(
        "clinician_notes", ["share_id"], _NAMED_ROW | {"at": sa.DateTime, "text": sa.Text}, unique=(["uid"],)
    )
    _create(
        "acknowledgements",
        ["share_id", "event_id"],
        _ROW | {"through": sa.Integer, "at": sa.DateTime, "note": sa.Text},
    )
    _create("alerts_sent", ["event_id", "share_id"], {})
    _create("alert_addresses", ["clinician_id"], {"address": sa.Text})
    op.create_index(
        "ix_mood_entries_ratings", "mood_entries", ["person_id", "source", "at", "at_offset", "valence"]
    )
    op.create_index("ix_shares_clinician", "shares", ["clinician_id"])
    op.create_index("ix_share_log_person", "share_log", ["person_id", "id"])
    op.create_index("ix_clinician_notes_share", "clinician_notes", ["share_id"])
    op.create_index("ix_acknowledgements_event", "acknowledgements", ["event_id", "share_id"])


def _create(
    table: str,
    owners: list[str],
    required: dict[str, Any],
    optional: dict[str, Any] | None = None,
    unique: tuple[list[str], ...] = (),
) -> None:
    """A table without an `id` is keyed by its owners."""
    keys = {
        name: sa.ForeignKey(f"{_PARENTS[name]}.id", ondelete="CASCADE", name=f"fk_{table}_{name}")
        for name in owners
    }
    op.create_table(
        table,
        *(sa.Column(name, kind, nullable=False) for name, kind in required.items()),
        *(sa.Column(name, sa.Integer, key, nullable=False) for name, key in keys.items()),
        *(sa.Column(name, kind) for name, kind in (optional or {}).items()),
        *(sa.UniqueConstraint(*names, name=f"uq_{table}_{'_'.join(names)}") for names in unique),
        sa.PrimaryKeyConstraint(*(["id"] if "id" in required else owners), name=f"pk_{table}"),
    )
