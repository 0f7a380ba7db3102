"""Starting weights: an ALBERT from the Hugging Face hub, or a folder."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from safetensors import SafetensorError
from safetensors.numpy import load_file

from data_merge.errors import MoodwellError
from emotion_model.albert.folder import VOCABULARY_FILE
from emotion_model.albert.weights import Weights

HUB_WEIGHTS_FILE = "model.safetensors"
CHECKPOINT_FILE = "float16.safetensors"
CONFIG_FILE = "config.json"

_LAYER = "encoder.albert_layer_groups.0.albert_layers.0."
_DENSE = {
    "project": "encoder.embedding_hidden_mapping_in",
    "mix": _LAYER + "attention.dense",
    "expand": _LAYER + "ffn",
    "contract": _LAYER + "ffn_output",
}
_NORMS = {
    "embedding_norm": "embeddings.LayerNorm",
    "attention_norm": _LAYER + "attention.LayerNorm",
    "output_norm": _LAYER + "full_layer_layer_norm",
}


@dataclass(frozen=True)
class Pretrained:
    weights: Weights
    attention_heads: int
    vocabulary: bytes


def load_pretrained(name: str) -> Pretrained:
    """`name` is a hub name, a folder in the hub's layout, or the checkpoint that a training run wrote."""
    try:
        folder = Path(name)
        if not folder.is_dir():
            files = [CONFIG_FILE, HUB_WEIGHTS_FILE, VOCABULARY_FILE]
            folder = Path(snapshot_download(name, allow_patterns=files))
        if (folder / CHECKPOINT_FILE).exists():
            weights = load_file(folder / CHECKPOINT_FILE)
        else:
            weights = _from_hub_names(load_file(folder / HUB_WEIGHTS_FILE))
        return Pretrained(
            {key: np.ascontiguousarray(value, np.float32) for key, value in weights.items()},
            json.loads((folder / CONFIG_FILE).read_bytes())["num_attention_heads"],
            (folder / VOCABULARY_FILE).read_bytes(),
        )
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        raise MoodwellError(
            f"Could not load the starting model {name} ({type(error).__name__}). Check the connection to "
            f"huggingface.co, or give --base a folder with {CONFIG_FILE}, {HUB_WEIGHTS_FILE} and "
            f"{VOCABULARY_FILE}."
        ) from error


def _from_hub_names(tensors: Weights) -> Weights:
    hub = {name.removeprefix("albert."): value for name, value in tensors.items()}
    attention = [f"{_LAYER}attention.{part}" for part in ("query", "key", "value")]
    weights = {
        "words": hub["embeddings.word_embeddings.weight"],
        # Every input is a single sentence type, so that embedding is a constant.
        "positions": hub["embeddings.position_embeddings.weight"]
        + hub["embeddings.token_type_embeddings.weight"][0],
        "qkv.kernel": np.concatenate([hub[f"{part}.weight"] for part in attention]).T,
        "qkv.bias": np.concatenate([hub[f"{part}.bias"] for part in attention]),
    }
    for ours, theirs in _DENSE.items():
        weights[f"{ours}.kernel"], weights[f"{ours}.bias"] = hub[f"{theirs}.weight"].T, hub[f"{theirs}.bias"]
    for ours, theirs in _NORMS.items():
        weights[f"{ours}.scale"], weights[f"{ours}.shift"] = hub[f"{theirs}.weight"], hub[f"{theirs}.bias"]
    return weights
