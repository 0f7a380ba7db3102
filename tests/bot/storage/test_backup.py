import gzip
import io
import random
import stat
from contextlib import closing

import pytest

from bot.accounts.model import Role
from bot.backup import envelope, keeping
from bot.backup.contents import write_backup
from bot.backup.envelope import BadBackup
from bot.backup.home import Piece
from bot.storage import tables
from bot.storage.database import HEAD, Database
from bot.storage.history import History
from bot.storage.links import Links
from bot.storage.rows import Batch
from tests.bot.storage.helpers import REVISIONS, as_it_was, assert_holds, contents, run
from tests.bot.storage.synthetic import CLIENT

PASSPHRASE = "six café chairs in a row"


@pytest.fixture
def full(blank):
    return as_it_was(blank("sqlite"))


@pytest.fixture
def secret(tmp_path):
    (tmp_path / "secret").write_text(PASSPHRASE + "\n", encoding="utf-8")
    return tmp_path / "secret"


def join(database, name):
    links = Links(database)
    return links.use(links.invite(Role.PERSON), name, "")


@pytest.mark.parametrize(("kind", "target"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_a_backup_of_either_kind_restores_whole_into_the_other(empty, blank, target):
    before = contents(as_it_was(empty))
    assert "not encrypted" in run(empty, "backup")
    (backup,) = empty.backups.iterdir()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert f"Restored {len(before['people'])} people" in run(restored := blank(target), "restore", backup)
    assert contents(restored) == before
    assert join(restored, "next").id == before["people"][-1]["id"] + 1


def test_an_older_schema_is_backed_up_as_it_is_and_migrates_when_restored(empty, blank):
    before = contents(old := as_it_was(blank("sqlite"), REVISIONS[0]))
    assert "Restored" in run(empty, "restore", "-", given=run(old, "backup", "-"))
    assert_holds(empty, before)
    assert contents(old) == before


def test_a_backup_is_of_one_moment_and_holds_no_writer_up(empty, blank, monkeypatch):
    before, real = contents(as_it_was(empty)), keeping.read_rows

    def interrupted(connection):
        for number, batch in enumerate(real(connection)):
            yield batch
            if number < 3:
                join(empty, f"meanwhile {number}")

    monkeypatch.setattr(keeping, "read_rows", interrupted)
    keeping.back_up(empty, file := io.BytesIO())
    keeping.restore(restored := blank("sqlite"), file, str)
    assert contents(restored) == before != contents(empty)


def test_a_restore_destroys_nothing(empty, full, blank, tmp_path):
    run(full, "backup", backup := tmp_path / "backup")
    join(empty, "here first")
    before = contents(empty)
    assert "--replace" in run(empty, "restore", backup) and contents(empty) == before
    said = run(empty, "restore", backup, "--replace")
    (kept,) = empty.backups.iterdir()
    assert str(kept) in said and contents(empty) == contents(full)
    run(undone := blank("sqlite"), "restore", kept)
    assert contents(undone) == before


def test_a_server_that_nobody_has_joined_is_empty_enough(full, blank):
    Links(started := blank("sqlite")).first()
    assert "Restored" in run(started, "restore", "-", given=run(full, "backup", "-"))


@pytest.mark.parametrize("start", [0, 20_000])
def test_a_damaged_database_is_kept_aside(full, tmp_path, start):
    before = contents(full)
    run(full, "backup", backup := tmp_path / "backup")
    full.close()
    full.path.write_bytes(damaged := full.path.read_bytes()[:start] + b"x" * 50_000)
    assert run(full, "backup").startswith("Refused") and run(full, "restore", backup).startswith("Refused")
    assert "Restored" in run(full, "restore", backup, "--replace") and contents(full) == before
    assert [path.read_bytes() for path in full.backups.iterdir()] == [damaged]


def test_an_encrypted_backup_opens_only_with_its_passphrase(full, blank, secret, tmp_path):
    backup, restored = tmp_path / "backup", blank("sqlite")
    assert "MOODWELL_PASSPHRASE_FILE" in run(full, "backup", backup, "--encrypt") and not backup.exists()
    assert run(full, "backup", backup, passphrase_file=secret).endswith(", encrypted.\n")
    assert b"\x1f\x8b\x08\0\0\0\0\0" not in backup.read_bytes()
    assert "MOODWELL_PASSPHRASE_FILE" in run(restored, "restore", backup)
    secret.write_text("too short")
    assert "does not open with this passphrase" in run(restored, "restore", backup, passphrase_file=secret)
    assert "12 characters" in run(full, "backup", passphrase_file=secret) and not restored.path.exists()
    # As Notepad saves it, and with the accent typed apart.
    secret.write_bytes("six cafe\u0301 chairs in a row\r\n".encode("utf-8-sig"))
    assert "is whole" in run(restored, "restore", backup, "--check", passphrase_file=secret)
    assert not restored.path.exists()
    run(restored, "restore", backup, passphrase_file=secret)
    assert contents(restored) == contents(full)


@pytest.mark.parametrize("passphrase", [None, PASSPHRASE])
def test_any_cut_or_changed_byte_is_noticed(monkeypatch, passphrase):
    monkeypatch.setattr(envelope, "_MEMORY", 8192)
    monkeypatch.setattr(envelope, "_CHUNK", 64)
    parts = [Batch("people", ["id"], [[1], [2]]), Piece("training/a", random.Random(0).randbytes(100))]
    write_backup(file := io.BytesIO(), HEAD, parts, passphrase)
    whole = file.getvalue()
    assert keeping.check(file, lambda: PASSPHRASE).rows == {"people": 2}
    for place in range(1, len(whole)):
        with pytest.raises(BadBackup, match="cut short"):
            keeping.check(io.BytesIO(whole[:place]), lambda: PASSPHRASE)
        changed = io.BytesIO(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        # The first ten bytes of gzip are notes that nothing depends on.
        if passphrase or place >= 10:
            with pytest.raises(BadBackup):
                keeping.check(changed, lambda: PASSPHRASE)


def test_a_file_that_cannot_be_restored_is_named_and_changes_nothing(full, tmp_path):
    whole, before = run(full, "backup", "-"), contents(full)
    text, export = gzip.decompress(whole), run(full, "export", "--user", CLIENT).encode()

    def edited(old, new):
        assert old in text
        return gzip.compress(text.replace(old, new))

    files = {
        "is empty": b"",
        "cut short": whole[:-9],
        "is damaged": whole[:500] + b"\0" + whole[501:],
        "newer Moodwell": edited(f'"revision":"{HEAD}"'.encode(), b'"revision":"9999"'),
        "moodwell import": export,
        "is a database": full.path.read_bytes(),
        "is damaged.": edited(b'{"end"', b'{"file":"../outside","bytes":""}\n{"end"'),
        "not as Moodwell made it": edited(b'"table":"studies"', b'"table":"other"'),
        "missing": gzip.compress(b"".join(x for x in text.splitlines(True) if b'"table":"people"' not in x)),
    }
    for reason, data in files.items():
        (tmp_path / "bad").write_bytes(data)
        assert reason in run(full, "restore", tmp_path / "bad", "--replace")
        assert contents(full) == before and list(full.backups.glob("*")) == []
    assert "No such file" in run(full, "restore", tmp_path / "absent")


def test_a_backup_writes_over_nothing_by_mistake(full, blank, tmp_path):
    (earlier := tmp_path / "earlier").write_text("precious")
    assert "--overwrite" in run(full, "backup", earlier) and earlier.read_text() == "precious"
    assert "database itself" in run(full, "backup", full.path, "--overwrite")
    assert "Cannot write" in run(full, "backup", earlier / "below")
    assert "Backed up" in run(full, "backup", earlier, "--overwrite")
    for _ in range(2):
        run(full, "backup", f"{tmp_path}/nightly/")
    assert len(list((tmp_path / "nightly").iterdir())) == 2
    assert "nothing to back up" in run(nowhere := blank("sqlite"), "backup")
    assert not nowhere.path.parent.exists()


def test_trained_models_and_scripts_in_the_home_are_kept(full, blank, tmp_path):
    home, restored = full.path.parent, blank("sqlite")
    files = {"training/a/model.onnx": random.randbytes(600_000), "evaluation/none": b"", "mine/a.yaml": b"a"}
    for name, data in (files | {"corpora/public.csv": b"fetched"}).items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_bytes(data)
    said = run(
        full, "backup", backup := tmp_path / "backup", scripts=home / "mine", word_list=tmp_path / "list"
    )
    assert "3 files" in said and "MOODWELL_WORD_LIST is outside" in said
    home = restored.path.parent
    (home / "mine").mkdir(parents=True)
    (home / "mine/a.yaml").write_bytes(b"edited")
    assert "a.yaml differs" in run(restored, "restore", backup) and not restored.path.exists()
    run(restored, "restore", backup, "--replace")
    assert {name: (home / name).read_bytes() for name in files} == files and not (home / "corpora").exists()
    run(undone := blank("sqlite"), "restore", *restored.backups.iterdir())
    assert (undone.path.parent / "mine/a.yaml").read_bytes() == b"edited"


def test_one_command_moves_sqlite_to_postgres(blank):
    target = blank("postgres")
    assert "no database" in run(target, "move-to-postgres")
    with closing(as_it_was(Database(target.path), REVISIONS[0])) as source:
        before = contents(source)
        assert "MOODWELL_DATABASE_URL" in run(source, "move-to-postgres")
        assert "in use" in run(target, "move-to-postgres")
    file = target.path.read_bytes()
    assert "Moved" in run(target, "move-to-postgres")
    assert_holds(target, before)
    assert join(target, "next").id == before["people"][-1]["id"] + 1
    assert "already holds data" in run(target, "move-to-postgres") and History(target, "next")
    assert target.path.read_bytes() == file


def test_a_move_mends_what_postgres_cannot_hold_or_else_moves_nothing(blank):
    target, entries = blank("postgres"), tables.mood_entries

    def change(**values):
        with closing(as_it_was(Database(target.path))) as source, source.writing() as connection:
            connection.execute(entries.update().where(entries.c.id == 1), values)

    change(source="x" * 17)
    assert (
        "mood_entries has a row that is too long" in run(target, "move-to-postgres")
        and contents(target) == {}
    )
    change(text="a\0b", activities=["\0", "\\u0000", "\ud800", "😞"])
    assert "U+FFFD: 2." in run(target, "move-to-postgres")
    moved = contents(target)["mood_entries"][0]
    assert (moved["text"], moved["activities"]) == ("a\ufffdb", ["\ufffd", "\\u0000", "\ufffd", "😞"])
