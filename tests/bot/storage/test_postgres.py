"""What only PostgreSQL can do, or get wrong."""

from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import insert

from bot.settings import SettingError, load_settings
from bot.storage import postgres as backend
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.url import PostgresUrl
from tests.bot.people import DISCLOSURE, UK_LINE, Person
from tests.bot.storage.helpers import app_on, as_it_was


@pytest.fixture
def impatient(monkeypatch):
    for name in ("LOCK_WAIT_SECONDS", "_STATEMENT_SECONDS", "_REST_SECONDS"):
        monkeypatch.setattr(backend, name, 0.3)


@pytest.fixture
def talking(blank, companion, settings):
    database = blank("postgres")
    return Person(app_on(database, companion, settings).state.site.companion, database, "sam").onboard()


def url_of(text):
    return load_settings({"MOODWELL_DATABASE_URL": text}).database_url


def test_an_address_is_read_as_libpq_reads_it_and_shown_without_its_password():
    url = url_of(" postgres://me:hun@ter%2F2@db.example.org:5433/mood%20well?sslmode=verify-full\n")
    assert url.parameters["password"] == "hun@ter/2" and url.parameters["sslmode"] == "verify-full"
    assert str(url) == "postgresql://db.example.org:5433/mood well" and "hun" not in repr(url)
    assert url_of("postgresql:///mood?host=/run/postgresql").parameters["host"] == "/run/postgresql"


@pytest.mark.parametrize(
    "text",
    [
        *(f"postgresql://me:{word}@host/mood" for word in ("1/hunter", "hunter/2", "1?hunter=2", "1#hunter")),
        *("mysql://me:hunter@host/mood", "postgresql://me:hunter@host", "host=a password=hunter"),
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(text):
    with pytest.raises(SettingError, match="MOODWELL_DATABASE_URL") as refusal:
        url_of(text)
    assert "hunter" not in str(refusal.value)


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"password": "hunter2"}, "password authentication failed"),
        ({"dbname": "absent"}, "does not exist"),
        ({"hunter2": "on"}, "option"),
    ],
)
def test_a_refused_connection_names_its_cause_and_no_password(blank, changed, cause):
    good = blank("postgres")
    url = replace(good.url, parameters=good.url.parameters | changed)
    with closing(Database(good.path, url)) as database, pytest.raises(StorageError, match=cause) as refusal:
        database.prepare()
    assert "hunter2" not in str(refusal.value) and good.url.parameters["password"] not in str(refusal.value)


def test_a_database_that_cannot_hold_every_language_is_refused(postgres, tmp_path):
    url = PostgresUrl.parse(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))
    with closing(Database(tmp_path / "unused", url)) as database, pytest.raises(StorageError, match="UTF8"):
        database.prepare()


def test_an_error_quotes_no_row(empty):
    row = {"person_id": 1, "uid": "marmalade", "text": "marmalade", "valence": "0.5"}
    statements = [(insert(tables.mood_entries), row), (insert(tables.accounts), {"person_id": "marmalade"})]
    as_it_was(empty)
    for statement, values in statements:
        with pytest.raises(StorageError) as failure, empty.writing() as connection:
            connection.execute(statement, values)
        assert "marmalade" not in str(failure.value) and failure.value.__suppress_context__


def test_a_server_that_would_log_words_is_quietened_or_else_refused(postgres, tmp_path):
    name = PostgresUrl.parse(postgres.new_database()).parameters["dbname"]
    postgres.run(f"ALTER ROLE moodwell IN DATABASE {name} SET log_min_error_statement = error")
    owner, superuser = (
        Database(tmp_path / "unused", PostgresUrl.parse(postgres.url(name, user)))
        for user in ("moodwell", "postgres")
    )
    with closing(owner), closing(superuser):
        superuser.backend.adopt()
        with pytest.raises(StorageError, match="ALTER DATABASE"):
            owner.prepare()
        assert owner.revision() is None
        with pytest.raises(StorageError, match="ALTER DATABASE"), owner.maintaining():
            pass
        postgres.run(f"ALTER ROLE moodwell IN DATABASE {name} RESET log_min_error_statement")
        owner.prepare()


def test_only_different_peoples_writes_run_side_by_side(blank, impatient):
    database = as_it_was(blank("postgres"))
    with database.writing(1), database.writing(2):
        pass
    for first, second in ((1, 1), (1, None), (None, 1)):
        with database.writing(first), pytest.raises(StorageError), database.writing(second):
            pass


def test_a_conversation_outlasts_a_restart_and_a_crisis_is_answered_meanwhile(talking, postgres):
    talking.say("check in", "4")
    postgres.restart(crash=True)
    assert talking.say("5").reply.saved
    postgres.stop()
    try:
        assert not talking.say(DISCLOSURE).reply.saved and UK_LINE in talking.text
    finally:
        postgres.start()
    assert talking.say("6").reply.saved and talking.stored.mood()[0].dominance == 0.6


def test_a_crisis_is_answered_while_the_server_is_frozen(talking, postgres, impatient, monkeypatch):
    with postgres.frozen():
        assert not talking.say(DISCLOSURE).reply.saved and UK_LINE in talking.text
    monkeypatch.setattr(talking.database.backend, "_resting_until", 0)
    assert talking.say("check in").reply.saved
