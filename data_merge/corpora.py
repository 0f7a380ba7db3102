"""Every corpus at hand, cleaned, with nothing in training that any corpus holds out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from data_merge.errors import MoodwellError
from data_merge.example import Example, Split
from data_merge.nrc import NRC_FILE, read_nrc, vad_of_categories
from data_merge.readers import (
    crisis,
    crowdflower,
    dailydialog,
    diaries,
    ecf,
    emobank,
    goemotions,
    isear,
    meld,
    reccon,
    situations,
    stressors,
    thinking_traps,
    thought_records,
    written,
)
from data_merge.sources import is_present
from data_merge.text import fingerprint, tidy

READERS: dict[str, Callable[[Path], Iterator[Example]]] = {
    "emobank": emobank.read,
    "goemotions": goemotions.read,
    "isear": isear.read,
    "crowdflower": crowdflower.read,
    "diaries": diaries.read,
    "situations": situations.read,
    "stressors": stressors.read,
    "thinking-traps": thinking_traps.read,
    "thought-records": thought_records.read,
    "crisis": crisis.read,
    "meld": meld.read,
    "ecf": ecf.read,
    "dailydialog": dailydialog.read,
    "reccon": reccon.read,
    "written-crisis": written.read_crisis,
    "written-moods": written.read_moods,
    "written-words": written.read_words,
    "written-exchanges": written.read_exchanges,
}
PAPER_POOL = ("emobank", "goemotions", "isear")


@dataclass(frozen=True)
class Merged:
    corpora: dict[str, list[Example]]
    # Corpus -> reason -> rows.
    dropped: dict[str, Counter[str]]


def merge(folder: Path) -> Merged:
    """Rows with category labels gain `vad` through NRC-VAD. Only the paper's pool must be present."""
    for corpus in (*PAPER_POOL, "nrc-vad"):
        if not is_present(folder, corpus):
            raise MoodwellError(f"The corpus {corpus} is not in {folder}. Run `moodwell data fetch` first.")
    nrc = read_nrc(folder / NRC_FILE)
    raw = {name: list(read(folder)) for name, read in READERS.items() if is_present(folder, name)}
    held_out = {fingerprint(row.text) for rows in raw.values() for row in rows if row.split != "train"}
    merged = Merged({name: [] for name in raw}, {name: Counter() for name in raw})
    for name, rows in raw.items():
        for row, fault in with_faults(rows, held_out):
            if fault:
                merged.dropped[name][fault] += 1
                continue
            labels = dict(row.labels)
            if "categories" in labels:
                labels["vad"] = vad_of_categories(labels["categories"], nrc)
            merged.corpora[name].append(replace(row, text=tidy(row.text), labels=labels))
    return merged


def with_faults(rows: Iterable[Example], held_out: set[str]) -> Iterator[tuple[Example, str | None]]:
    seen: set[str] = set()
    for row in rows:
        fault = row.fault or (None if row.text.strip() else "empty")
        if not fault and row.split == "train":
            key = fingerprint(row.text)
            if key in held_out:
                fault = "training text that is held out"
            elif key in seen:
                fault = "repeated training text"
            seen.add(key)
        yield row, fault


def load_corpora(folder: Path) -> dict[str, list[Example]]:
    return merge(folder).corpora


def rows_of(rows: Iterable[Example], split: Split) -> list[Example]:
    return [row for row in rows if row.split == split]
