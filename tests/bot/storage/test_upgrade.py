import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import inspect

from bot.storage import schema, tables
from bot.storage.database import HEAD, Database
from bot.storage.errors import NewerDatabase, UpgradeFailed
from bot.storage.history import History
from tests.bot.storage.helpers import (
    REVISIONS,
    app_on,
    as_it_was,
    assert_holds,
    at_once,
    contents,
    run,
    signed_in,
)
from tests.bot.storage.synthetic import CLIENT, CLINICIAN, OTHER_CLIENT, WORDS

OLDEST = REVISIONS[0]


def test_the_migrations_build_exactly_the_declared_schema(empty):
    assert schema.revisions()[-1] == HEAD
    with empty.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    assert not empty.backups.exists()


def test_no_revision_has_a_table_that_a_backup_would_leave_out(blank):
    with blank("sqlite").maintaining() as connection:
        for revision in schema.revisions():
            schema.migrate(connection, revision)
            assert set(inspect(connection).get_table_names()) <= {*tables.metadata.tables, "alembic_version"}


def test_a_database_of_this_schema_is_committed():
    assert HEAD in REVISIONS, "Run: python -m tests.bot.storage.synthetic"


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_committed_database_opens_whole(empty, revision, companion, settings):
    before = contents(as_it_was(empty, revision))
    assert [name for name, rows in before.items() if not rows] == []
    empty.prepare()
    assert_holds(empty, before)
    assert list(empty.backups.glob("*")) == []
    assert WORDS in [entry.text for entry in History(empty, CLIENT).mood()]
    app = app_on(empty, companion, settings)
    client = signed_in(app, CLIENT)
    assert client.post("/api/messages", json={"text": "scared"}).json()["saved"]
    assert History(empty, CLIENT).records()[-1].answers["situation"] == "A synthetic exam"
    assert OTHER_CLIENT in signed_in(app, CLINICIAN).get("/clinic/inbox").text
    (study,) = app.state.site.studies.all()
    assert [len(case.forms) for case in app.state.site.studies.cases(study)] == [1, 1]


def test_workers_that_start_together_upgrade_once(empty, monkeypatch):
    before, upgrades, real = contents(as_it_was(empty, OLDEST)), [], schema.migrate

    def watched(connection, revision):
        (backup,) = empty.backups.iterdir()
        upgrades.append(stat.S_IMODE(backup.stat().st_mode))
        real(connection, revision)

    monkeypatch.setattr(schema, "migrate", watched)
    assert at_once(empty, 4, lambda own, _: History(own, CLIENT).name) == [CLIENT] * 4
    assert upgrades == [0o600] and list(empty.backups.iterdir()) == []
    assert_holds(empty, before)


def test_workers_that_start_together_on_nothing_make_one_schema(empty):
    assert at_once(empty, 4, lambda own, _: own.prepare()) == [None] * 4
    assert empty.revision() == HEAD


@pytest.mark.parametrize(
    ("kind", "fault"),
    [
        ("sqlite", "DELETE FROM clinician_notes"),
        ("sqlite", "DROP TABLE links"),
        ("postgres", "SELECT nonsense"),
    ],
)
def test_a_failed_upgrade_changes_nothing_and_names_its_backup(empty, blank, monkeypatch, fault):
    before, real = contents(as_it_was(empty, OLDEST)), schema.migrate
    with monkeypatch.context() as patch, pytest.raises(UpgradeFailed) as failure:
        patch.setattr(schema, "migrate", lambda on, to: (real(on, to), on.exec_driver_sql(fault)))
        empty.prepare()
    (backup,) = empty.backups.iterdir()
    assert str(backup) in str(failure.value) and contents(empty) == before
    run(elsewhere := blank("sqlite"), "restore", backup)
    assert_holds(elsewhere, before)


def test_nothing_is_upgraded_without_a_backup(blank):
    database = as_it_was(blank("sqlite"), OLDEST)
    database.backups.touch()
    with pytest.raises(UpgradeFailed, match="Cannot write"):
        database.prepare()
    assert database.revision() == OLDEST


def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_hang_on_it(blank):
    before = contents(database := as_it_was(blank("sqlite")))
    with database.maintaining() as connection:
        operations = Operations(MigrationContext.configure(connection))
        with operations.batch_alter_table("people", recreate="always"):
            pass
    assert contents(database) == before


def test_a_newer_database_is_refused_by_every_command_and_by_a_running_worker(empty, blank, tmp_path):
    run(as_it_was(empty), "backup", backup := tmp_path / "backup")
    with empty.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = contents(empty)
    with pytest.raises(NewerDatabase), empty.writing():
        pass
    for command in (["referrals"], ["backup"], ["restore", backup, "--replace"]):
        assert "newer Moodwell" in run(empty, *command)
    assert contents(empty) == before and not empty.backups.exists()


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_file_stays_the_same_byte_for_byte(blank, tmp_path, crashed):
    source, copy = as_it_was(blank("sqlite")).path, tmp_path / "moodwell.db"
    with closing(sqlite3.connect(source, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        if not crashed:
            newer.close()
        before = {path.name: path.read_bytes() for path in source.parent.iterdir() if "-shm" not in path.name}
    assert len(before) == 1 + crashed
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    with closing(Database(copy)) as database, pytest.raises(NewerDatabase):
        database.prepare()
    assert {name: (tmp_path / name).read_bytes() for name in before} == before
