"""Which installed packages a server imports, and which it calls while it answers. See docs/security.md."""

import sys
import tempfile
import threading
from dataclasses import replace
from importlib.metadata import packages_distributions
from pathlib import Path

from fastapi.testclient import TestClient

from bot.settings import load_settings
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.site import Site
from bot.wiring import wire

MESSAGES = (
    *("yes", "UK", "yes", "yes", "no", "no", "not now", "stop"),
    *("check in", "3", "4", "5", "I lost my job", "I feel sad", "More of the same", "stop"),
    *("thought record", "An exam", "scared", "I will fail", "stop", "I want to kill myself", "yes", "stop"),
)
PAGES = ("/", "/history", "/help", "/static/chat.js", *(f"/api/export?format={f}" for f in ("json", "fhir")))

called = set()


def note(frame, event, _argument):
    if event == "call":
        called.add(frame.f_globals.get("__name__", "").partition(".")[0])


def main():
    with tempfile.TemporaryDirectory() as home:
        settings = replace(load_settings(), home=Path(home), database_url=None)
        with wire(settings) as companion:
            site = Site(companion, companion.database, Address(), settings)
            client = TestClient(build_app(site), site.address.url)
            account = {"link": site.links.first(), "name": "Sam", "password": "quiet river stones"}
            # The test client starts new threads for each request.
            threading.setprofile(note)
            client.headers["X-CSRF-Token"] = client.post("/api/join", json=account).json()["csrf"]
            client.post("/api/visits")
            for text in MESSAGES:
                client.post("/api/messages", json={"text": text}).raise_for_status()
            for page in PAGES:
                client.get(page).raise_for_status()
    imported = distributions({name.partition(".")[0] for name in sys.modules})
    answering = distributions(called)
    print("Called while answering:", *sorted(answering))
    print("\nImported, and not called while answering:", *sorted(imported - answering))
    print("\nNever imported:", *sorted(distributions(set(packages_distributions())) - imported))


def distributions(modules):
    known = packages_distributions()
    return {name.lower() for module in modules for name in known.get(module, ())}


if __name__ == "__main__":
    main()
