import os
from pathlib import Path

import pytest
from hypothesis import settings

CORPORA = Path(__file__).parents[2] / "shared" / "corpora"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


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
