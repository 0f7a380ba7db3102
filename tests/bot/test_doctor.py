import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.accounts.model import Role
from bot.cli import build_app
from bot.doctor import database as database_check
from bot.doctor import examine, machine, names
from bot.doctor.finding import Verdict
from bot.settings import load_settings
from bot.storage.database import Database
from bot.storage.links import Links


@pytest.fixture
def environment(tmp_path):
    folders = {"MOODWELL_HOME": str(tmp_path / "home"), "MOODWELL_CACHE": str(tmp_path / "cache")}
    return folders | {"MOODWELL_DOWNLOAD": "no"}


def with_accounts(environment, *roles):
    with closing(Database.of(load_settings(environment))) as database:
        links = Links(database)
        for role in roles:
            links.use(links.invite(role), f"the {role.value}", "no password")
    return database.path


def faults(check, environment):
    findings = [each for each in check(load_settings(environment)) if each.verdict is not Verdict.OK]
    assert all(each.mend for each in findings)
    return "\n".join(f"{each.verdict.value}: {each.found} {each.mend}" for each in findings)


def run(environment, *options):
    unset = {name: None for name in os.environ if name.startswith("MOODWELL_")}
    return CliRunner().invoke(build_app(), ["doctor", *options], env=unset | environment)


def files_in(folder):
    return {path: (path.stat().st_mode, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}


def test_a_new_installation_passes_and_nothing_is_created(environment, tmp_path):
    result = run(environment)
    assert result.exit_code == 0 and "no problems and no warnings" in result.output, result.output
    assert not list(tmp_path.iterdir())


def test_several_faults_are_each_named_with_a_mend_and_left_alone(environment, tmp_path):
    path = with_accounts(environment, Role.ADMIN)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '0001'")
    path.chmod(0o644)
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache").chmod(0o777)
    (tmp_path / "mine.yaml").write_text("steps: [")
    environment |= {"MOODWELL_MODEL": str(tmp_path), "MOODWELL_SCRIPTS": str(tmp_path / "mine.yaml")}
    before, result = files_in(tmp_path), run(environment, "--format", "jsonl")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    problems = {line["check"]: line["found"] + line["mend"] for line in lines if line["verdict"] == "problem"}
    assert result.exit_code == 1 and set(problems) == {"cache", "database", "script", "model"}
    assert "chmod 600" in problems["database"] and "chmod 700" in problems["cache"]
    assert "mine.yaml" in problems["script"] and "unset it" in problems["model"]
    assert "will be upgraded" in result.stdout and files_in(tmp_path) == before


def test_a_bad_setting_is_named_without_its_password(environment):
    result = run(environment | {"MOODWELL_DATABASE_URL": "mysql://sam:hunter2@127.0.0.1/mood"})
    assert result.exit_code == 1 and "should look like" in result.output and "hunter2" not in result.output


def test_a_misspelt_setting_is_given_its_right_name():
    given = {"MOODWELL_DATABSE_URL": "x", "moodwell_home": "x", "MOODWELL_SMTP": "x"}
    mends = [each.mend for each in names.of_settings(given) if each.verdict is Verdict.WARNING]
    assert mends == ["Did you mean MOODWELL_DATABASE_URL?", "Did you mean MOODWELL_HOME?"]


@pytest.mark.parametrize("state", ["newer", "damaged"])
def test_a_database_that_cannot_be_opened_is_a_problem(environment, tmp_path, state):
    path = with_accounts(environment, Role.ADMIN)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    if state == "damaged":
        path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    before = files_in(tmp_path)
    finding = next(finding for check, finding in examine(environment) if check == "database")
    assert finding.verdict is Verdict.PROBLEM and state in finding.found and files_in(tmp_path) == before


def test_a_clinic_without_an_admin_or_alerts_is_warned(environment):
    with_accounts(environment, Role.CLINICIAN)
    found = faults(database_check.database, environment)
    assert "--role admin" in found and "MOODWELL_SMTP" in found and "problem" not in found


def test_a_home_that_is_a_file_or_on_a_full_disk(environment, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: usage._replace(free=1_000_000))
    assert faults(machine.home, environment).startswith("problem")
    (tmp_path / "home").touch()
    assert "not a folder" in faults(machine.home, environment)


def test_a_package_of_the_wrong_version_is_named(environment, monkeypatch):
    monkeypatch.setattr(
        machine, "requires", lambda _name: ["rasa<3", "absent-package", "x; extra == 'piper'"]
    )
    assert "absent-package is missing; rasa is 3.6.21, not <3." in faults(machine.packages, environment)


def test_postgresql_is_looked_at_and_left_empty(environment, postgres):
    environment["MOODWELL_DATABASE_URL"] = url = postgres.new_database()
    name = url.rpartition("/")[2]
    # The tests' server does not wait for the disk.
    assert faults(database_check.database, environment).count("problem") == 1
    postgres.run(f"ALTER DATABASE {name} SET log_statement = 'mod'")
    postgres.run(f"ALTER DATABASE {name} OWNER TO postgres")
    found = faults(database_check.database, environment)
    assert all(words in found for words in ("fsync = on", "log_statement = none", "cannot create tables"))
    assert postgres.run("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'", name) == [(0,)]
