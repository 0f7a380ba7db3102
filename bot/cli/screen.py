"""`moodwell screen`: the crisis screen's verdict on each line of a file."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.lines import Format, read_lines, shortened
from bot.settings import load_settings

if TYPE_CHECKING:
    from dialogue.safety.screening import Screening

Head = Callable[[Sequence[str]], Sequence[Mapping[str, float] | None]]


def screen(
    file: Annotated[str, typer.Argument(help="A text a line, in UTF-8. - is standard input.")],
    patterns_only: Annotated[
        bool, typer.Option("--patterns-only", help="Leave the model out, as when it is missing.")
    ] = False,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
) -> None:
    """Screen each line, on its own, for signs of a crisis. Nothing is stored."""
    from dialogue.safety import screening

    head = None if patterns_only else _load_head()
    for lines in read_lines(file):
        for text, crisis in zip(lines, head(lines) if head else [None] * len(lines), strict=True):
            verdict = screening.screen(text, crisis)
            if output is Format.JSONL:
                typer.echo(json.dumps(asdict(verdict)))
            else:
                typer.echo(f"{_summary(verdict):<26}  {shortened(text)}")


def _load_head() -> Head:
    from emotion_model.estimator import EstimatorChoice
    from emotion_model.reader import MessageReader

    reader = MessageReader(EstimatorChoice.OFF, load_settings().model_dir)
    return lambda texts: [perception.crisis for perception in reader.read_many(texts)]


def _summary(verdict: "Screening") -> str:
    if verdict.concern is None:
        return f"none ({verdict.aside})" if verdict.aside else "none"
    if verdict.imminent:
        return f"{verdict.concern} (imminent)"
    return verdict.concern if verdict.certain else f"{verdict.concern} (doubtful)"
