import stat

import pytest
from sqlalchemy import select

from bot.storage import tables
from bot.storage.history import History, UnknownPerson


def test_only_the_owner_can_read_the_database_and_its_side_files(person, database):
    files = list(database.path.parent.glob(f"{database.path.name}*"))
    assert len(files) == 3
    assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}


def test_a_name_is_the_same_in_any_case_and_people_are_kept_apart(person, newcomer, database):
    person.say("I am upset that the bus was late")
    assert len(History(database, f" {person.name.upper()} ").mood()) == 1
    assert newcomer().onboard().stored.mood() == []
    with pytest.raises(UnknownPerson):
        History(database, "'; DROP TABLE people; --")


def test_each_change_of_consent_is_logged(person, database):
    person.say("settings", "storage", "no")
    changes, people = tables.consent_changes, tables.people
    query = select(changes.c.consent, changes.c.given).join(people).where(people.c.name == person.name)
    with database.reading() as connection:
        logged = connection.execute(query.order_by(changes.c.id)).all()
    assert logged == [("storage", True), ("sharing", True), ("storage", False), ("sharing", False)]
