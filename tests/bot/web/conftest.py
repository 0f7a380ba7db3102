from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from bot.companion import Companion
from bot.storage.conversations import Conversations
from bot.storage.database import FILE_NAME, Database
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.site import Site
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from tests.bot.web.members import Member


@pytest.fixture(scope="session")
def make_site(companion, settings, tmp_path_factory):
    """Each site has an empty database, and all share the one Rasa agent. ALBERT is left out, so that a
    conversation takes the same path whichever model is shipped."""
    reader = MessageReader(EstimatorChoice.LEXICON, tmp_path_factory.mktemp("no model"))
    with ExitStack() as stack:

        def make(address=None, messages_a_minute=None, **changed):
            database = stack.enter_context(closing(Database(tmp_path_factory.mktemp("site") / FILE_NAME)))
            conversations = Conversations(database, companion.script.version)
            own = Companion(companion.script, reader, companion.dialogue, conversations, messages_a_minute)
            return Site(own, database, address or Address(), replace(settings, **changed))

        yield make


@pytest.fixture(scope="module")
def app(make_site):
    return build_app(make_site())


@pytest.fixture
def member(app):
    return Member(app).onboard()
