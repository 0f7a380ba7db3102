"""What Moodwell talks, reads and listens with."""

from collections.abc import Iterator
from contextlib import closing

from bot.doctor.finding import Finding, ok, problem, warning
from bot.settings import Downloads, Settings

_SENTENCE = "I had a lovely walk with my sister."


def script(settings: Settings) -> Iterator[Finding]:
    from dialogue.rasa_adapter.model_cache import ModelCache
    from dialogue.script.library import load_script

    loaded = load_script(*settings.script_folders)
    built = ModelCache(loaded, settings.cache, settings.home / "cache").path.exists()
    yield ok(f"{len(loaded.modules)} modules. {'Built.' if built else 'The next start will build them.'}")


def albert(settings: Settings) -> Iterator[Finding]:
    from emotion_model.albert.estimator import Albert
    from emotion_model.lexicon.estimator import Lexicon

    model = Albert(settings.model_dir)
    [perception] = model.read_many([_SENTENCE])
    if perception.crisis is None:
        yield problem(
            "This model has no crisis head, so patterns alone screen for crises.",
            "Unset MOODWELL_MODEL to use the shipped model.",
        )
    else:
        yield ok(f"ALBERT {model.version} read a sentence.")
    # It raises for a list that cannot be used.
    Lexicon(settings.word_list)


def voice(settings: Settings) -> Iterator[Finding]:
    """Typing works without it, so nothing here is a problem."""
    from bot.voice.equipment import Equipment
    from bot.voice.failures import VoiceError

    with closing(Equipment(settings)) as equipment:
        if not equipment.has_an_engine and settings.downloads is Downloads.NO:
            yield ok("Not in use, as MOODWELL_DOWNLOAD is no.")
        elif not equipment.has_an_engine:
            yield warning("People can type but not speak.", "To add voice, run: moodwell speech-models")
        else:
            try:
                equipment.engines()
                equipment.speaker().say(_SENTENCE)
            except VoiceError as error:
                yield warning("People can type, but voice does not work.", str(error))
            else:
                yield ok("A speech model loaded, and the voice said a sentence.")
