"""An installation's engines and voice, each loaded when it is first needed."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from bot.settings import Listening, Settings
from bot.voice import models
from bot.voice.engine import Engine
from bot.voice.failures import VoiceError, VoiceFailure
from bot.voice.models import Download
from bot.voice.moonshine import Moonshine
from bot.voice.speaker import Speaker
from bot.voice.vosk_engine import Vosk

logger = logging.getLogger(__name__)

_HOW_TO_DOWNLOAD = "run `moodwell speech-models`, add --download, or set MOODWELL_DOWNLOAD=yes"


class Equipment:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        # The first gives the captions.
        kinds: dict[Listening, tuple[Callable[[Path], Engine], Download, Path | None]] = {
            Listening.VOSK: (Vosk, models.VOSK, settings.vosk_model),
            Listening.MOONSHINE: (Moonshine, models.MOONSHINE, settings.moonshine_model),
        }
        self._kinds = {kind: it for kind, it in kinds.items() if settings.listening in (kind, Listening.BOTH)}
        self._loaded: dict[Listening, Engine] = {}
        self._failed: dict[Listening, str] = {}
        self._lock = threading.Lock()
        voice = settings.voice
        self._piper = models.piper_voice(voice) if models.PIPER_NAME.fullmatch(voice) else None
        if self._piper:
            voice = str(self._piper.folder(settings.cache) / f"{voice}.onnx")
        self._speaker = Speaker(voice)

    @property
    def missing_engines(self) -> list[Download]:
        return [model for _, model, own in self._kinds.values() if not (own or self._has(model))]

    @property
    def missing_voice(self) -> list[Download]:
        return [self._piper] if self._piper and not self._has(self._piper) else []

    @property
    def has_an_engine(self) -> bool:
        return len(self.missing_engines) < len(self._kinds)

    def fetch(self, wanted: Sequence[Download], on_progress: Callable[[Download, float], None]) -> list[str]:
        """One that cannot be had does not stop the others. Returns what went wrong."""
        problems = []
        for model in wanted:
            try:
                model.fetch(self.settings.cache, partial(on_progress, model))
            except VoiceError as error:
                problems.append(str(error))
        return problems

    def engines(self) -> list[Engine]:
        with self._lock:
            for kind, (load, model, own) in self._kinds.items():
                if kind not in self._loaded and (own or self._has(model)):
                    self._load(kind, load, own or model.folder(self.settings.cache))
            if loaded := [self._loaded[kind] for kind in self._kinds if kind in self._loaded]:
                return loaded
        raise VoiceError(
            VoiceFailure.NO_MODEL,
            " ".join(self._failed.values())
            or f"There is no speech model here yet. To download {listed(self.missing_engines)}, "
            f"{_HOW_TO_DOWNLOAD}. For a copy in a folder, set MOODWELL_VOSK_MODEL or "
            "MOODWELL_MOONSHINE_MODEL.",
        )

    def speaker(self) -> Speaker:
        if missing := self.missing_voice:
            raise VoiceError(
                VoiceFailure.SPEAKING_FAILED,
                f"The voice is not here yet. To download {listed(missing)}, {_HOW_TO_DOWNLOAD}.",
            )
        return self._speaker

    def close(self) -> None:
        self._speaker.close()

    def _has(self, model: Download) -> bool:
        return model.folder(self.settings.cache).is_dir()

    def _load(self, kind: Listening, load: Callable[[Path], Engine], folder: Path) -> None:
        try:
            if not folder.is_dir():
                raise NotADirectoryError("there is no such folder")
            self._loaded[kind] = load(folder)
        except Exception as error:
            first_time, cause = kind not in self._failed, str(error).partition("\n")[0][:160]
            self._failed[kind] = (
                f"The {kind.value.title()} model in {folder} did not load ({cause}). Set "
                f"MOODWELL_{kind.name}_MODEL to an unpacked model, or delete a damaged one and download it."
            )
            if first_time and len(self._kinds) - len(self.missing_engines) > 1:
                logger.warning("%s", self._failed[kind])


def listed(downloads: Sequence[Download]) -> str:
    return " and ".join(map(str, downloads))
