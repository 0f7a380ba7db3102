"""A mood entry's reading without context, and where its likely cause was written."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("reading_alone", "cause"):
        op.add_column("mood_entries", sa.Column(name, sa.JSON))
