"""`moodwell analyze`: each turn's emotion, its causes and the next emotion, for a conversation a line."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, Any

import typer

from bot.cli.lines import Format, name_of, printable, read_lines, shortened
from bot.settings import load_settings
from data_merge.errors import MoodwellError
from emotion_model.conversation.transcript import Said, Transcript, analyse, parse


def analyze(
    file: Annotated[
        str,
        typer.Argument(
            help='A conversation a line: {"turns": [{"speaker": ..., "text": ...}]}. - is standard input.'
        ),
    ],
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
) -> None:
    """Guess each turn's emotion, which turns caused it, and the emotion of the next turn."""
    from emotion_model.albert.estimator import Albert
    from emotion_model.conversation.model import ConversationModel
    from emotion_model.conversation.weights_file import read_weights

    albert = Albert(load_settings().model_dir, encodings=True)
    model = ConversationModel(read_weights(albert.folder, albert.version))
    for number, transcript in _transcripts(file):
        found = list(analyse(transcript.turns, albert, model))
        if output is Format.JSONL:
            named = {} if transcript.id is None else {"id": transcript.id}
            typer.echo(json.dumps({**named, "turns": found}))
        else:
            heading = f"Line {number}" if transcript.id is None else printable(str(transcript.id))
            typer.echo("\n".join([heading, *_described(transcript.turns, found), ""]))


def _transcripts(file: str) -> Iterator[tuple[int, Transcript]]:
    for number, line in enumerate(chain.from_iterable(read_lines(file)), 1):
        try:
            if line.strip():
                # Files that were joined end to end may each have begun with a byte order mark.
                yield number, parse(line.lstrip("\ufeff"))
        except MoodwellError as error:
            raise MoodwellError(f"{name_of(file)}, line {number}: {error}") from None


def _described(turns: Sequence[Said], found: Sequence[dict[str, Any]]) -> Iterator[str]:
    for at, (turn, each) in enumerate(zip(turns, found, strict=True)):
        said = f"{shortened(turn.speaker)}: {shortened(turn.text)}"
        yield f"{at:>3}  {each['label']:<8}  next {each['next_label']:<8}  {said}"
        for span in each["spans"]:
            yield f"       perhaps from turn {span['turn']}: “{shortened(span['text'])}”"
