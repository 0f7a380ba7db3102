"""`moodwell script`: check, review and compile what Moodwell can say."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.settings import load_settings
from data_merge.errors import MoodwellError

if TYPE_CHECKING:
    from dialogue.script.library import Script

app = typer.Typer(help="Check, review and compile the scripts.", no_args_is_help=True)


@app.command()
def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders to lay over the script.")
    ] = None,
) -> None:
    """Validate the script, and name the file and line of each mistake."""
    script = _load(*(paths or []))
    questions = sum(len(module.questions) for module in script.modules.values())
    typer.echo(f"No mistakes in {len(script.modules)} modules with {questions} questions.")


@app.command()
def show(
    module: Annotated[str | None, typer.Argument(help="A module's id, title or file. Default: all.")] = None,
) -> None:
    """Print every line that can be said, and draw each module's flow, as Markdown."""
    from dialogue.script.review import one_module, whole_script

    path = Path(module) if module and Path(module).exists() else None
    script = _load(*filter(None, [path]))
    if module is None:
        typer.echo("\n".join(whole_script(script)))
        return
    chosen = [
        each
        for each in script.modules.values()
        if module.lower() in (each.id, each.header.title.lower())
        or (path and each.source.path.is_relative_to(path))
    ]
    if not chosen:
        raise MoodwellError(f"There is no module {module!r}. There are: {', '.join(script.modules)}.")
    for each in chosen:
        typer.echo("\n".join(one_module(script, each)))


@app.command("compile")
def compile_project(folder: Annotated[Path, typer.Argument(help="Where to write the project.")]) -> None:
    """Write the script as a plain Rasa project, for `rasa train` and `rasa shell`."""
    from dialogue.rasa_adapter.project import project_files, write_project

    settings = load_settings()
    paths = {"scripts": settings.scripts, "model_dir": settings.model_dir, "word_list": settings.word_list}
    choices = {"estimator": settings.estimator.value, "replies": settings.replies.value}
    files = project_files(
        _load(), choices | {name: str(path) if path else None for name, path in paths.items()}
    )
    try:
        write_project(files, folder)
    except OSError as error:
        raise MoodwellError(f"Cannot write the project to {folder}: {error.strerror}.") from None
    typer.echo(
        f"Wrote a Rasa project to {folder}. There, run `rasa train`, `rasa run actions` and `rasa shell`."
    )


def _load(*paths: Path) -> "Script":
    from dialogue.script.library import load_script

    return load_script(*load_settings().script_folders, *paths)
