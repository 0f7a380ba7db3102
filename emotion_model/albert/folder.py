"""A serving model on disk: the graph, the vocabulary and a manifest that vouches for both."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from data_merge.errors import MoodwellError

SHIPPED = Path(__file__).with_name("model")
GRAPH_FILE = "model.onnx"
VOCABULARY_FILE = "spiece.model"
MANIFEST_FILE = "manifest.json"
FORMAT = 1


class ModelError(MoodwellError):
    def __init__(self, path: Path, state: str) -> None:
        super().__init__(
            f"The model file {path} is {state}. Point MOODWELL_MODEL at the `model` folder that "
            "`moodwell train` wrote, or unset it and reinstall Moodwell to use the shipped model."
        )


@dataclass(frozen=True)
class Manifest:
    recipe: str
    heads: list[str]
    sha256: dict[str, str]
    # How far from neutral each felt dimension is stretched to match self-reports.
    felt_slopes: list[float]
    # Turns the spread head's expected error into an 80% interval.
    interval_factor: float
    format: int = FORMAT

    @property
    def version(self) -> str:
        content = json.dumps(asdict(self), sort_keys=True).encode()
        return f"{self.recipe}-{hashlib.sha256(content).hexdigest()[:8]}"

    def write(self, folder: Path) -> None:
        (folder / MANIFEST_FILE).write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    try:
        manifest = Manifest(**json.loads(path.read_bytes()))
    except OSError as error:
        raise ModelError(path, "missing or unreadable") from error
    except (ValueError, TypeError) as error:
        raise ModelError(path, "damaged") from error
    if manifest.format != FORMAT:
        raise ModelError(path, "from another version of Moodwell")
    return manifest


def read_verified(folder: Path, name: str, manifest: Manifest) -> bytes:
    try:
        content = (folder / name).read_bytes()
    except OSError as error:
        raise ModelError(folder / name, "missing or unreadable") from error
    if hashlib.sha256(content).hexdigest() != manifest.sha256.get(name):
        raise ModelError(folder / name, "damaged")
    return content
