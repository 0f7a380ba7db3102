"""Pictures of the evaluation."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from emotion_model.albert.heads import VAD
from emotion_model.evaluation.metrics import pearson
from emotion_model.evaluation.predictions import ReadSet

COLOURS = {"albert": "#1f6f8b", "lexicon": "#d98e04", "vader": "#8a8a8a"}
BAR = 0.27


def plot_correlations(sets: Mapping[str, ReadSet], path: Path) -> None:
    figure = Figure(figsize=(12, 4.2), constrained_layout=True)
    for at, axes in enumerate(figure.subplots(1, len(VAD), sharey=True)):
        for offset, (system, colour) in enumerate(COLOURS.items()):
            for place, held_out in enumerate(sets.values()):
                read, true = held_out.ratings[system][:, at], held_out.true[:, at]
                if not np.isnan(read[0] + true[0]):
                    r = pearson(read, true)
                    whiskers = [[r.value - r.low], [r.high - r.value]]
                    name = system if at == place == 0 else None
                    axes.bar(
                        place + (offset - 1) * BAR, r.value, BAR, yerr=whiskers, color=colour, label=name
                    )
        axes.set_xticks(range(len(sets)), list(sets), rotation=30, ha="right")
        axes.set(title=VAD[at], ylabel="Pearson r, with 95% interval" if at == 0 else "")
    figure.legend(loc="upper right")
    figure.savefig(path, dpi=110)


def plot_readings(sets: Mapping[str, ReadSet], path: Path) -> None:
    figure = Figure(figsize=(2.6 * len(sets), 7.5), constrained_layout=True)
    grid = figure.subplots(len(VAD), len(sets), squeeze=False, sharex=True, sharey=True)
    for column, (name, held_out) in enumerate(sets.items()):
        for at, dimension in enumerate(VAD):
            axes, read = grid[at, column], held_out.ratings["albert"][:, at]
            axes.scatter(
                held_out.true[:, at], read, s=6, alpha=min(0.4, 300 / len(read)), color=COLOURS["albert"]
            )
            axes.plot((0, 1), (0, 1), color="grey", linewidth=0.6)
            axes.set(title=f"{name}: {dimension}")
    figure.supxlabel("label")
    figure.supylabel("ALBERT's reading")
    figure.savefig(path, dpi=110)
