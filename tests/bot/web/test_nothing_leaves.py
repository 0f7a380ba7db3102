"""A real server, watched from its very first start to its stop."""

import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.bot.people import DISCLOSURE, UK_LINE
from tests.bot.web.members import PASSWORD
from tests.bot.web.process import environment_with, served_by
from tests.watcher import Watcher

# Every message has this word, so that a part of one is noticed as well as the whole.
MARK, NAME, TOKEN = "rhubarb", "Perpetua", "a token for the metrics"
CHECK_IN = ["check in", 3, 4, 5, *(f"{words} {MARK}" for words in ("I lost my", "I feel sad about", "More"))]
THOUGHT_RECORD = [
    *("thought record", f"Nobody ate my {MARK}", "hurt", f"My {MARK} is always awful", 70, "full"),
    *(f"{MARK} answer {number}" for number in range(5)),
    30,
]
SECRETS = (MARK, NAME, PASSWORD, TOKEN, "kill myself", "suicide")


@pytest.fixture
def watcher(tmp_path, absent):
    return Watcher(tmp_path, absent)


def test_a_whole_conversation_reaches_nobody_and_is_written_only_to_the_database(watcher, tmp_path):
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    elsewhere.mkdir()
    environment = environment_with(
        **dict.fromkeys(("HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), elsewhere),
        MOODWELL_HOME=home,
        MOODWELL_METRICS_TOKEN=TOKEN,
    )
    log = elsewhere / "log"
    with served_by(watcher.command(Path(sys.executable).with_name("moodwell")), environment, log, NAME) as me:
        me.say(*CHECK_IN, "stop", *THOUGHT_RECORD, "stop")
        crisis = me.say(f"{DISCLOSURE} over the {MARK}")
        assert crisis["concern"] == "suicide" and crisis["emotion"]["estimator"] == "albert"
        me.say("yes", "no", "stop")
        make_mistakes(me)
        fail_to_save(me, home / "moodwell.db")
        assert [record["finished"] for record in me.get("/api/records").json()[:2]] == [True, True]
        assert all(me.get(page).status_code == 200 for page in ("/", "/history", "/readyz"))
        exports = [me.get("/api/export", params={"format": form}) for form in ("json", "csv", "fhir")]
        assert all(each.status_code == 200 for each in exports) and f"{MARK} answer 4" in exports[0].text
        metrics = me.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).raise_for_status().text

    assert watcher.connections == [] and watcher.lookups == []
    # The process that builds the Rasa model was watched too.
    assert any(path.endswith("domain.yml") for path in watcher.opened)
    assert re.search("ERROR.*cannot be used", log.read_text()) and "Traceback" not in log.read_text()
    files = [path for path in (*elsewhere.rglob("*"), *home.rglob("*")) if path.is_file()]
    written = {path: path.read_bytes().lower() for path in files if not path.name.startswith("moodwell.db")}
    for secret in SECRETS:
        assert [path for path, content in written.items() if secret.lower().encode() in content] == []
        assert secret not in metrics


def make_mistakes(me):
    as_json = {"Content-Type": "application/json"}
    refused = [
        me.post("/api/messages", content=f'{{"text": "{MARK}', headers=as_json),
        me.post("/api/messages", json={"text": f"{MARK} " * 2000}),
        me.post("/api/messages", json={"text": MARK, "id": f"{MARK}?"}),
        me.post("/api/import", content=f"date,mood\n{MARK},{MARK}"),
        me.post("/api/sign-in", json={"name": NAME, "password": MARK}),
        me.get(f"/{MARK}?{MARK}", headers={"X-UTC-Offset": MARK}),
    ]
    assert all(400 <= response.status_code < 500 for response in refused)
    with socket.create_connection((me.base_url.host, me.base_url.port)) as connection:
        connection.sendall(f"{MARK} is not HTTP\r\n\r\n".encode())
        assert b"400" in connection.recv(100)
    assert "voice protocol" in me.why_voice_refuses(f'{{"type": "{MARK}"}}')


def fail_to_save(me, database):
    """The statement that fails has the person's words among its values."""
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute(
            "CREATE TRIGGER fault BEFORE UPDATE ON conversations BEGIN SELECT RAISE(ABORT, 'x'); END"
        )
        response = me.post("/api/messages", json={"text": f"{DISCLOSURE}, {MARK}"})
        connection.execute("DROP TRIGGER fault")
    assert response.status_code == 503 and UK_LINE in response.text


@pytest.mark.parametrize(
    ("attempt", "connections", "looks_up"),
    [
        ("pass", 0, False),
        ("socket.socket().connect_ex(address)", 1, False),
        ("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', address)", 1, False),
        # From C, in a child process, where no hook of Python's would see it.
        (
            "os.fork() and os.wait() or __import__('psycopg2').connect(hostaddr=address[0], port=address[1])",
            1,
            False,
        ),
        ("socket.getaddrinfo('localhost', 80, socket.AF_INET)", 0, True),
    ],
)
def test_the_watcher_would_notice(watcher, attempt, connections, looks_up):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.socket(type=socket.SOCK_DGRAM) as datagrams,
    ):
        datagrams.bind(listener.getsockname())
        program = f"import os, socket; address = {listener.getsockname()}; {attempt}"
        subprocess.run(watcher.command(sys.executable, "-c", program), capture_output=True)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert len(watcher.connections) == connections and bool(watcher.lookups) == looks_up
