"""`moodwell score`: a reading for each line of a file."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from bot.cli.lines import Format, printable, read_lines, shortened
from bot.settings import load_settings
from data_merge.errors import MoodwellError
from emotion_model import explain as explaining
from emotion_model.estimator import Estimator, EstimatorChoice
from emotion_model.explain import Influence
from emotion_model.reading import Reading, Scale

MARKED_WORDS = 5


def score(
    file: Annotated[str, typer.Argument(help="A text a line, in UTF-8. - is standard input.")],
    estimator: Annotated[
        EstimatorChoice | None, typer.Option(case_sensitive=False, show_default="MOODWELL_ESTIMATOR")
    ] = None,
    scale: Annotated[
        Scale, typer.Option(case_sensitive=False, help="How the writer feels, or how it sounds to a reader.")
    ] = Scale.FELT,
    explain: Annotated[
        bool, typer.Option("--explain", help="Mark the words that moved each reading.")
    ] = False,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
) -> None:
    """Read valence, arousal and dominance (0 to 1, 0.5 is neutral) from each line."""
    reader = _load(estimator)
    for lines in read_lines(file):
        for text, seen in zip(lines, reader.read_many(lines, scale), strict=True):
            assert seen.reading, "inference is on"
            influences = (
                explaining.explain(reader, text, scale) if explain and not seen.reading.unsure else []
            )
            if output is Format.JSONL:
                extra = {"explanation": [asdict(influence) for influence in influences]} if explain else {}
                typer.echo(json.dumps({**seen.reading.to_json(), **extra}))
            else:
                shown = printable(_marked(text, influences)) if explain else shortened(text)
                typer.echo(f"{_figures(seen.reading)}  {shown}")


def _load(choice: EstimatorChoice | None) -> Estimator:
    from emotion_model.lexicon.estimator import Lexicon
    from emotion_model.reader import MessageReader

    settings = load_settings()
    choice = choice or settings.estimator
    if choice is EstimatorChoice.OFF:
        raise MoodwellError("Mood inference is off. To score anyway, add --estimator albert or lexicon.")
    if choice is EstimatorChoice.LEXICON:
        return Lexicon(settings.word_list)
    return MessageReader(choice, settings.model_dir, settings.word_list)


def _figures(reading: Reading) -> str:
    return (
        f"V {reading.valence:.2f} ±{reading.uncertainty:.2f}  A {reading.arousal:.2f}  "
        f"D {reading.dominance:.2f}  {reading.label:<14}  {reading.estimator}"
    )


def _marked(text: str, influences: list[Influence]) -> str:
    words = text.split()
    for each in influences[:MARKED_WORDS]:
        words[each.index] = f"[{each.word} V{each.valence:+.2f} A{each.arousal:+.2f}]"
    return " ".join(words)
