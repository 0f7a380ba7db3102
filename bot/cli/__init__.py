"""The `moodwell` command. Command modules import heavy libraries only once they run."""

import sys

import typer

from bot.logs import log_for_a_command
from data_merge.errors import MoodwellError


def build_app() -> typer.Typer:
    from bot.cli import (
        account,
        analyze,
        backup,
        chat,
        clinic,
        data,
        doctor,
        history,
        model,
        prune,
        score,
        screen,
        script,
        serve,
        speech,
        study,
        transfer,
        voice,
    )

    app = typer.Typer(
        help="A private, scripted companion for CBT self-help practice. A program, not a person.",
        no_args_is_help=True,
        add_completion=False,
        # Typer's own tracebacks print local variables, which may hold what a person wrote.
        pretty_exceptions_enable=False,
    )
    app.callback()(log_for_a_command)
    for command in (
        serve.serve,
        doctor.doctor,
        clinic.demo,
        clinic.test_alert,
        chat.chat,
        history.history,
        history.records,
        history.referrals,
        transfer.export,
    ):
        app.command()(command)
    app.command("import")(transfer.import_file)
    for keeping in (backup.backup, backup.restore, backup.move_to_postgres, prune.prune):
        app.command()(keeping)
    for spoken in (voice.voice, speech.transcribe, speech.say, speech.speech_models):
        app.command()(spoken)
    app.add_typer(account.app, name="account")
    app.add_typer(script.app, name="script")
    app.add_typer(study.app, name="study")
    app.command()(score.score)
    app.command()(screen.screen)
    app.command()(analyze.analyze)
    app.add_typer(data.app, name="data")
    app.command()(model.train)
    app.command()(model.evaluate)
    app.command()(model.train_conversation)
    return app


def main() -> None:
    try:
        build_app()()
    except MoodwellError as error:
        typer.echo(f"moodwell: {error}", err=True)
        sys.exit(1)
