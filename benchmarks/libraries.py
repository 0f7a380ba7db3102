"""Which installed packages a server imports, and which it calls while it answers. See docs/security.md."""

import sys
import tempfile
import threading
from dataclasses import replace
from importlib.metadata import distributions
from pathlib import Path

import httpx

from bot.settings import load_settings
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.server import Server
from bot.web.site import Site
from bot.wiring import wire

MESSAGES = (
    *("yes", "UK", "yes", "yes", "no", "no", "not now", "stop"),
    *("check in", "3", "4", "5", "I lost my job", "I feel sad", "More of the same", "stop"),
    *("thought record", "An exam", "scared", "I will fail", "stop", "I want to kill myself", "yes", "stop"),
)
PAGES = ("/", "/history", "/help", "/static/chat.js", "/api/export", "/api/export?format=fhir")


def converse(site):
    with httpx.Client(base_url=site.address.url, trust_env=False, timeout=120) as client:
        account = {"link": site.links.first(), "name": "Sam", "password": "quiet river stones"}
        client.headers["X-CSRF-Token"] = client.post("/api/join", json=account).json()["csrf"]
        client.post("/api/visits")
        for text in MESSAGES:
            client.post("/api/messages", json={"text": text}).raise_for_status()
        for page in PAGES:
            client.get(page).raise_for_status()


def files_called():
    """By the server's threads, so not by this one, which is the client. Compiled code is not seen."""
    called = set()

    def note(frame, _event, _argument):
        # Importing a module is not using it.
        if frame.f_code.co_name != "<module>":
            called.add(frame.f_code.co_filename)

    with tempfile.TemporaryDirectory() as home, Server(Address(port=0)) as server:
        settings = replace(load_settings(), home=Path(home), database_url=None)
        with wire(settings) as companion:
            site = Site(companion, companion.database, server.address, settings)
            threading.setprofile(note)
            serving = threading.Thread(target=server.run, args=(build_app(site), lambda: None))
            serving.start()
            try:
                converse(site)
            finally:
                server.stop()
                serving.join()
    return called


def main():
    called = files_called()
    imported = {vars(module).get("__file__") for module in list(sys.modules.values()) if module}
    groups = {"Called": set(), "Imported, and not called": set(), "Never imported": set()}
    for package in distributions():
        files = {str(package.locate_file(file)) for file in package.files or ()}
        group = list(groups)[0 if files & called else 1 if files & imported else 2]
        groups[group].add(package.name.lower())
    for title, names in groups.items():
        print(f"{title}:", *sorted(names), end="\n\n")


if __name__ == "__main__":
    main()
