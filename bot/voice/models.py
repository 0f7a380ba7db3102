"""Where the speech models come from. Nothing here is called without someone's consent to a download."""

import hashlib
import re
import shutil
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.request import urlopen

from filelock import FileLock

from bot.voice.failures import VoiceError, VoiceFailure

MOONSHINE_FILES = (
    "onnx/encoder_model_quantized.onnx",
    "onnx/decoder_model_merged_quantized.onnx",
    "config.json",
    "tokenizer.json",
)
PIPER_NAME = re.compile(r"(en_[A-Z]{2})-(\w+)-(x_low|low|medium|high)", re.ASCII)
_TIMEOUT_SECONDS = 30
_PROGRESS_SECONDS = 0.25

# Given the share done, from 0 to 1.
OnProgress = Callable[[float], None]


@dataclass(frozen=True)
class Download:
    name: str
    title: str
    host: str
    megabytes: int
    # Fills an empty folder, and returns the folder within it that is the model.
    fill: Callable[[Path], Path]

    def __str__(self) -> str:
        return f"{self.title} (about {self.megabytes} MB from {self.host})"

    def folder(self, cache: Path) -> Path:
        return cache / "speech" / self.name

    def fetch(self, cache: Path, on_progress: OnProgress = lambda _share: None) -> None:
        """The model appears whole or not at all."""
        target = self.folder(cache)
        staging = target.with_name(f"{self.name}.partial")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(target.with_name(f"{self.name}.lock")):
                if not target.is_dir():
                    self._stage(staging, on_progress).rename(target)
                    shutil.rmtree(staging, ignore_errors=True)
        except Exception as error:
            cause = getattr(error, "strerror", None) or str(error).partition("\n")[0][:160]
            raise VoiceError(
                VoiceFailure.NO_MODEL,
                f"Could not get {self.title} from {self.host} into {target.parent} ({cause}). "
                "Check the connection and try again, or use a copy in a folder, as docs/voice.md describes.",
            ) from None

    def _stage(self, staging: Path, on_progress: OnProgress) -> Path:
        staging.mkdir(exist_ok=True)
        # The hub's client reports no progress, so the folder is watched as it fills.
        with ThreadPoolExecutor(max_workers=1) as pool:
            filling = pool.submit(self.fill, staging)
            while wait([filling], _PROGRESS_SECONDS).not_done:
                with suppress(OSError):
                    size = sum(path.stat().st_size for path in staging.rglob("*"))
                    on_progress(min(size / (self.megabytes * 1e6), 1))
        return filling.result()


def from_archive(url: str, sha256: str, size: int, staging: Path) -> Path:
    archive, digest = staging / "model.zip", hashlib.sha256()
    with urlopen(url, timeout=_TIMEOUT_SECONDS) as response, archive.open("wb") as file:
        while file.tell() <= size and (chunk := response.read(1 << 16)):
            digest.update(chunk)
            file.write(chunk)
    if digest.hexdigest() != sha256:
        archive.unlink()
        raise ValueError("what arrived is not the published file")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(staging)
        return staging / opened.namelist()[0].partition("/")[0]


def _from_hub(repository: str, revision: str, files: tuple[str, ...], staging: Path) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import disable_progress_bars

    disable_progress_bars()
    for name in files:
        hf_hub_download(repository, name, revision=revision, local_dir=staging, token=False)
    # The last file lies at the top of the model.
    return (staging / files[-1]).parent


VOSK = Download(
    "vosk-model-small-en-us-0.15",
    "Vosk's English model",
    "alphacephei.com",
    41,
    partial(
        from_archive,
        "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
        41_205_931,
    ),
)
MOONSHINE = Download(
    "moonshine-base",
    "Moonshine",
    "huggingface.co",
    67,
    partial(
        _from_hub,
        "onnx-community/moonshine-base-ONNX",
        "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
        MOONSHINE_FILES,
    ),
)


def piper_voice(name: str) -> Download:
    named = PIPER_NAME.fullmatch(name)
    assert named
    model = f"en/{'/'.join(named.groups())}/{name}.onnx"
    fill = partial(_from_hub, "rhasspy/piper-voices", "main", (f"{model}.json", model))
    return Download(
        name, f"the Piper voice {name}", "huggingface.co", 115 if named[3] == "high" else 64, fill
    )
