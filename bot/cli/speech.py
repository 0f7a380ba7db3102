"""`moodwell transcribe`, `say` and `speech-models`."""

import io
import json
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.chat import Output
from bot.cli.lines import Format, name_of, opened, read_lines
from bot.settings import FASTEST, SLOWEST, Downloads, load_settings
from data_merge.errors import MoodwellError

if TYPE_CHECKING:
    from bot.voice.audio import Sound
    from bot.voice.equipment import Equipment
    from bot.voice.models import Download

_LARGEST_PIPED = 1_000_000_000
_OTHER_SOUND_FILES = (".mp3", ".ogg", ".opus", ".flac", ".m4a", ".webm")

Consent = Annotated[
    bool,
    typer.Option("--download", help="Agree to download any speech model that is needed and not yet here."),
]


def transcribe(
    audio: Annotated[list[str], typer.Argument(help="Recordings, such as WAV, MP3 or M4A. - is stdin.")],
    output: Output = Format.TEXT,
    download: Consent = False,
) -> None:
    """Write down what is said in each recording. Nothing is stored."""
    from bot.voice import listening
    from bot.voice.equipment import Equipment

    equipment = Equipment(load_settings())
    offer_engines(equipment, download)
    engines, all_read = equipment.engines(), True
    for path in audio:
        row: dict[str, Any] = {"file": path, "text": "", "engine": engines[-1].name, "caught": False}
        row |= {"confidence": None, "alternatives": [], "error": None}
        try:
            transcript = listening.transcribe(engines, read_recording(path))
        except MoodwellError as error:
            row["error"], all_read = str(error), False
            warn(str(error))
        else:
            if transcript.caught:
                best, *others = transcript.hypotheses
                row |= {"text": best.text, "engine": best.engine, "caught": True}
                row |= {"confidence": round(best.confidence, 3), "alternatives": [it.text for it in others]}
            else:
                warn(f"{path}: I didn't catch that. It holds no speech that I could make out.")
        labelled = f"{path}: {row['text']}" if len(audio) > 1 else row["text"]
        typer.echo(json.dumps(row) if output is Format.JSONL else labelled)
    raise typer.Exit(0 if all_read else 1)


def say(
    text: Annotated[list[str] | None, typer.Argument(help="What to say. - is standard input.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write a WAV file, and play nothing.", allow_dash=True),
    ] = None,
    voice: Annotated[str | None, typer.Option(show_default="MOODWELL_VOICE")] = None,
    rate: Annotated[int | None, typer.Option(min=SLOWEST, max=FASTEST, help="Words a minute.")] = None,
    voices: Annotated[bool, typer.Option("--voices", help="List the system's English voices.")] = False,
    download: Consent = False,
) -> None:
    """Say something aloud, as Moodwell would say a reply."""
    from bot.voice.equipment import Equipment

    if output and output.suffix.lower() in _OTHER_SOUND_FILES:
        raise MoodwellError(f"This writes WAV only. Name the file {output.with_suffix('.wav')}.")
    settings = load_settings()
    chosen = "" if voices else settings.voice if voice is None else voice
    with closing(Equipment(replace(settings, voice=chosen))) as equipment:
        if voices:
            return typer.echo("\n".join(f"{key:<24}{name}" for key, name in equipment.speaker().voices()))
        words = _words_to_say(text or [])
        offer(equipment, equipment.missing_voice, download)
        return _utter(equipment, words, rate or settings.words_a_minute, output)


def speech_models() -> None:
    """Download the speech models that your settings call for. After that, voice works offline."""
    from bot.voice.equipment import Equipment

    equipment = Equipment(load_settings())
    offer(equipment, [*equipment.missing_engines, *equipment.missing_voice], agreed=True)
    names = " and ".join(engine.name.title() for engine in equipment.engines())
    typer.echo(f"Ready to listen with {names}.")
    raise typer.Exit(1 if equipment.missing_voice else 0)


def offer_engines(equipment: "Equipment", agreed: bool) -> None:
    """With one engine at hand, the other is fetched only on request, and not at every start."""
    if agreed or not equipment.has_an_engine:
        offer(equipment, equipment.missing_engines, agreed)


def offer(equipment: "Equipment", wanted: Sequence["Download"], agreed: bool) -> None:
    """Without consent it does nothing, and whatever needs the model then says how to give it."""
    from rich.console import Console
    from rich.progress import Progress

    from bot.voice.equipment import listed

    setting = equipment.settings.downloads
    can_ask = setting is Downloads.ASK and sys.stdin.isatty() and sys.stderr.isatty()
    question = f"This needs {listed(wanted)}. Nothing that you say is sent anywhere. Download now?"
    if not wanted or not (
        agreed or setting is Downloads.YES or (can_ask and typer.confirm(question, err=True))
    ):
        return
    warn(f"Downloading {listed(wanted)}.")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bars = {model.name: progress.add_task(model.title, total=1) for model in wanted}
        problems = equipment.fetch(
            wanted, lambda model, done: progress.update(bars[model.name], completed=done)
        )
    for problem in problems:
        warn(problem)


def read_recording(path: str, **limit: float) -> "Sound":
    from bot.voice.recording import read_sound

    name = name_of(path)
    with opened(path) as file:
        if file.seekable():
            return read_sound(file, name, **limit)
        piped = file.read(_LARGEST_PIPED + 1)
    if len(piped) > _LARGEST_PIPED:
        raise MoodwellError(f"{name} is over {_LARGEST_PIPED / 1e9:g} GB. Split it into shorter recordings.")
    return read_sound(io.BytesIO(piped), name, **limit)


def warn(text: str) -> None:
    typer.echo(f"moodwell: {text}", err=True)


def _words_to_say(arguments: Sequence[str]) -> str:
    from bot.voice.wording import LONGEST_TEXT, sentences

    text = "" if arguments == ["-"] else " ".join(arguments)
    for lines in read_lines("-") if arguments == ["-"] else ():
        if len(text := "\n".join([text, *lines])) > LONGEST_TEXT:
            break
    if len(text) > LONGEST_TEXT:
        raise MoodwellError(f"That is over {LONGEST_TEXT:,} characters. Say it in parts.")
    if not sentences(text):
        raise MoodwellError("There are no English words to say. Give some, or - to read standard input.")
    return text


def _utter(equipment: "Equipment", text: str, words_a_minute: int, output: Path | None) -> None:
    from bot.voice.devices import Player
    from bot.voice.wording import lines_of

    speaker = equipment.speaker()
    if output is None:
        errors: list[Exception] = []
        player = Player(lambda line: speaker.speak(line, words_a_minute), errors.append)
        player.say(lines_of(text))
        try:
            player.wait()
        finally:
            player.stop()
        if errors:
            raise errors[0]
        return
    wav = speaker.say(text, words_a_minute).wav()
    try:
        sys.stdout.buffer.write(wav) if str(output) == "-" else output.write_bytes(wav)
    except OSError as error:
        raise MoodwellError(f"Cannot write {output}: {error.strerror}.") from None
