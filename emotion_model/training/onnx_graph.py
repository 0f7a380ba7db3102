"""The serving graph, written directly so that it uses ONNX Runtime's fused operators.

Token ids [B, L], without padding, become each token's head outputs [B, L, columns] and state [B, L, hidden].

Plain int8 ruins ALBERT: a few of its feed-forward channels reach values far above the rest, and with
one scale for the whole tensor they flatten all the others. So those channels take a side path in
float, and every token is scaled by itself, which also keeps the texts of a batch from affecting each other.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from emotion_model.albert.network import STATES
from emotion_model.albert.tokenizer import WINDOW
from emotion_model.albert.weights import LAYER_NORM_EPSILON, Weights

FUSED = "com.microsoft"
FLOAT_CHANNELS = 32
# Seven bits: without VNNI, x86 adds pairs of products in 16 bits, which full-range weights overflow.
WEIGHT_RANGE = 63
ACTIVATION_RANGE = 127


class _Builder:
    def __init__(self, weights: Weights, quantised: bool) -> None:
        self.weights = {**weights, **_split_feed_forward(weights)}
        self.quantised = quantised
        self.nodes: list[Any] = []
        self.constants: dict[str, np.ndarray] = {}

    def constant(self, name: str, value: np.ndarray | None = None) -> str:
        self.constants[name] = self.weights[name] if value is None else value
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def products(self, x: str, kernels: dict[str, np.ndarray]) -> list[str]:
        if not self.quantised:
            return [self.op("MatMul", x, self.constant(name, kernel)) for name, kernel in kernels.items()]
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        step = self.constant("step", np.array(1 / ACTIVATION_RANGE, np.float32))
        middle = self.constant("middle", np.array(128, np.uint8))
        peak = self.op("Add", peak, self.constant("tiny", np.array(1e-9, np.float32)))
        small = self.op("QuantizeLinear", self.op("Div", x, peak), step, middle)
        results = []
        for name, kernel in kernels.items():
            scales = np.maximum(np.abs(kernel).max(axis=0), 1e-12) / WEIGHT_RANGE
            self.constant(name, np.round(kernel / scales).astype(np.int8))
            inputs = small, name, step, self.constant(f"{name}.scales", scales.astype(np.float32)), middle
            results.append(self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain=FUSED), peak))
        return results

    def product(self, x: str, name: str) -> str:
        return self.products(x, {name: self.weights[name]})[0]

    def embed(self) -> str:
        words = self.weights["words"].astype(np.float16 if self.quantised else np.float32)
        x = self.op("Cast", self.op("Gather", self.constant("words", words), "ids"), to=TensorProto.FLOAT)
        table = self.constant("positions", self.weights["positions"][:WINDOW])
        length = self.op("Shape", "ids", start=1)
        x = self.op("Add", x, self.op("Slice", table, self.constant("zero", np.array([0], np.int64)), length))
        norm = self.constant("embedding_norm.scale"), self.constant("embedding_norm.shift")
        x = self.op("LayerNormalization", x, *norm, epsilon=LAYER_NORM_EPSILON)
        x = self.op("MatMul", x, self.constant("project.kernel"))
        return self.op("Add", x, self.constant("project.bias"))

    def add_and_norm(self, x: str, skip: str, bias: str, norm: str) -> str:
        inputs = x, skip, *map(self.constant, (f"{norm}.scale", f"{norm}.shift", bias))
        return self.op("SkipLayerNormalization", *inputs, domain=FUSED, epsilon=LAYER_NORM_EPSILON)

    def attend(self, x: str, attention_heads: int) -> str:
        parts = self.products(
            x, dict(zip("qkv", np.split(self.weights["qkv.kernel"], 3, axis=1), strict=True))
        )
        bias = self.constant("qkv.bias")
        attended = self.op("MultiHeadAttention", *parts, bias, domain=FUSED, num_heads=attention_heads)
        return self.add_and_norm(self.product(attended, "mix.kernel"), x, "mix.bias", "attention_norm")

    def feed_forward(self, x: str) -> str:
        main = self.op("FastGelu", self.product(x, "main.in"), self.constant("main.bias"), domain=FUSED)
        side = self.op("MatMul", x, self.constant("side.in"))
        side = self.op("FastGelu", side, self.constant("side.bias"), domain=FUSED)
        both = self.op(
            "Add", self.product(main, "main.out"), self.op("MatMul", side, self.constant("side.out"))
        )
        return self.add_and_norm(both, x, "contract.bias", "output_norm")

    def heads(self, x: str, heads: Sequence[str]) -> str:
        for part in ("kernel", "bias"):
            joined = np.concatenate([self.weights[f"head.{head}.{part}"] for head in heads], axis=-1)
            self.constant(f"heads.{part}", joined)
        return self.op("Add", self.op("MatMul", x, "heads.kernel"), "heads.bias")


def _split_feed_forward(weights: Weights) -> Weights:
    """The channels with the largest weights, in or out, are the ones that misbehave in eight bits."""
    into, bias, out = weights["expand.kernel"], weights["expand.bias"], weights["contract.kernel"]
    order = np.argsort(-np.abs(into).max(axis=0) * np.abs(out).max(axis=1))
    parts: Weights = {}
    for path, channels in (("side", order[:FLOAT_CHANNELS]), ("main", order[FLOAT_CHANNELS:])):
        parts |= {
            f"{path}.in": into[:, channels],
            f"{path}.bias": bias[channels],
            f"{path}.out": out[channels],
        }
    return parts


def build_graph(
    weights: Weights, depth: int, attention_heads: int, heads: Sequence[str], quantised: bool = True
) -> bytes:
    builder = _Builder(weights, quantised)
    x = builder.embed()
    for _ in range(depth):
        x = builder.feed_forward(builder.attend(x, attention_heads))
    output = builder.heads(x, heads)
    builder.nodes.append(helper.make_node("Identity", [x], [STATES]))
    graph = helper.make_graph(
        builder.nodes,
        "moodwell",
        [helper.make_tensor_value_info("ids", TensorProto.INT64, ["texts", "tokens"])],
        [
            helper.make_tensor_value_info(output, TensorProto.FLOAT, ["texts", "tokens", "columns"]),
            helper.make_tensor_value_info(STATES, TensorProto.FLOAT, ["texts", "tokens", "hidden"]),
        ],
        [numpy_helper.from_array(value, name) for name, value in builder.constants.items()],
    )
    operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    return helper.make_model(graph, opset_imports=operator_sets, ir_version=8).SerializeToString()
