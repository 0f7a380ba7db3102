import shutil
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from bot.companion import Companion
from bot.storage.conversations import Conversations
from bot.storage.database import FILE_NAME, Database
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.site import Site
from emotion_model.estimator import EstimatorChoice
from emotion_model.reader import MessageReader
from tests.bot.web.browsing import Tab
from tests.bot.web.members import Member, serving

AXE = Path(__file__).parents[3] / ".axe_cache" / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="session")
def make_site(companion, settings, tmp_path_factory, new_database_url):
    """Each site has an empty database, and all share the one Rasa agent. ALBERT is left out, so that a
    conversation takes the same path whichever model is shipped."""
    reader = MessageReader(EstimatorChoice.LEXICON, tmp_path_factory.mktemp("no model"))
    with ExitStack() as stack:

        def make(address=None, messages_a_minute=None, **changed):
            url = changed.get("database_url") or new_database_url()
            database = stack.enter_context(
                closing(Database(tmp_path_factory.mktemp("site") / FILE_NAME, url))
            )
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


@pytest.fixture(scope="module")
def browser(absent, companion):
    program = (
        shutil.which("chromium") or shutil.which("chromium-browser") or absent("Chromium is not on PATH")
    )
    if not AXE.exists():
        absent("axe is missing: npm install --prefix .axe_cache axe-core")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def served(make_site):
    with serving(make_site) as app:
        yield app


@pytest.fixture
def new_tab(browser, served):
    def make(size, member=None, keyboard_only=False, **options):
        url = served.state.site.address.url
        context = browser.new_context(**size, reduced_motion="reduce", timezone_id="Asia/Kolkata", **options)
        if member:
            context.add_cookies([{"name": "moodwell", "value": member.secret, "url": url}])
        return Tab(context, url, AXE.read_text(encoding="utf-8"), keyboard_only)

    yield make
    for context in browser.contexts:
        context.close()
