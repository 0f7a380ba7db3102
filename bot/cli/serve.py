"""`moodwell serve`."""

import logging
import shlex
import signal
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.history import open_database
from bot.logs import log_for_a_server
from bot.settings import load_settings
from bot.web.address import DEFAULT_PORT, LOOPBACK, Address

if TYPE_CHECKING:
    from bot.web.metrics import Metrics
    from bot.web.server import Server

logger = logging.getLogger(__name__)

MESSAGES_A_MINUTE = 120
_NAMES_SHOWN = 3

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port that the web app is on.")]
File = Annotated[
    Path | None, typer.Option(exists=True, dir_okay=False, help="A PEM file, to serve over TLS.")
]


def serve(
    port: Port = DEFAULT_PORT,
    host: Annotated[str, typer.Option(help="Beyond loopback, this needs TLS or --proxy.")] = LOOPBACK,
    certificate: File = None,
    key: File = None,
    proxy: Annotated[
        str | None, typer.Option(help="The address or network of a proxy that does the TLS.")
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="Processes that share the port. Each takes 0.3 GB.")
    ] = 1,
) -> None:
    """Start the web app. The first time, it prints a link that creates your account."""
    from bot.cli.terminal import Terminal
    from bot.web.metrics import Metrics
    from bot.web.server import Server
    from bot.web.workers import supervise
    from dialogue.script.library import load_script

    settings, metrics = load_settings(), Metrics(workers)
    log_for_a_server()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        Server(Address(host, port, settings.url), certificate, key, proxy) as server,
        ExitStack() as starting,
    ):
        progress = starting.enter_context(Terminal().starting())

        def ready() -> None:
            starting.close()
            _announce(server.address)

        if workers == 1:
            _serve(server, metrics, ready, progress)
        else:
            # So that a mistake in it is named once, and not by every worker.
            load_script(*settings.script_folders)
            supervise(workers, partial(_work, server, metrics), ready)


def _work(server: "Server", metrics: "Metrics", place: int, ready: Callable[[], None]) -> None:
    """One of several workers, in a process of its own."""
    log_for_a_server()
    metrics.start_worker(place)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _serve(server, metrics, ready, lambda _stage: None)


def _serve(
    server: "Server", metrics: "Metrics", ready: Callable[[], None], progress: Callable[[str], None]
) -> None:
    from bot.clinic.alerts import alerting
    from bot.housekeeping import keeping_house
    from bot.web.app import build_app
    from bot.web.site import Site
    from bot.wiring import wire

    settings = load_settings()
    settings = replace(settings, messages_a_minute=settings.messages_a_minute or MESSAGES_A_MINUTE)
    with ExitStack() as stack:
        companion = stack.enter_context(wire(settings, progress))
        site = Site(companion, companion.database, server.address, settings, metrics=metrics)
        stack.enter_context(keeping_house(site.database, site.conversations))
        if settings.mail:
            stack.enter_context(alerting(site.database, settings.mail, site.address.url))
        app, model = build_app(site), companion.reader.versions["albert"]
        logger.info(
            "Moodwell %s is serving. Database: %s. ALBERT: %s.",
            version("moodwell"),
            site.database.name,
            model,
        )
        stack.callback(logger.info, "Stopped.")
        server.run(app, ready)


def _announce(address: Address) -> None:
    from bot.storage.accounts import Accounts
    from bot.storage.database import StorageError
    from bot.storage.links import Links

    typer.echo(f"Moodwell is running at {address.url}. Press Ctrl+C to stop it.")
    try:
        with open_database() as database:
            secret, names = Links(database).first(), Accounts(database).names_without_account()
    except StorageError as error:
        # The help page and the crisis reply need no database.
        typer.echo(f"moodwell: {error}", err=True)
        return
    if secret:
        typer.echo(f"\nOpen this one-time link to create the first account:\n\n  {address.link(secret)}\n")
    if secret and names:
        typer.echo("Or, to keep a history from the terminal, get your own link from:\n")
        port = "" if address.public or address.port == DEFAULT_PORT else f" --port {address.port}"
        for name in names[:_NAMES_SHOWN]:
            typer.echo(f"  moodwell account invite --user {shlex.quote(name)} --role admin{port}")
