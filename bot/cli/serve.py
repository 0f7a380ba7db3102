"""`moodwell serve`."""

import shlex
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.history import open_database
from bot.settings import load_settings
from bot.web.address import DEFAULT_PORT, LOOPBACK, Address

if TYPE_CHECKING:
    from bot.web.site import Site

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
) -> None:
    """Start the web app. The first time, it prints a link that creates your account."""
    from bot.cli.terminal import Terminal
    from bot.web.server import Server

    settings = load_settings()
    settings = replace(settings, messages_a_minute=settings.messages_a_minute or MESSAGES_A_MINUTE)
    with ExitStack() as stack:
        server = stack.enter_context(Server(Address(host, port, settings.url), certificate, key, proxy))
        with Terminal().starting() as progress:
            from bot.web.app import build_app
            from bot.web.site import Site
            from bot.wiring import wire

            companion = stack.enter_context(wire(settings, progress))
            site = Site(companion, stack.enter_context(open_database()), server.address, settings)
            app = build_app(site)
        if settings.mail:
            from bot.clinic.alerts import alerting

            stack.enter_context(alerting(site.database, settings.mail, site.address.url))
        server.run(app, ready=lambda: _announce(site))


def _announce(site: "Site") -> None:
    from bot.storage.database import StorageError

    address = site.address
    typer.echo(f"Moodwell is running at {address.url}. Press Ctrl+C to stop it.")
    try:
        secret, names = site.links.first(), site.accounts.names_without_account()
    except StorageError as error:
        # The help page and the crisis reply need no database.
        typer.echo(f"moodwell: {error}", err=True)
        return
    if secret:
        typer.echo(f"\nOpen this one-time link to create the first account:\n\n  {address.link(secret)}\n")
    if secret and names:
        typer.echo("Or, to keep a history from the terminal, get your link from:\n")
        port = "" if address.public or address.port == DEFAULT_PORT else f" --port {address.port}"
        for name in names[:_NAMES_SHOWN]:
            typer.echo(f"  moodwell account invite --user {shlex.quote(name)}{port}")
