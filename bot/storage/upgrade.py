"""Brings a database's schema up to date, once however many workers start together."""

from pathlib import Path

from bot.backup.contents import write_backup
from bot.backup.envelope import new_file
from bot.storage import schema
from bot.storage.backend import Backend, revision_of
from bot.storage.errors import NewerDatabase, UpgradeFailed
from bot.storage.rows import read_rows
from data_merge.errors import MoodwellError


def refuse_newer(backend: Backend, revision: str | None) -> None:
    if revision and revision not in schema.revisions():
        raise NewerDatabase(backend.name)


def upgrade(backend: Backend, backups: Path) -> None:
    """In one transaction, so a failure changes nothing. The backup is there in case that is not so."""
    kept = None
    try:
        with backend.maintaining() as connection:
            revision = revision_of(connection)
            refuse_newer(backend, revision)
            if revision == schema.revisions()[-1]:
                return
            if revision:
                path = backups / f"before-upgrade-from-{revision}.backup"
                with new_file(path) as file:
                    write_backup(file, revision, read_rows(connection))
                kept = path
            schema.migrate_verified(connection)
    except NewerDatabase:
        raise
    except Exception as error:
        if kept is None and not isinstance(error, MoodwellError):
            raise
        cause = error if isinstance(error, MoodwellError) else f"The cause: {backend.explain(error)}"
        safe = f" A backup from just before is in {kept}." if kept else " It must be backed up first."
        raise UpgradeFailed(
            f"The database {backend.name} could not be upgraded, and is as it was. {cause}{safe}"
        ) from None
    if kept:
        # It would otherwise keep words that people go on to delete.
        kept.unlink(missing_ok=True)
