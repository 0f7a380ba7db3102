import zipfile
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import SPLITS, Example

_EMOTIONS = ("neutral", "anger", "disgust", "fear", "joy", "sadness", "surprise")


def read(folder: Path) -> Iterator[Example]:
    """One example per dialogue, whose two speakers take turns."""
    for split, part in zip(SPLITS, ("train", "validation", "test"), strict=True):
        with zipfile.ZipFile(folder / f"dailydialog/{part}.zip") as archive:
            dialogues = archive.read(f"{part}/dialogues_{part}.txt").splitlines()
            emotions = archive.read(f"{part}/dialogues_emotion_{part}.txt").splitlines()
        for dialogue, codes in zip(dialogues, emotions, strict=True):
            texts = [turn.strip() for turn in dialogue.decode().split("__eou__") if turn.strip()]
            turns = tuple(
                {"speaker": "AB"[index % 2], "ekman": _EMOTIONS[int(code)], "text": text}
                for index, (text, code) in enumerate(zip(texts, codes.split(), strict=False))
            )
            fault = None if len(texts) == len(codes.split()) else "a turn lacks its label"
            yield Example(" ".join(texts), split, {"turns": turns}, fault=fault)
