"""`moodwell serve` as a process of its own, used as a browser would use it."""

import asyncio
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager

import httpx
import websockets

from tests.bot.web.members import ONBOARDING, PASSWORD

_START_SECONDS = 600


def environment_with(**given):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MOODWELL_")}
    return inherited | {name: str(value) for name, value in given.items()}


class FirstAdmin(httpx.Client):
    def join(self, secret, name):
        joined = self.post("/api/join", json={"link": secret, "name": name, "password": PASSWORD})
        self.headers["X-CSRF-Token"] = joined.json()["csrf"]
        self.post("/api/visits")
        self.say(*ONBOARDING)

    def say(self, *messages):
        for message in messages:
            response = self.post("/api/messages", json={"text": str(message)})
            assert response.status_code == 200, response.text
        return response.json()

    def why_voice_refuses(self, sent, **options):
        url = str(self.base_url)
        headers = {"Origin": url, "Cookie": self.build_request("GET", "/").headers["Cookie"]}

        async def call():
            async with websockets.connect(f"ws{url[4:]}/api/voice", extra_headers=headers, **options) as line:
                await line.send(sent)
                await line.wait_closed()
            return line.close_reason

        return asyncio.run(call())


@contextmanager
def served_by(command, environment, log, name="Sam"):
    """Yields the first admin, who has been through onboarding. All that is printed goes to `log`."""
    with log.open("w") as output:
        server = subprocess.Popen(
            [*command, "serve", "--port", "0"], env=environment, cwd=log.parent, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not (link := re.search(r"(http://\S+)/join/(\S+)\n", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        with FirstAdmin(base_url=link[1], trust_env=False, timeout=120) as admin:
            admin.join(link[2], name)
            yield admin
    finally:
        server.send_signal(signal.SIGTERM)
        server.wait()
    assert server.returncode == 0, log.read_text()
