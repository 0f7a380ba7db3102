import os
from pathlib import Path

import pytest
from hypothesis import settings

CORPORA = Path(__file__).parents[2] / "shared" / "corpora"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


# Commands that the tests run must never reach a real installation's database.
os.environ.pop("MOODWELL_DATABASE_URL", None)


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Keep every test's data in PostgreSQL.")


@pytest.fixture(scope="session")
def postgres(absent):
    """One server for the run. A test that stops it starts it again."""
    from tests.postgres import PostgresServer, find_programs

    if find_programs() is None:
        absent("PostgreSQL is not installed")
    with PostgresServer(durable=False) as server:
        yield server


@pytest.fixture(scope="session")
def absent():
    """Call it with what is missing: the test is skipped, or fails in CI."""

    def stop(reason):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)

    return stop


@pytest.fixture(scope="session")
def corpora(absent):
    if not CORPORA.is_dir():
        absent("the corpora are not in ../shared/corpora")
    return CORPORA


@pytest.fixture(scope="session")
def merged(corpora):
    from data_merge.corpora import merge

    return merge(corpora)
