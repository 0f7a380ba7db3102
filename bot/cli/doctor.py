"""`moodwell doctor`."""

import json
import os
from collections import Counter
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.lines import Format
from bot.plurals import counted

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor(output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT) -> None:
    """Check this installation and say how to mend it. Changes nothing, and exits with 1 on a problem."""
    from bot.doctor import examine

    counts: Counter[str] = Counter()
    for check, finding in examine(os.environ):
        verdict = finding.verdict.value
        counts[verdict] += 1
        if output is Format.JSONL:
            typer.echo(json.dumps({"check": check, **asdict(finding)}))
            continue
        text = "\n".join(filter(None, (finding.found, finding.mend))).replace("\n", "\n" + " " * 19)
        typer.echo(f"{typer.style(f'{verdict:<9}', fg=_COLOURS[verdict])}{check:<10}{text}")
    if output is Format.TEXT:
        problems, warnings = (
            counted(counts[kind], kind) if counts[kind] else f"no {kind}s" for kind in ("problem", "warning")
        )
        typer.echo(f"\nFound {problems} and {warnings}.")
    raise typer.Exit(1 if counts["problem"] else 0)
