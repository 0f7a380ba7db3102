"""`moodwell demo` and `moodwell test-alert`."""

import signal
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.cli.serve import MESSAGES_A_MINUTE, Port
from bot.logs import log_for_a_server
from bot.settings import SettingError, Settings, load_settings
from bot.web.address import DEFAULT_PORT, Address


def demo(port: Port = DEFAULT_PORT + 1) -> None:
    """Start a separate clinic of 30 synthetic clients. It is deleted when it stops."""
    from bot.cli.terminal import Terminal
    from bot.web.server import Server

    real = load_settings()
    log_for_a_server()
    # So that being terminated removes the folder, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        server = stack.enter_context(Server(Address(port=port)))
        home = Path(stack.enter_context(TemporaryDirectory(prefix="moodwell-demo-")))
        # Nothing of the real installation but its models: not its data, its address or its email.
        settings = Settings(home, real.cache, model_dir=real.model_dir, messages_a_minute=MESSAGES_A_MINUTE)
        with Terminal().starting() as progress:
            from bot.demo.clinic import CLIENTS, CLINICIAN, fill
            from bot.storage.database import Database
            from bot.web.app import build_app
            from bot.web.site import Site
            from bot.wiring import wire

            companion = stack.enter_context(wire(settings, progress))
            database = stack.enter_context(closing(Database.of(settings)))
            progress("Making up thirty clients")
            password = fill(database, companion, datetime.now().astimezone())
            app = build_app(Site(companion, database, server.address, settings, demo=True))
        welcome = (
            f"A synthetic clinic is running at {server.address.url}. Press Ctrl+C to stop and delete it.\n\n"
            f"  Name:      {CLINICIAN}\n  Password:  {password}\n\n"
            f"For a client's side, sign in as {CLIENTS[0]} with the same password, in a private window."
        )
        server.run(app, ready=lambda: typer.echo(welcome))


def test_alert() -> None:
    """Send a test email to MOODWELL_ALERT_TO, to check the settings for safety alerts."""
    mail = load_settings().mail
    if mail is None:
        raise SettingError("Set MOODWELL_SMTP, MOODWELL_ALERT_FROM and MOODWELL_ALERT_TO first.")
    try:
        mail.send(mail.fallback, "A test from Moodwell", "Safety alerts can reach this address.\n")
    except (OSError, UnicodeError) as error:
        reason = "the user and password must be ASCII" if isinstance(error, UnicodeError) else error
        raise SettingError(
            f"The email was not sent through {mail.host}, port {mail.port}: {reason}"
        ) from None
    typer.echo(f"{mail.host} accepted an email to {mail.fallback}.")
