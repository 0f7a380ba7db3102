"""`moodwell train` and `moodwell evaluate`."""

import time
from dataclasses import replace
from datetime import timedelta
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from bot.cli.data import CorporaOption, corpora_folder
from bot.cli.display import progress_bar, show_tables
from bot.settings import load_settings
from data_merge.errors import MoodwellError

SECONDS_BETWEEN_LINES = 60


class HeldOut(str, Enum):
    dev = "dev"
    test = "test"


def train(
    recipe: Annotated[str, typer.Option(help="felt (the shipped model) or paper.")] = "felt",
    corpora: CorporaOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Where to write.", show_default="MOODWELL_HOME/training/RECIPE")
    ] = None,
    base: Annotated[str | None, typer.Option(help="An ALBERT to start from: a hub name or a folder.")] = None,
    depth: Annotated[int | None, typer.Option(min=1, max=24, help="Repeats of the shared layer.")] = None,
    tokens: Annotated[int | None, typer.Option(min=1, help="Train on at most this many tokens.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**31 - 1)] = None,
) -> None:
    """Fine-tune ALBERT and export it. Run it again to go on after an interruption."""
    from data_merge.corpora import load_corpora
    from emotion_model.training.recipes import RECIPES

    if recipe not in RECIPES:
        raise MoodwellError(f"There is no recipe {recipe!r}. Choose {' or '.join(RECIPES)}.")
    given = {"base": base, "depth": depth, "token_budget": tokens, "seed": seed}
    chosen = replace(RECIPES[recipe], **{name: value for name, value in given.items() if value is not None})  # type: ignore[arg-type]
    rows = load_corpora(corpora_folder(corpora))

    from emotion_model.training import run

    with progress_bar() as bar:
        out = out or load_settings().home / "training" / recipe
        run.train(chosen, rows, out, _StepReporter(bar), partial(print, flush=True))


class _StepReporter:
    """A bar on a terminal; in a log, a line a minute."""

    def __init__(self, bar: Progress) -> None:
        self._bar = bar
        self._task = bar.add_task("Preparing", total=None)
        self._last_line: tuple[float, int] | None = None

    def __call__(self, done: int, total: int, loss: float) -> None:
        self._bar.update(self._task, completed=done, total=total, description=f"Loss {loss:.2f}")
        if self._bar.console.is_terminal:
            return
        now = time.monotonic()
        line = f"Step {done:,} of {total:,}, loss {loss:.2f}"
        if self._last_line:
            then, done_then = self._last_line
            if now - then < SECONDS_BETWEEN_LINES and done < total:
                return
            line += f", {timedelta(seconds=round((total - done) * (now - then) / (done - done_then)))} left"
        typer.echo(line, err=True)
        self._last_line = now, done


def evaluate(
    corpora: CorporaOption = None,
    split: Annotated[HeldOut, typer.Option(help="Choose between options on dev only.")] = HeldOut.test,
    limit: Annotated[int | None, typer.Option(min=10, help="Sample this many rows of each set.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="Where to write.", show_default="MOODWELL_HOME/evaluation")
    ] = None,
) -> None:
    """Measure ALBERT, the lexicon and VADER on each held-out set."""
    from data_merge.corpora import load_corpora
    from emotion_model.albert.estimator import Albert
    from emotion_model.evaluation.predictions import held_out_rows, read_set
    from emotion_model.evaluation.report import write_evaluation
    from emotion_model.lexicon.estimator import Lexicon

    settings = load_settings()
    albert, lexicon = Albert(settings.model_dir), Lexicon(settings.word_list)
    rows = held_out_rows(load_corpora(corpora_folder(corpora)), split.value, limit)
    with progress_bar() as bar:
        advance = partial(bar.advance, bar.add_task("Reading", total=sum(map(len, rows.values()))))
        sets = {name: read_set(name, examples, albert, lexicon, advance) for name, examples in rows.items()}
    out = out or settings.home / "evaluation"
    show_tables(write_evaluation(sets, albert.manifest, split.value, out))
    typer.echo(f"report.md and the plots are in {out}.")


def train_conversation(
    corpora: CorporaOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Where to write.", show_default="MOODWELL_HOME/training/conversation")
    ] = None,
    split: Annotated[HeldOut, typer.Option(help="The split to report. Keep test for the end.")] = HeldOut.dev,
    seeds: Annotated[int, typer.Option(min=1, max=20)] = 3,
    rivals: Annotated[
        bool, typer.Option("--rivals", help="Also fit the other forecasters, to compare.")
    ] = False,
    limit: Annotated[
        int | None, typer.Option(min=30, help="Sample this many conversations of each set.")
    ] = None,
) -> None:
    """Fit emotion in context, its causes and the next emotion to the encoder, and measure them."""
    from data_merge.conversations import conversations_of
    from data_merge.corpora import load_corpora
    from emotion_model.albert.estimator import Albert
    from emotion_model.conversation.weights_file import WEIGHTS_FILE

    settings = load_settings()
    albert, folder = Albert(settings.model_dir, encodings=True), corpora_folder(corpora)
    conversations = conversations_of(load_corpora(folder), folder)

    from emotion_model.training.conversation import run

    out = out or settings.home / "training" / "conversation"
    plan = run.Plan(split.value, seeds, rivals, limit)
    show_tables(run.train(plan, conversations, albert, out, partial(typer.echo, err=True)))
    typer.echo(
        f"report.md is in {out}. To use the weights, copy {out / 'seed-1' / WEIGHTS_FILE} to {albert.folder}."
    )
