"""`moodwell data`: get the public corpora and merge them."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.display import progress_bar, show_tables
from bot.settings import load_settings
from data_merge.errors import MoodwellError

app = typer.Typer(help="Get and merge the corpora that the model is trained on.", no_args_is_help=True)

CorporaOption = Annotated[
    Path | None, typer.Option(help="The corpora folder.", show_default="where `data fetch` puts them")
]


def corpora_folder(given: Path | None) -> Path:
    return given or load_settings().home / "corpora"


@app.command()
def fetch(
    origin: Annotated[
        Path | None,
        typer.Option("--from", exists=True, file_okay=False, help="Copy from this folder; download nothing."),
    ] = None,
) -> None:
    """Download the corpora, or copy them from a folder, and check each file."""
    from data_merge import fetch as fetching
    from data_merge.sources import SOURCES

    folder = corpora_folder(None)
    if origin and not any((origin / source.file).is_file() for source in SOURCES):
        raise MoodwellError(f"{origin} holds no corpus. It should have files such as {SOURCES[-1].file}.")
    failures = 0
    with progress_bar() as bar:
        task = bar.add_task("")
        for source in SOURCES:
            bar.reset(task, description=source.file)
            try:
                outcome = fetching.fetch(
                    source, folder, origin, lambda done, total: bar.update(task, completed=done, total=total)
                )
            except MoodwellError as error:
                outcome, failures = f"failed. {error}", failures + 1
            print(f"{source.file}: {outcome}", flush=True)
    if failures:
        raise MoodwellError(f"{failures} of the files could not be fetched. The rest are in {folder}.")
    typer.echo(f"The corpora are in {folder}. Several are for research only: see docs/data.md.")


@app.command()
def merge(
    corpora: CorporaOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Where to write.", show_default="MOODWELL_HOME/pool")
    ] = None,
) -> None:
    """Build the pool of EmoBank, GoEmotions and ISEAR, with a report on every corpus."""
    from data_merge import corpora as merging
    from data_merge.report import write_pool

    out = out or load_settings().home / "pool"
    show_tables(write_pool(merging.merge(corpora_folder(corpora)), out))
    typer.echo(f"The pool, report.md and spread.png are in {out}.")
