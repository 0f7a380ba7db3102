"""`moodwell study`: plan a study, check its protocol, and analyse its answers."""

import json
import math
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.chat import Output
from bot.cli.history import open_database
from bot.cli.lines import Format, opened
from bot.settings import load_settings
from bot.sheet import utf8_text
from bot.study.errors import NoSuchStudy, StudyError
from bot.transfer.formats import LARGEST_FILE

if TYPE_CHECKING:
    from bot.storage.studies import Studies
    from bot.study.model import Study

app = typer.Typer(help="Plan a comparative study, and analyse it.", no_args_is_help=True)

StudyId = Annotated[str, typer.Argument(metavar="ID", help="From `moodwell study list`.")]


@app.command()
def example() -> None:
    """Print a protocol to start from: the design of Striegl et al. 2024."""
    from bot.study.protocol_file import EXAMPLE

    typer.echo(EXAMPLE.read_text(encoding="utf-8"), nl=False)


@app.command()
def check(file: Path) -> None:
    """Check a protocol, and name each mistake by its line."""
    from bot.study.protocol_file import is_unfinished_example, read_protocol
    from dialogue.script.library import load_script

    protocol = read_protocol(file, script=load_script(*load_settings().script_folders))
    arms, measures = (
        ", ".join(it.id for it in protocol.arms),
        ", ".join(it.name for it in protocol.measures),
    )
    typer.echo(
        f"The protocol is sound.\nArms: {arms}\nMeasures: {measures}\nPrimary outcome: {protocol.primary}"
    )
    if is_unfinished_example(protocol):
        typer.echo("Fill in the [brackets] of its consent text before you open the study.")


@app.command()
def power(
    effect: Annotated[
        float, typer.Option("--d", "--effect", "-d", min=0.001, max=10, help="Cohen's d.")
    ] = 0.5,
    wanted: Annotated[float, typer.Option("--power", min=0.01, max=0.9999)] = 0.8,
    alpha: Annotated[float, typer.Option(min=1e-6, max=0.5, help="Two-sided.")] = 0.05,
    arms: Annotated[
        int, typer.Option(min=2, max=20, help="Alpha is shared among comparisons with the control.")
    ] = 2,
    dropout: Annotated[float, typer.Option(min=0, max=0.95, help="The share that will give no outcome.")] = 0,
    per_arm: Annotated[
        int | None,
        typer.Option("--per-arm", "--n", min=2, max=10**7, help="Give the power of this size instead."),
    ] = None,
    output: Output = Format.TEXT,
) -> None:
    """Give the sample size for an effect, or the power of a sample size."""
    from bot.study.analysis.power import power_of, size_for

    if any(map(math.isnan, (effect, wanted, alpha, dropout))):
        raise StudyError("Each option should be a number.")
    size = per_arm or size_for(effect, wanted, alpha / (arms - 1))
    reached, target = (
        power_of(effect, size, alpha / (arms - 1)),
        arms * math.ceil(round(size / (1 - dropout), 6)),
    )
    if output is Format.JSONL:
        found = {
            "d": effect,
            "alpha": alpha,
            "power": reached,
            "per_arm": size,
            "arms": arms,
            "target": target,
        }
        return typer.echo(json.dumps(found))
    level = f"{alpha / (arms - 1):.3g} for each comparison with the control" if arms > 2 else f"{alpha:g}"
    typer.echo(
        f"{size:,} an arm give {reached:.1%} power for d = {effect:g}, at a two-sided alpha of {level}."
    )
    return typer.echo(
        f"Randomise {target:,} in all{f', allowing for {dropout:.0%} dropout' if dropout else ''}."
    )


