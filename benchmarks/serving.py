"""Times one sentence through the served model and through float32 TensorFlow, in one run.

Usage: uv run python benchmarks/serving.py [--depths 4 6 8]
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np

from data_merge.corpora import rows_of
from data_merge.readers import written
from emotion_model.albert.estimator import Albert
from emotion_model.albert.network import Network
from emotion_model.albert.tokenizer import Tokenizer
from emotion_model.training.onnx_graph import build_graph
from emotion_model.training.pretrained import load_pretrained
from emotion_model.training.recipes import FELT, PAPER

CHECKPOINT = Path(__file__).parents[1] / "checkpoint"
SENTENCE = "I did not sleep well and I am worried about the meeting with my manager tomorrow."
ROUNDS, CALLS = 10, 15


def reference(tokenizer: Tokenizer) -> Callable[[], object]:
    """The usual way to serve ALBERT. Its weights are random, which costs the same time."""
    import tensorflow as tf
    from transformers import AlbertConfig, TFAlbertModel

    config = AlbertConfig(
        hidden_size=768, intermediate_size=3072, num_attention_heads=12, num_hidden_layers=PAPER.depth
    )
    model = TFAlbertModel(config)
    run = tf.function(lambda ids: model(ids).pooler_output, [tf.TensorSpec([None, None], tf.int32)])
    return lambda: run(tokenizer.windows(SENTENCE)).numpy()


def medians(calls: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The systems take turns, so that a busy moment hits them alike."""
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(ROUNDS):
        for name, call in calls.items():
            call()
            for _ in range(CALLS):
                start = time.perf_counter()
                call()
                seconds[name].append(time.perf_counter() - start)
    return {name: median(times) for name, times in seconds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depths", type=int, nargs="*", default=[], help="also time these depths")
    depths = parser.parse_args().depths
    albert, model = Albert(), load_pretrained(str(CHECKPOINT))
    heads = albert.manifest.heads

    def network(depth: int, quantised: bool) -> Network:
        graph = build_graph(model.weights, depth, model.attention_heads, heads, quantised)
        return Network(graph, model.vocabulary, heads)

    exact = network(FELT.depth, quantised=False)
    calls = {
        "12 layers, float32 tf.function": reference(Tokenizer(model.vocabulary)),
        "our model in float32": lambda: exact.run([SENTENCE]),
        "as served, from text to reading": lambda: albert.read_many([SENTENCE]),
    }
    for depth in depths:
        calls[f"{depth} layers, 8 bits"] = lambda timed=network(depth, quantised=True): timed.run([SENTENCE])  # noqa: B008
    times = medians(calls)
    slowest = next(iter(times.values()))
    for name, seconds in times.items():
        print(f"{name:<34}{seconds * 1000:6.1f} ms {slowest / seconds:5.1f}x")

    texts = [row.text for row in rows_of(written.read_crisis(Path()), "test")]
    texts += [row.text for row in rows_of(written.read_moods(Path()), "dev")]
    outputs = [each.run(texts) for each in (exact, albert.network)]
    for head in ("felt", "emobank"):
        full, served = (np.array([output[head] for output in each]) for each in outputs)
        agreement = " ".join(f"{np.corrcoef(full[:, at], served[:, at])[0, 1]:.4f}" for at in range(3))
        print(f"r with float32 on {len(texts)} held-out texts, {head}: {agreement}")


if __name__ == "__main__":
    main()
