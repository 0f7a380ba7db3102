import itertools
from contextlib import ExitStack, closing

import pytest

from bot.storage.database import FILE_NAME, Database
from bot.storage.url import PostgresUrl


@pytest.fixture
def blank(request, tmp_path):
    """Makes a database of either kind, with a home of its own and no schema yet."""
    numbers = itertools.count()
    with ExitStack() as stack:

        def make(kind):
            server = request.getfixturevalue("postgres") if kind == "postgres" else None
            path = tmp_path / f"home {next(numbers)}%?" / FILE_NAME
            database = Database(path, server and PostgresUrl.parse(server.new_database()))
            database.server = server
            return stack.enter_context(closing(database))

        yield make


@pytest.fixture(params=["sqlite", "postgres"])
def kind(request):
    return request.param


@pytest.fixture
def empty(blank, kind):
    return blank(kind)