@app.command()
def analyze(
    file: Annotated[str, typer.Argument(metavar="CSV", help="A row a participant. `-` is standard input.")],
    control: Annotated[
        str | None, typer.Option(help="Default: the arm named control, or else the last by name.")
    ] = None,
    primary: Annotated[
        str | None, typer.Option(help="The outcome that Holm's correction leaves out.")
    ] = None,
    protocol: Annotated[
        Path | None, typer.Option(help="Take both, and further instruments, from here.")
    ] = None,
    csqi_points: Annotated[
        int, typer.Option(min=4, max=5, help="5 is coded 0 to 4, and 4 is summed as it is.")
    ] = 5,
    output: Output = Format.TEXT,
) -> None:
    """Compare arms on item answers: SUS, empathic understanding, CSQ-I, recommending, PHQ-9 and GAD-7."""
    from bot.cli.display import show_tables
    from bot.study.analysis.answers_file import read_answers
    from bot.study.analysis.results import analyse
    from bot.study.analysis.tables import notes, result_tables
    from bot.study.instruments import CSQI, csqi_scorer, shipped_instruments
    from bot.study.protocol_file import read_protocol

    shipped = shipped_instruments()
    instruments = {"eu": shipped["eu"], "sus": shipped["sus"], CSQI: csqi_scorer(csqi_points), **shipped}
    if protocol:
        planned = read_protocol(protocol)
        instruments |= planned.known_instruments
        control, primary = control or planned.control_arm, primary or planned.primary
    results = analyse(read_answers(_text_of(file), instruments, control, primary))
    if output is Format.JSONL:
        return typer.echo(
            "\n".join(json.dumps(each.to_json(), allow_nan=False) for each in results.comparisons)
        )
    show_tables(result_tables(results))
    family = "the secondary outcomes" if primary else "all outcomes, since --primary names none"
    return typer.echo("\n".join([f"Holm's correction is across {family}.", *notes(results)]))


@app.command("list")
def list_studies() -> None:
    """List the studies on this server."""
    from bot.storage.studies import Studies

    with open_database() as database:
        lines = [f"{it.uid}  {it.status.value:<10} {it.protocol.title!r}" for it in Studies(database).all()]
    typer.echo("\n".join(lines) or "There are no studies. A researcher adds one on the Studies page.")


@app.command()
def export(
    study_id: StudyId,
    to: Annotated[Path, typer.Argument(metavar="FILE.zip")],
    with_words: Annotated[
        bool, typer.Option("--with-words", help="Of those who agreed to share them.")
    ] = False,
    rehearsal: Annotated[
        bool, typer.Option("--rehearsal", help="The rehearsals, in place of the study.")
    ] = False,
) -> None:
    """Write a closed study's report, data, codebook and REDCap dictionary."""
    from bot.storage.studies import Studies
    from bot.study.export.bundle import bundle
    from bot.study.export.report import report_of

    with open_database() as database:
        studies = Studies(database)
        study = _study(studies, study_id)
        content = bundle(
            report_of(studies, study, rehearsal), studies.words(study, rehearsal) if with_words else None
        )
    try:
        with os.fdopen(os.open(to, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600), "wb") as stream:
            stream.write(content)
    except OSError as error:
        raise StudyError(f"Cannot write {to}: {error.strerror}.") from None


@app.command("hand-over")
def hand_over(study_id: StudyId, user: Annotated[str, typer.Option(help="A researcher's name.")]) -> None:
    """Give a study to another researcher."""
    from bot.accounts.model import Role
    from bot.storage.accounts import Accounts
    from bot.storage.studies import Studies

    with open_database() as database:
        studies, found = Studies(database), Accounts(database).with_password(user)
        if found is None or found[0].role is not Role.RESEARCHER:
            raise StudyError("No researcher has that name. See `moodwell account list`.")
        studies.hand_over(_study(studies, study_id), found[0].id)
    typer.echo(f"The study now belongs to {found[0].name}.")


def _study(studies: "Studies", study_id: str) -> "Study":
    if study := studies.by_uid(study_id):
        return study
    raise NoSuchStudy("No study has that id. See `moodwell study list`.")


def _text_of(file: str) -> str:
    with opened(file) as stream:
        content = stream.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise StudyError(
            f"The file is over {LARGEST_FILE // 1_000_000} MB, which is the most that is analysed."
        )
    return utf8_text(content)
