"""The row that says who a person is."""

from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select
from sqlalchemy.engine import Connection

from bot.names import name_key, tidy_name
from bot.storage.tables import moment_columns, people
from dialogue.engine.state import Profile


def find_person(connection: Connection, name: str) -> Any:
    return connection.execute(select(people).where(people.c.name_key == name_key(name))).first()


def add_person(connection: Connection, name: str, profile: Profile, joined: datetime) -> int:
    row = {"name": tidy_name(name), "name_key": name_key(name), **moment_columns("joined", joined)}
    return connection.execute(insert(people), row | asdict(profile)).inserted_primary_key[0]


def profile_of(row: Any) -> Profile:
    return Profile(**{each.name: getattr(row, each.name) for each in fields(Profile)})
