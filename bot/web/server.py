"""Runs the app under uvicorn, and refuses to send people's words over a network unencrypted."""

import ipaddress
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from bot.web.address import Address
from bot.web.guard import LARGEST_BODY
from data_merge.errors import MoodwellError

_LARGEST_HEAD = 64_000


class CannotServe(MoodwellError):
    pass


class Server:
    """Takes the port at once, so that a mistake is named before the models load."""

    def __init__(
        self,
        address: Address,
        certificate: Path | None = None,
        key: Path | None = None,
        proxy: str | None = None,
    ) -> None:
        address = replace(address, tls=certificate is not None)
        _check(address, certificate, key, proxy)
        self._certificate, self._key, self._proxy = certificate, key, proxy
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            self._socket = socket.create_server((address.host, address.port), family=family)
        except OSError as error:
            raise CannotServe(
                f"Cannot listen on {address.host}, port {address.port}: {error.strerror}. Try another --port."
            ) from None
        # Connections inherit this. Without it a reply waits 40 ms between its headers and its body.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.address = replace(address, port=self._socket.getsockname()[1])
        self._running: uvicorn.Server | None = None

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_error: object) -> None:
        self._socket.close()

    def run(self, app: ASGIApp, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            # The default needs a newer `websockets` than Rasa allows.
            ws="wsproto",
            # Rasa brings httptools, which uvicorn would prefer, and which takes headers of any size.
            http="h11",
            h11_max_incomplete_event_size=_LARGEST_HEAD,
            ws_max_size=LARGEST_BODY,
            # uvloop accepts one connection at each pass, so a burst would queue unseen, and not be refused.
            loop="asyncio",
            lifespan="off",
            # An address can hold a one-time link, and says who was here when.
            access_log=False,
            log_config=None,
            log_level="error",
            server_header=False,
            proxy_headers=self._proxy is not None,
            forwarded_allow_ips=self._proxy or "",
            ssl_certfile=self._certificate,
            ssl_keyfile=self._key,
            timeout_graceful_shutdown=10,
        )
        self._running = uvicorn.Server(config)
        ready()
        with suppress(KeyboardInterrupt):
            self._running.run([self._socket])

    def stop(self) -> None:
        if self._running:
            self._running.should_exit = True


def _check(address: Address, certificate: Path | None, key: Path | None, proxy: str | None) -> None:
    if not (certificate or proxy) and (address.public or not address.on_loopback):
        raise CannotServe(
            "Serving beyond this machine needs TLS. Give --certificate and --key, or name the proxy that "
            "does the TLS with --proxy ADDRESS."
        )
    if not address.public and (proxy or not address.on_loopback):
        raise CannotServe(
            "Set MOODWELL_URL to the address that people will open, such as https://mood.example.org."
        )
    if key and not certificate:
        raise CannotServe("--key needs --certificate.")
    try:
        if proxy:
            ipaddress.ip_network(proxy)
    except ValueError:
        raise CannotServe(
            "--proxy takes an address or a network, such as 127.0.0.1 or 172.18.0.0/16."
        ) from None
    try:
        if certificate:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key)
    except OSError:
        raise CannotServe(
            "The certificate and key cannot be used. They should be a matching pair, in PEM."
        ) from None
