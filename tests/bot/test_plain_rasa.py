"""The compiled project, under Rasa's own commands, on loopback ports of its own."""

import os
import select
import socket
import subprocess
import sys
import time
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import build_app
from tests.bot.people import DISCLOSURE, UK_LINE

RASA = [sys.executable, "-m", "rasa"]


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _wait_for(port, server):
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise AssertionError("the action server stopped")


def test_the_compiled_project_trains_and_runs_under_rasa_shell(tmp_path, absent):
    try:
        import pty
    except ImportError:
        absent("`rasa shell` needs a terminal")
    assert CliRunner().invoke(build_app(), ["script", "compile", str(tmp_path)]).exit_code == 0
    port, endpoints = _free_port(), tmp_path / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace("5055", str(port)))
    environment = os.environ | {
        "RASA_TELEMETRY_ENABLED": "false",
        "SANIC_HOST": "127.0.0.1",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    here = {"cwd": tmp_path, "env": environment}
    actions = subprocess.Popen(
        [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)], **here
    )
    try:
        subprocess.run([*RASA, "train"], check=True, capture_output=True, **here)
        _wait_for(port, actions)
        screen, terminal = pty.openpty()
        command = [*RASA, "shell", "-i", "127.0.0.1", "-p", str(_free_port())]
        shell = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, **here)
        os.close(terminal)
        try:
            _converse(screen)
        finally:
            shell.kill()
            shell.wait()
            os.close(screen)
    finally:
        actions.kill()
        actions.wait()


def _converse(screen):
    script = [
        ("hello", "18 or over"),
        ("yes", "Which country"),
        ("UK", "May I store"),
        ("no", "I ask everyone"),
        ("no", "PHQ-9"),
        ("thought record", "moment"),
        ("/restart", "What did you feel"),
        ("sad", "through your mind"),
        ("I feel so lonely these days", "from 0 to 100"),
        (DISCLOSURE, UK_LINE),
    ]
    _read_until(screen, "Your input")
    for message, expected in script:
        os.write(screen, f"{message}\r".encode())
        _read_until(screen, expected, "Your input")


def _read_until(screen, *wanted):
    seen = ""
    for text in wanted:
        while text not in seen:
            assert select.select([screen], [], [], 60)[0], f"no {text!r} after:\n{seen[-1500:]}"
            seen += os.read(screen, 4096).decode(errors="replace")
        seen = seen.split(text, 1)[1]
