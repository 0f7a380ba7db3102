import pytest

from emotion_model.albert.estimator import Albert
from emotion_model.lexicon.estimator import Lexicon


@pytest.fixture(scope="session")
def albert():
    return Albert()


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon()


@pytest.fixture(params=["albert", "lexicon"])
def estimator(request):
    return request.getfixturevalue(request.param)
