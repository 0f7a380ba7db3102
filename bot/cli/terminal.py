"""How the chat looks in a terminal. Everything is printed as plain text, never as markup."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from bot.turn.reply import Reply
    from dialogue.engine.prompt import Prompt
    from dialogue.script.steps import Pace

_WIDEST = 92
_BREATH_BAR = 30
LEAVING = ("quit", "exit", "/quit", "/exit")


class Terminal:
    def __init__(self) -> None:
        if hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(errors="replace")
        self._console = Console(highlight=False)
        self._pace: Pace | None = None
        self._caption = ""

    @contextmanager
    def starting(self) -> Iterator[Callable[[str], None]]:
        errors = Console(stderr=True, highlight=False)
        if not errors.is_terminal:
            yield lambda _stage: None
            return
        errors.print("If you need a person right now, findahelpline.com lists free lines.", style="dim")
        with errors.status("Starting…") as status:
            yield lambda stage: status.update(f"{stage}…")

    def show(self, reply: "Reply") -> None:
        self._pace = reply.prompt.pace
        for text in reply.replies:
            self._console.print()
            bubble = Table.grid(padding=(0, 1))
            bubble.add_column(style="cyan")
            bubble.add_column(overflow="fold", max_width=_WIDEST)
            bubble.add_row("•", Text(text))
            self._console.print(bubble)
        self._show_options(reply.prompt)
        self._console.print()

    def caption(self, text: str) -> None:
        """The end of what is being said, on one line that is written over."""
        if text != self._caption and self._console.is_terminal:
            self._caption = text
            self._console.control(Control.move_to_column(0), Control((ControlType.ERASE_IN_LINE, 2)))
            self._console.print(Text(text[8 - self._console.width :], style="dim"), end="")

    def heard(self, text: str) -> None:
        self._console.print(Text.assemble(("you › ", "bold"), text))

    def notice(self, text: str) -> None:
        self._console.print(Text(f"  {text}", style="yellow"))

    def messages(self) -> Iterator[str]:
        from prompt_toolkit import PromptSession

        self._console.print("  Type “quit” or press Ctrl-D to leave.\n", style="dim")
        session: PromptSession[str] = PromptSession()
        while True:
            session.bottom_toolbar = _breath_guide(self._pace) if self._pace else None
            try:
                message = session.prompt([("bold", "you › ")], refresh_interval=0.1 if self._pace else 0)
            except (EOFError, KeyboardInterrupt):
                break
            if message.strip().lower() in LEAVING:
                break
            yield message
        self._console.print("\nTake care.")

    def _show_options(self, prompt: "Prompt") -> None:
        if prompt.expects == "text" and prompt.options:
            self._console.print(Text(f"  {'  ·  '.join(prompt.options)}", style="dim"))
        if prompt.expects == "choice":
            table = Table.grid(padding=(0, 2))
            table.add_column(justify="right", style="cyan", min_width=4)
            table.add_column(overflow="fold")
            table.add_column(style="dim")
            for row in zip(prompt.shortcuts, prompt.options, prompt.details, strict=True):
                table.add_row(*map(Text, row))
            self._console.print(table)


def _breath_guide(pace: "Pace") -> Callable[[], str]:
    began = time.monotonic()

    def guide() -> str:
        done, into = divmod(time.monotonic() - began, pace.breathe_in + pace.breathe_out)
        if done >= pace.rounds:
            return " Done. Let your breath go back to its own pace."
        breathing_in = into < pace.breathe_in
        fullness = into / pace.breathe_in if breathing_in else 1 - (into - pace.breathe_in) / pace.breathe_out
        bar = "●" * round(fullness * _BREATH_BAR)
        return f" {int(done) + 1} of {pace.rounds}   {'in ' if breathing_in else 'out'}  {bar}"

    return guide
