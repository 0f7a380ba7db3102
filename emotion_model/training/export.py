"""Writes the serving model, calibrated on people it never saw, and a copy to train on from."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from data_merge.example import Example
from emotion_model.albert.folder import GRAPH_FILE, VOCABULARY_FILE, Manifest
from emotion_model.albert.heads import offsets
from emotion_model.albert.network import Network
from emotion_model.training.onnx_graph import build_graph
from emotion_model.training.pretrained import CHECKPOINT_FILE, CONFIG_FILE, Pretrained
from emotion_model.training.recipes import Recipe

COVERAGE = 0.8
# An all but untrained model can fit any slope at all.
SLOPE_RANGE = (0.5, 1.5)
# One writer made half of the dev entries, and would otherwise set the scale for everyone.
ENTRIES_A_PERSON = 20


def export_serving(
    model: Pretrained, recipe: Recipe, diaries_dev: Sequence[Example], folder: Path
) -> Manifest:
    heads = list(recipe.heads)
    graph = build_graph(model.weights, recipe.depth, model.attention_heads, heads)
    files = {GRAPH_FILE: graph, VOCABULARY_FILE: model.vocabulary}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    manifest = Manifest(recipe.name, heads, checksums, felt_slopes=[1, 1, 1], interval_factor=1)
    if "spread" in heads:
        manifest = _calibrated(manifest, Network(graph, model.vocabulary, heads), diaries_dev)
    manifest.write(folder)
    return manifest


def export_checkpoint(model: Pretrained, recipe: Recipe, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: value.astype(np.float16) for name, value in model.weights.items()}
    save_file(halved, folder / CHECKPOINT_FILE)
    config = {"num_attention_heads": model.attention_heads, "num_hidden_layers": recipe.depth}
    (folder / CONFIG_FILE).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
    (folder / VOCABULARY_FILE).write_bytes(model.vocabulary)


def _calibrated(manifest: Manifest, network: Network, diaries: Sequence[Example]) -> Manifest:
    """A least-squares slope through the neutral point, and a split-conformal width for the interval."""
    diaries = _first_entries(diaries)
    outputs = network.run([row.text for row in diaries])
    read = np.array([offsets("felt", output)[:2] for output in outputs])
    felt = np.array([(row.labels["valence"], row.labels["arousal"]) for row in diaries]) - 0.5
    slopes = np.clip((read * felt).sum(axis=0) / np.maximum((read**2).sum(axis=0), 1e-9), *SLOPE_RANGE)
    errors = np.abs(np.clip(read[:, 0] * slopes[0], -0.5, 0.5) - felt[:, 0])
    expected = np.exp([output["spread"][0] for output in outputs])
    factor = float(np.quantile(errors / expected, COVERAGE))
    # Nobody in the diaries rated dominance, so it has nothing to be calibrated to.
    return replace(manifest, felt_slopes=[*slopes.round(3).tolist(), 1], interval_factor=round(factor, 4))


def _first_entries(diaries: Sequence[Example]) -> list[Example]:
    by_person = defaultdict(list)
    for row in diaries:
        by_person[row.person].append(row)
    return [row for own in by_person.values() for row in own[:ENTRIES_A_PERSON]]
