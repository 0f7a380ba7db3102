"""The conversation weights on disk, beside the encoder that they were fitted to."""

import zlib
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from data_merge.errors import MoodwellError
from emotion_model.albert.weights import Weights

WEIGHTS_FILE = "conversation.safetensors"


def checksum(weights: Weights) -> int:
    return zlib.crc32(b"".join(name.encode() + weights[name].tobytes() for name in sorted(weights)))


def write_weights(weights: Weights, encoder: str, folder: Path) -> None:
    halved = {name: np.ascontiguousarray(value, np.float16) for name, value in weights.items()}
    save_file(halved, folder / WEIGHTS_FILE, {"encoder": encoder, "checksum": str(checksum(halved))})


def read_weights(folder: Path, encoder: str) -> Weights:
    path = folder / WEIGHTS_FILE
    mend = "`moodwell train-conversation` makes it."
    try:
        with safe_open(path, "numpy") as file:
            halved, notes = {name: file.get_tensor(name) for name in file.keys()}, file.metadata() or {}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise MoodwellError(f"{path} is {'damaged' if path.exists() else 'missing'}. {mend}") from error
    if notes.get("checksum") != str(checksum(halved)):
        raise MoodwellError(f"{path} is damaged. {mend}")
    if notes.get("encoder") != encoder:
        raise MoodwellError(f"{path} was fitted to another encoder than {encoder}. {mend}")
    return {name: value.astype(np.float32) for name, value in halved.items()}
