"""The two systems, as processes on loopback, and a person who talks to either over HTTP."""

import compileall
import hashlib
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
import uuid
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.side_by_side.visits import Turn, step_in_visit
from bot.settings import load_settings
from emotion_model.albert.folder import SHIPPED, VOCABULARY_FILE

CHECKOUT = Path(__file__).parents[2]
USUAL = Path(__file__).with_name("usual")
ONBOARDING = ("yes", "UK", "yes", "no", "no", "no", "not now", "stop")
_MOODWELL = ("-c", "from bot.cli import main; main()")
_PATIENCE_SECONDS = 600


class Person:
    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
        self._headers = {"Content-Type": "application/json"}

    def connect(self) -> None:
        """Servers drop a connection that has been idle, and making one is no part of a turn."""
        self._connection.close()
        self._connection.connect()

    def take(self, turn: Turn) -> float:
        """The seconds from sending to the whole reply, which must leave the expected question open."""
        began = time.perf_counter()
        step = self.say(turn.message)
        seconds = time.perf_counter() - began
        if step != turn.step:
            raise SystemExit(f"{type(self).__name__} is at {step}, not {turn.step}, after {turn.message!r}.")
        return seconds

    def say(self, message: str) -> str:
        raise NotImplementedError

    def post(self, path: str, body: dict[str, Any] | bytes) -> Any:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self._connection.request("POST", path, content, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise SystemExit(f"{path} answered {response.status}: {answer.decode()}")
        if cookie := response.getheader("Set-Cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        return json.loads(answer)


class RasaUser(Person):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        self._sender = uuid.uuid4().hex

    def say(self, message: str) -> str:
        replies = self.post("/webhooks/rest/webhook", {"sender": self._sender, "message": message})
        return next((reply["custom"]["step"] for reply in replies if "custom" in reply), "no question")


class MoodwellUser(Person):
    """Signed in as a browser is."""

    def __init__(self, port: int, link: str) -> None:
        super().__init__(port)
        joining = {"link": link.rpartition("/")[2], "name": uuid.uuid4().hex, "password": uuid.uuid4().hex}
        self._headers["X-CSRF-Token"] = self.post("/api/join", joining)["csrf"]

    def say(self, message: str) -> str:
        return step_in_visit(self.post("/api/messages", {"text": message, "id": uuid.uuid4().hex})["step"])


class System:
    name: str

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.folder, self.port = folder, _free_port()
        self.processes: list[subprocess.Popen[bytes]] = []
        self._environment = dict(os.environ)

    def start(self) -> None:
        """Returns once the health checks pass."""
        raise NotImplementedError

    def newcomer(self) -> Person:
        raise NotImplementedError

    def megabytes(self) -> float:
        ids = ",".join(str(process.pid) for process in self.processes)
        return sum(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split())) * 1024 / 1e6

    def close(self) -> None:
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.wait()

    def _python(self, *arguments: str, cwd: Path) -> subprocess.Popen[bytes]:
        with (self.folder / "log").open("ab") as log:
            command = [sys.executable, *arguments]
            return subprocess.Popen(command, cwd=cwd, env=self._environment, stdout=log, stderr=log)

    def _wait_for(self, port: int, path: str) -> None:
        while all(process.poll() is None for process in self.processes):
            connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)
            with suppress(ConnectionError), closing(connection):
                connection.request("GET", path)
                if connection.getresponse().status != 200:
                    break
                return
            time.sleep(0.02)
        raise self._failure()

    def _failure(self) -> SystemExit:
        return SystemExit(f"{self.name} failed:\n{(self.folder / 'log').read_text()[-3000:]}")


class Usual(System):
    name = "The usual way"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._actions_port = _free_port()
        self._environment |= {
            "RASA_TELEMETRY_ENABLED": "false",
            # Rasa keeps settings of its own there.
            "HOME": str(folder),
            "SANIC_HOST": "127.0.0.1",
            "ACTIONS_PORT": str(self._actions_port),
        }
        for name in ("TRACKERS", "MOODS"):
            self._environment[name] = str(folder / f"{name.lower()}.db")
            # As in Moodwell, so that a commit costs both the same.
            with closing(sqlite3.connect(self._environment[name])) as database:
                database.execute("PRAGMA journal_mode = WAL")
        self._project = self._trained()

    def start(self) -> None:
        rasa = ("-m", "rasa", "run", "--interface", "127.0.0.1", "--port", str(self.port))
        actions = ("-m", "rasa_sdk", "--actions", "actions", "--port", str(self._actions_port))
        self.processes = [self._python(*command, cwd=self._project) for command in (rasa, actions)]
        self._wait_for(self._actions_port, "/health")
        self._wait_for(self.port, "/webhooks/rest/")

    def newcomer(self) -> Person:
        return RasaUser(self.port)

    def _trained(self) -> Path:
        sources = [USUAL / "config.yml", USUAL / "domain.yml", *sorted(USUAL.glob("data/*"))]
        key = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
        project = load_settings().cache / f"usual-way-{key}"
        shutil.copytree(USUAL, project, dirs_exist_ok=True)
        if not any(project.glob("models/*.tar.gz")):
            print(f"Training the usual way's models, once, in {project}", file=sys.stderr)
            shutil.copy(SHIPPED / VOCABULARY_FILE, project)
            for command in (("albert.py",), ("-m", "rasa", "train")):
                if self._python(*command, cwd=project).wait():
                    raise self._failure()
        return project


class Moodwell(System):
    name = "Moodwell"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        defaults = {name: value for name, value in os.environ.items() if not name.startswith("MOODWELL_")}
        self._environment = defaults | {
            "MOODWELL_HOME": str(folder),
            "MOODWELL_CACHE": str(load_settings().cache),
            # Nobody types as fast as this benchmark.
            "MOODWELL_RATE_LIMIT": "100000",
        }
        self._admin: Person | None = None
        # As an installation does, and as Rasa's did.
        for package in ("bot", "data_merge", "dialogue", "emotion_model"):
            compileall.compile_dir(CHECKOUT / package, quiet=1)

    def start(self) -> None:
        self.processes = [self._python(*_MOODWELL, "serve", "--port", str(self.port), cwd=CHECKOUT)]
        self._wait_for(self.port, "/healthz")

    def newcomer(self) -> Person:
        if self._admin is None:
            command = [sys.executable, *_MOODWELL, "account", "invite"]
            printed = subprocess.check_output(
                command, cwd=CHECKOUT, env=self._environment, stderr=subprocess.DEVNULL, text=True
            )
            self._admin = MoodwellUser(self.port, next(word for word in printed.split() if "://" in word))
        self._admin.connect()
        person = MoodwellUser(
            self.port, self._admin.post("/api/admin/invitations", {"role": "person"})["link"]
        )
        person.post("/api/visits", {})
        for message in ONBOARDING:
            person.say(message)
        return person


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]
