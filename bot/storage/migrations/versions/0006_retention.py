"""When the retention period was announced, and when it was last applied."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "retention",
        sa.Column("days", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("begins", sa.DateTime, nullable=False),
        sa.Column("checked", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("days", name="pk_retention"),
    )
