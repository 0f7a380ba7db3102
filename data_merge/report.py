"""Writes the paper's pool, with an account of what went into it."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from data_merge.corpora import PAPER_POOL, READERS, Merged, rows_of
from data_merge.example import SPLITS, Example
from data_merge.table import Table
from data_merge.text import fingerprint

DIMENSIONS = ("valence", "arousal", "dominance")


def write_pool(merged: Merged, out: Path) -> list[Table]:
    """JSON lines, since a spreadsheet would take some of these texts for formulas."""
    out.mkdir(parents=True, exist_ok=True)
    pool = {name: merged.corpora[name] for name in PAPER_POOL}
    for split in SPLITS:
        lines = (
            json.dumps(
                {"source": name, "text": row.text, **dict(zip(DIMENSIONS, row.labels["vad"], strict=True))}
            )
            for name, rows in pool.items()
            for row in rows_of(rows, split)
        )
        (out / f"{split}.jsonl").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    whole = [row for rows in pool.values() for row in rows]
    _plot_spread({**pool, "pool": whole}, out / "spread.png")
    tables = [_counts({**merged.corpora, "the paper's pool": whole}), _dropped(merged)]
    absent = [name for name in READERS if name not in merged.corpora]
    parts = (
        "# Merged corpora",
        f"The pool is {', '.join(PAPER_POOL)}. Not at hand: {', '.join(absent) or 'none'}.",
        *(table.markdown() for table in tables),
        "![Valence, arousal and dominance in each source and in the pool](spread.png)",
    )
    (out / "report.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    return tables


def held_out_checksum(rows: Iterable[Example]) -> str:
    """Changes if a dev or test row comes, goes or moves."""
    names = sorted(f"{row.split} {fingerprint(row.text)}" for row in rows if row.split != "train")
    return hashlib.sha256("\n".join(names).encode()).hexdigest()[:12]


def _counts(corpora: Mapping[str, list[Example]]) -> Table:
    table = Table("Rows kept", ("corpus", *SPLITS, "held-out checksum"))
    for name, rows in corpora.items():
        counts = Counter(row.split for row in rows)
        table.add(name, *(counts[split] for split in SPLITS), held_out_checksum(rows))
    return table


def _dropped(merged: Merged) -> Table:
    table = Table("Rows dropped", ("corpus", "why", "rows"))
    for name, reasons in merged.dropped.items():
        for reason, count in reasons.most_common():
            table.add(name, reason, count)
    return table


def _plot_spread(sources: Mapping[str, list[Example]], path: Path) -> None:
    figure = Figure(figsize=(10, 2.1 * len(sources)), constrained_layout=True)
    grid = figure.subplots(len(sources), len(DIMENSIONS), sharex=True)
    for line, (name, rows) in zip(grid, sources.items(), strict=True):
        ratings = np.array([row.labels["vad"] for row in rows])
        for axes, dimension, values in zip(line, DIMENSIONS, ratings.T, strict=True):
            axes.hist(values, bins=25, range=(0, 1), color="#1f6f8b")
            axes.set_title(
                f"{name}: {dimension} (mean {values.mean():.2f}, SD {values.std():.2f})", fontsize=9
            )
        line[0].set_ylabel("texts")
    figure.savefig(path, dpi=110)
