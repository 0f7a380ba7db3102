"""Someone with an account, who uses the real routes."""

import itertools
import threading
from contextlib import contextmanager
from functools import cache

from fastapi.testclient import TestClient

from bot.accounts.model import BROWSER_LIFE, Kind, Role
from bot.accounts.passwords import hash_password
from bot.web.access import csrf_token
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.server import Server

PASSWORD = "quiet river stones"
ONBOARDING = ("yes", "UK", "yes", "yes", "no", "no", "not now", "stop")
_numbers = itertools.count()


@cache
def _hashed():
    return hash_password(PASSWORD, "")


class Stranger(TestClient):
    def __init__(self, app):
        super().__init__(app, app.state.site.address.url, follow_redirects=False)
        self.site = app.state.site

    def sign_in(self, name, password=PASSWORD):
        return self.post("/api/sign-in", json={"name": name, "password": password})

    def join(self, link, name="", password=PASSWORD):
        response = self.post(
            "/api/join", json={"link": link.split("/")[-1], "name": name, "password": password}
        )
        self.headers["X-CSRF-Token"] = response.json().get("csrf", "")
        return response


class Member(Stranger):
    def __init__(self, app, role=Role.PERSON, name=None):
        super().__init__(app)
        self.name = name or f"member {next(_numbers)}"
        self.account = self.site.links.use(self.site.links.invite(role), self.name, _hashed())
        self.secret, self.credential = self.site.credentials.issue(
            self.account, Kind.BROWSER, "test", BROWSER_LIFE
        )
        self.cookies.set(self.site.cookie, self.secret)
        self.headers["X-CSRF-Token"] = csrf_token(self.secret)

    def say(self, *messages):
        for message in messages:
            response = self.post("/api/messages", json={"text": message})
            assert response.status_code == 200, response.text
        return response.json()

    def onboard(self):
        self.post("/api/visits")
        assert self.say(*ONBOARDING)["step"] == "talk.anything"
        return self

    def check_in(self, words="I went to work"):
        self.say("check in", "3", "4", "5", words, "I am sitting at home", "More work tomorrow")
        return self

    def entries(self):
        return self.get("/api/entries").json()

    def with_token(self):
        program = Stranger(self.app)
        program.token = self.post("/api/account/tokens", json={"label": "a program"}).json()["token"]
        program.headers["Authorization"] = f"Bearer {program.token}"
        return program


@contextmanager
def serving(make_site, public=None, **options):
    """A real server on a free loopback port."""
    with Server(Address(port=0, public=public), **options) as server:
        app, ready = build_app(make_site(server.address)), threading.Event()
        thread = threading.Thread(target=server.run, args=(app, ready.set))
        thread.start()
        assert ready.wait(30)
        try:
            yield app
        finally:
            server.stop()
            thread.join()
