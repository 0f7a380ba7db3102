"""The one place where the application is put together."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from threadpoolctl import threadpool_limits

from bot.companion import Companion
from bot.retention import Retention, pruning
from bot.settings import Settings
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from bot.turn.stock_answers import StockAnswerReader
from dialogue.exchange import Dialogue, DialogueError, Exchange, Outcome
from dialogue.rasa_adapter.model_cache import ModelCache
from dialogue.reflections import Reflector
from dialogue.safety.screening import screen
from dialogue.script.library import Script, load_script
from emotion_model.reader import MessageReader


@contextmanager
def wire(settings: Settings, progress: Callable[[str], None] = lambda _stage: None) -> Iterator[Companion]:
    """Only a mistake in the script stops the start. Any other fault still leaves the crisis reply working."""
    script = replace(load_script(*settings.script_folders), keep_days=settings.keep_days)
    models = ModelCache(script, settings.cache, settings.home / "cache")
    with ExitStack() as stack:
        # A turn's matrices are small, and BLAS's threads spin afterwards on the cores that ALBERT needs.
        stack.enter_context(threadpool_limits(1, "blas"))
        with ThreadPoolExecutor(max_workers=2) as pool, _collector_paused():
            progress("Starting" if models.path.exists() else "Building the dialogue, which happens only once")
            reader = pool.submit(
                StockAnswerReader, script, settings.estimator, settings.model_dir, settings.word_list
            )
            pool.submit(models.build)
            reflector = Reflector(settings.replies)
            pool.submit(lambda: _warm_up(reader.result(), reflector))
            dialogue = _start_rasa(script, reflector, models)
        database = stack.enter_context(closing(Database.of(settings)))
        if settings.keep_days:
            stack.enter_context(pruning(Retention(database, script, settings.keep_days)))
        conversations = Conversations(database, script.version)
        yield Companion(
            script, reader.result(), dialogue, conversations, settings.messages_a_minute, settings.features
        )


def can_talk(companion: Companion) -> bool:
    return not isinstance(companion.dialogue, _NoDialogue)


def _warm_up(reader: MessageReader, reflector: Reflector) -> None:
    """Patterns compile at their first use, which would keep the first person waiting for a second."""
    sample = "Work was hard today, and I feel tired."
    screen(sample)
    reflector.reflect(sample, reader.read(sample).reading)


def _start_rasa(script: Script, reflector: Reflector, models: ModelCache) -> Dialogue:
    try:
        from dialogue.rasa_adapter.runtime import RasaDialogue

        return RasaDialogue(script, reflector, models)
    except DialogueError as error:
        return _NoDialogue(str(error))
    except Exception as error:
        return _NoDialogue(
            f"Rasa could not start ({type(error).__name__}: {error}). Try reinstalling Moodwell."
        )


class _NoDialogue:
    def __init__(self, reason: str) -> None:
        self._reason = reason

    def respond(self, exchange: Exchange) -> Outcome:
        raise DialogueError(self._reason)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Rasa's imports make objects that live for ever. Scanning them slows the start and each turn."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
