import pytest

from tests.bot.web.clinic.helpers import Clinician


@pytest.fixture
def clinician(app):
    return Clinician(app)
