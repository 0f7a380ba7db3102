import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from fastapi import WebSocket
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocketDisconnect

import bot.web
from bot.settings import SettingError, load_settings
from bot.web.address import Address
from bot.web.app import build_app
from bot.web.server import CannotServe, Server
from tests.bot.web.members import ONBOARDING, PASSWORD, Member, Stranger, serving

PUBLIC = "https://mood.example"


@pytest.mark.parametrize(
    ("address", "proxy", "reason"),
    [
        (Address("0.0.0.0"), None, "needs TLS"),
        (Address(public=PUBLIC), None, "needs TLS"),
        (Address(), "127.0.0.1", "MOODWELL_URL"),
        (Address(public=PUBLIC), "*", "takes an address"),
    ],
)
def test_serving_beyond_loopback_is_refused_before_any_port_is_opened(address, proxy, reason):
    with pytest.raises(CannotServe, match=reason):
        Server(address, proxy=proxy)


def test_a_port_in_use_a_bad_certificate_and_a_plain_address_are_named(tmp_path):
    with Server(Address(port=0)) as first, pytest.raises(CannotServe, match="another --port"):
        Server(first.address)
    (tmp_path / "bad.pem").write_text("no")
    with pytest.raises(CannotServe, match="PEM"):
        Server(Address(port=0), tmp_path / "bad.pem")
    with pytest.raises(SettingError, match="https"):
        load_settings({"MOODWELL_URL": "http://mood.example"})


def test_only_its_own_names_are_answered(app):
    visitor = Stranger(app)
    for host, status in (
        ("localhost:8000", 200),
        ("other.example", 400),
        ("127.0.0.1.example", 400),
        ("[", 400),
    ):
        assert visitor.get("/help", headers={"Host": host}).status_code == status


def test_only_a_plain_name_is_looked_for_among_the_static_files(app, monkeypatch):
    visitor, folder = Stranger(app), Path(bot.web.__file__).with_name("static")
    assert all(visitor.get(f"/static/{file.name}").status_code == 200 for file in folder.iterdir())
    monkeypatch.setattr(StaticFiles, "lookup_path", lambda *_: pytest.fail("It was looked for."))
    for name in ("a%00b.js", "%5C%5Clocalhost%5Ca.js", "a" * 300 + ".js"):
        assert visitor.get(f"/static/{name}").status_code == 404


def test_with_a_public_address_everything_is_over_https(make_site):
    app = build_app(make_site(Address(public=PUBLIC)))
    response = Stranger(app).sign_in(Member(app).name)
    assert re.match("__Host-moodwell=.*Secure", response.headers["Set-Cookie"])
    assert response.headers["Strict-Transport-Security"]
    assert Stranger(app).get("http://mood.example/sign-in").status_code == 400


@pytest.mark.parametrize(("proxy", "status"), [("127.0.0.1", 200), ("127.0.0.2", 400)])
def test_only_the_declared_proxy_is_believed(make_site, proxy, status):
    with serving(make_site, PUBLIC, proxy=proxy) as app:
        headers = {"Host": "mood.example", "X-Forwarded-Proto": "https"}
        url = f"http://127.0.0.1:{app.state.site.address.port}/help"
        assert httpx.get(url, headers=headers, trust_env=False).status_code == status


def test_headers_without_an_end_are_not_kept(make_site):
    with serving(make_site) as app:
        address = app.state.site.address
        with socket.create_connection((address.host, address.port), timeout=60) as connection:
            connection.sendall(b"GET /livez HTTP/1.1\r\nX-Long: " + b"a" * 64_000)
            assert b"400" in connection.recv(100)


def test_it_serves_over_tls_itself(make_site, tmp_path, absent):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    openssl = shutil.which("openssl") or absent("openssl is not on PATH")
    request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=test"]
    request += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([openssl, *request], check=True, capture_output=True)
    with serving(make_site, certificate=certificate, key=key) as app:
        url, trusted = app.state.site.address.url, ssl.create_default_context(cafile=certificate)
        assert url.startswith("https://")
        assert httpx.get(f"{url}/help", verify=trusted, trust_env=False).status_code == 200


def test_a_websocket_from_another_origin_is_closed(make_site):
    app = build_app(make_site())

    @app.websocket("/socket")
    async def greet(socket: WebSocket):
        await socket.accept()
        await socket.send_text("hello")
        await socket.close()

    client, url = Stranger(app), "ws://127.0.0.1:8000/socket"
    with client.websocket_connect(url, headers={"Origin": "http://127.0.0.1:8000"}) as socket:
        assert socket.receive_text() == "hello"
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(url, headers={"Origin": "http://127.0.0.1:9"}),
    ):
        pass


def test_the_command_serves_from_a_first_link_to_a_reset(tmp_path, settings, companion):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MOODWELL_")}
    environment |= {"MOODWELL_HOME": str(tmp_path), "MOODWELL_CACHE": str(settings.cache)}
    command = [sys.executable, "-c", "from bot.cli import main; main()"]
    pipes = {"env": environment, "text": True, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*command, "serve", "--port", "0"], **pipes) as server:
        try:
            url, secret = next(line.strip() for line in server.stdout if "/join/" in line).split("/join/")
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                assert client.get("/healthz").status_code == 200
                joined = client.post("/api/join", json={"link": secret, "name": "Sam", "password": PASSWORD})
                client.headers["X-CSRF-Token"] = joined.json()["csrf"]
                client.post("/api/visits")
                for text in (*ONBOARDING, "I feel lonely about the rhubarb"):
                    assert client.post("/api/messages", json={"text": text}).status_code == 200
                history = subprocess.run([*command, "history", "--user", "sam", "--format", "jsonl"], **pipes)
                assert "rhubarb" in json.loads(history.stdout)["text"]
                reset = subprocess.run([*command, "account", "reset", "--user", "sam"], **pipes)
                assert (
                    "Choose a new password" in client.get(f"/join/{reset.stdout.split('/')[-1].strip()}").text
                )
                assert "Whoever runs this server made a link" in client.get("/account").text
        finally:
            server.send_signal(signal.SIGINT)
        logged = server.stdout.read()
    assert server.returncode == 0 and "rhubarb" not in logged and "Traceback" not in logged
