import re
from collections.abc import Iterator
from pathlib import Path

from data_merge.example import SPLITS, Example

_PAIR = re.compile(r"\((\d+),(\d+)\)")


def _dialogues(path: Path) -> Iterator[tuple[str, str, list[list[str]]]]:
    """Each dialogue is a line "id length", a line of pairs, and a line of fields for each turn."""
    lines = iter(path.read_text(encoding="utf-8").splitlines())
    for heading in lines:
        name, length = heading.split()
        yield name, next(lines), [next(lines).split(" | ") for _ in range(int(length))]


def read(folder: Path) -> Iterator[Example]:
    """One example per dialogue. `causes` pairs an emotional turn with its cause, counting from 0."""
    meld_splits = {
        name: {turn[-1].split("_")[0] for turn in turns}
        for name, _, turns in _dialogues(folder / "ecf/all_data_pair_ECFvsMELD.txt")
    }
    for split in SPLITS:
        for name, pairs, turns in _dialogues(folder / f"ecf/{split}.txt"):
            labels = {
                "turns": tuple({"speaker": turn[1], "ekman": turn[2], "text": turn[3]} for turn in turns),
                "causes": tuple((int(felt) - 1, int(cause) - 1) for felt, cause in _PAIR.findall(pairs)),
            }
            leaks = split == "train" and meld_splits[name] & {"dev", "test"}
            text = " ".join(turn[3] for turn in turns)
            yield Example(text, split, labels, fault="held out in MELD" if leaks else None)
