"""`moodwell chat`."""

import getpass
import io
import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.lines import Format
from bot.names import tidy_name
from bot.settings import load_settings

if TYPE_CHECKING:
    from bot.companion import Companion
    from bot.turn.reply import Reply

User = Annotated[str | None, typer.Option("--user", help="Whose conversation. Default: your login name.")]
Output = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Text, or a JSON object a line.")
]


def chat(user: User = None, output: Output = Format.TEXT) -> None:
    """Talk to Moodwell. A new name starts with a few set-up questions."""
    from bot.cli.terminal import Terminal

    name, settings, terminal = person_named(user), load_settings(), Terminal()
    with ExitStack() as stack:
        with terminal.starting() as progress:
            from bot.wiring import wire

            companion = stack.enter_context(wire(settings, progress))
        show = _print_json if output is Format.JSONL else terminal.show
        interactive = output is Format.TEXT and sys.stdin.isatty() and sys.stdout.isatty()
        ever_saved = False
        for reply in _conversation(companion, name, terminal.messages() if interactive else _piped_lines()):
            ever_saved |= reply.saved
            show(reply)
    raise typer.Exit(0 if ever_saved else 1)


def person_named(user: str | None) -> str:
    if user is not None:
        return tidy_name(user)
    try:
        return tidy_name(getpass.getuser())
    except (KeyError, OSError):
        raise typer.BadParameter(
            "This account has no login name, so give one.", param_hint="--user"
        ) from None


def _conversation(companion: "Companion", name: str, messages: Iterator[str]) -> Iterator["Reply"]:
    yield companion.open(name)
    for message in messages:
        yield companion.hear(name, message)


def _piped_lines() -> Iterator[str]:
    yield from io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace", newline="\n")


def _print_json(reply: "Reply") -> None:
    print(json.dumps(reply.to_json()), flush=True)
