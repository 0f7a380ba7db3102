"""The one place where the application is put together."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from bot.companion import Companion
from bot.retention import Retention, pruning
from bot.settings import Settings
from bot.storage.conversations import Conversations
from bot.storage.database import Database
from dialogue.exchange import Dialogue, DialogueError, Exchange, Outcome
from dialogue.rasa_adapter.model_cache import ModelCache
from dialogue.reflections import Reflector
from dialogue.script.library import Script, load_script
from emotion_model.reader import MessageReader


@contextmanager
def wire(settings: Settings, progress: Callable[[str], None] = lambda _stage: None) -> Iterator[Companion]:
    """Only a mistake in the script stops the start. Any other fault still leaves the crisis reply working."""
    script = replace(load_script(*settings.script_folders), keep_days=settings.keep_days)
    models = ModelCache(script, settings.cache, settings.home / "cache")
    with ExitStack() as stack:
        with ThreadPoolExecutor(max_workers=2) as pool, _collector_paused():
            progress("Starting" if models.path.exists() else "Building the dialogue, which happens only once")
            reader = pool.submit(MessageReader, settings.estimator, settings.model_dir, settings.word_list)
            pool.submit(models.build)
            dialogue = _start_rasa(script, Reflector(settings.replies), models, stack)
        database = stack.enter_context(closing(Database.of(settings)))
        if settings.keep_days:
            stack.enter_context(pruning(Retention(database, script, settings.keep_days)))
        conversations = Conversations(database, script.version)
        yield Companion(script, reader.result(), dialogue, conversations, settings.messages_a_minute)


def can_talk(companion: Companion) -> bool:
    return not isinstance(companion.dialogue, _NoDialogue)


def _start_rasa(script: Script, reflector: Reflector, models: ModelCache, stack: ExitStack) -> Dialogue:
    try:
        from dialogue.rasa_adapter.runtime import RasaDialogue

        return stack.enter_context(closing(RasaDialogue(script, reflector, models)))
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
