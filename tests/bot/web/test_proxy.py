"""docker/Caddyfile under the real Caddy, on loopback and with a certificate that Caddy signs itself."""

import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import yaml

from tests.bot.web.members import serving
from tests.bot.web.process import FirstAdmin

DOCKER = Path(__file__).parents[3] / "docker"


@contextmanager
def proxying(caddy, url, upstream, folder):
    """Yields what trusts its certificate."""
    given = (DOCKER / "Caddyfile").read_text().replace("app:8000", f"127.0.0.1:{upstream}")
    local = "{\n\tdefault_bind 127.0.0.1\n\tauto_https disable_redirects\n"
    (folder / "Caddyfile").write_text(given.replace("{\n", local, 1))
    environment = {"HOME": str(folder), "MOODWELL_URL": url, "PROXY_TLS": "internal"}
    with (folder / "log").open("w") as log:
        proxy = subprocess.Popen([caddy, "run"], cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 60
        while True:
            assert proxy.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()
            with suppress(StopIteration, ssl.SSLError, httpx.TransportError):
                trusted = ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
                httpx.get(f"{url}/livez", verify=trusted, trust_env=False, timeout=60)
                break
            time.sleep(0.1)
        yield trusted
    finally:
        proxy.terminate()
        proxy.wait()


def test_pages_turns_and_voice_pass_and_an_outage_shows_help_and_logs_no_link(make_site, tmp_path, absent):
    caddy = shutil.which("caddy") or absent("Caddy is not on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"https://127.0.0.1:{free.getsockname()[1]}"
    with ExitStack() as proxy:
        with serving(make_site, url, proxy="127.0.0.1") as app:
            trusted = proxy.enter_context(proxying(caddy, url, app.state.site.address.port, tmp_path))
            me = proxy.enter_context(FirstAdmin(base_url=url, verify=trusted, trust_env=False, timeout=60))
            me.join(app.state.site.links.first(), "Sam")
            assert me.say("check in")["step"].startswith("check_in.")
            assert "voice protocol" in me.why_voice_refuses("nonsense", ssl=trusted)
        down = me.get("/join/rhubarb?token=rhubarb")
    assert down.status_code == 502 and "findahelpline.com" in down.text
    assert "rhubarb" not in (tmp_path / "log").read_text()


def test_only_the_proxy_is_published_and_believed_and_no_password_has_a_default():
    compose = yaml.safe_load((DOCKER / "compose.yaml").read_text())
    app, database, proxy = (compose["services"][name] for name in ("app", "database", "proxy"))
    assert "ports" not in app | database and all(
        compose["networks"][n]["internal"] for n in database["networks"]
    )
    assert app["command"][-2:] == ["--proxy", proxy["networks"]["front"]["ipv4_address"]]
    assert database["environment"]["POSTGRES_PASSWORD"].startswith("${POSTGRES_PASSWORD:?")
    assert "\nPOSTGRES_PASSWORD=\n" in (DOCKER / "env.example").read_text()
