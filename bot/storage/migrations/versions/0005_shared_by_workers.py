"""What several workers must share: sealed visits, the rate limit, tries of passwords, and leases."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name, kind in (("sealed", sa.Text), ("sealed_at", sa.DateTime), ("pace", sa.JSON)):
        op.add_column("conversations", sa.Column(name, kind))
    op.create_table(
        "tries",
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("uid", sa.String(64), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("digest", "uid", name="pk_tries"),
    )
    op.create_index("ix_tries_at", "tries", ["at"])
    op.create_table(
        "leases",
        sa.Column("name", sa.String(32), nullable=False),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("renewed", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_leases"),
    )
