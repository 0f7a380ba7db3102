"""The evaluation, as tables and files."""

from collections.abc import Mapping
from pathlib import Path

from data_merge.table import Table
from emotion_model.albert.folder import Manifest
from emotion_model.evaluation.classes import class_tables
from emotion_model.evaluation.plots import plot_correlations, plot_readings
from emotion_model.evaluation.predictions import ReadSet
from emotion_model.evaluation.ratings import rating_tables


def write_evaluation(sets: Mapping[str, ReadSet], manifest: Manifest, split: str, out: Path) -> list[Table]:
    tables = [*rating_tables(sets), *class_tables(sets, manifest.heads)]
    rated = {name: held_out for name, held_out in sets.items() if held_out.ratings}
    out.mkdir(parents=True, exist_ok=True)
    plot_correlations(rated, out / "correlations.png")
    plot_readings(rated, out / "readings.png")
    parts = (
        f"# Model {manifest.version} on the {split} splits",
        "Brackets hold 95% intervals. VADER gives valence alone, so its MSE and F1 rest on valence alone.",
        *(table.markdown() for table in tables),
        "![Correlations of each system](correlations.png)",
        "![ALBERT's readings against the labels](readings.png)",
    )
    (out / "report.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    return tables
