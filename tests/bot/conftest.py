import itertools
from contextlib import closing
from dataclasses import replace

import pytest

from bot.settings import Listening, Settings, load_settings
from bot.storage.database import Database
from bot.storage.url import PostgresUrl
from bot.voice.equipment import Equipment
from bot.voice.failures import VoiceError
from bot.wiring import wire
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from tests.bot.people import Person
from tests.bot.voice.sounds import may_download

_numbers = itertools.count()


@pytest.fixture(scope="session")
def new_database_url(request):
    """Gives an empty PostgreSQL database under --postgres, and otherwise None, which means SQLite."""
    if not request.config.getoption("--postgres"):
        return lambda: None
    server = request.getfixturevalue("postgres")
    return lambda: PostgresUrl.parse(server.new_database())


@pytest.fixture(scope="session")
def settings(tmp_path_factory, new_database_url):
    """With the lexicon, so that a conversation takes the same path whichever model is shipped."""
    home, cache = tmp_path_factory.mktemp("home"), load_settings().cache
    return Settings(home, cache, EstimatorChoice.LEXICON, database_url=new_database_url())


@pytest.fixture(scope="session")
def companion(settings):
    with wire(settings) as wired:
        yield wired


@pytest.fixture(scope="session")
def database(settings):
    with closing(Database.of(settings)) as opened:
        yield opened


@pytest.fixture
def newcomer(companion, database):
    """Makes someone who has just seen the opening turn."""
    return lambda: Person(companion, database, f"person {next(_numbers)}")


@pytest.fixture
def person(newcomer):
    """An adult in the United Kingdom who has agreed to storage and sharing, and is between exercises."""
    return newcomer().onboard()


@pytest.fixture(scope="session")
def albert():
    return MessageReader()


@pytest.fixture
def read_by_albert(person, albert):
    return person.rewire(reader=albert)


@pytest.fixture(scope="session")
def speech(settings, absent):
    """Moonshine and the system voice. Vosk's English model is left out, as it needs its makers' site."""
    with closing(Equipment(replace(settings, listening=Listening.MOONSHINE))) as equipment:
        try:
            equipment.fetch(equipment.missing_engines if may_download() else [], lambda *_progress: None)
            equipment.engines()
            equipment.speaker().say("Ready.")
        except VoiceError as error:
            absent(str(error))
        yield equipment


@pytest.fixture(scope="session")
def piper(speech, absent):
    with closing(Equipment(replace(speech.settings, voice="en_US-ljspeech-medium"))) as equipment:
        equipment.fetch(equipment.missing_voice if may_download() else [], lambda *_progress: None)
        try:
            equipment.speaker().say("Ready.")
        except VoiceError as error:
            absent(str(error))
        yield equipment.speaker()
