"""The serving graph, written directly so that it uses ONNX Runtime's fused operators.

Token ids [B, L], without padding, become each token's head outputs [B, L, columns].
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from emotion_model.albert.tokenizer import WINDOW
from emotion_model.albert.weights import LAYER_NORM_EPSILON, Weights

FUSED = "com.microsoft"
# ALBERT has a few huge activations. With one scale for a whole tensor they flatten all the rest, which is
# why plain int8 ruins it. Here each block of weights and of activations has a scale of its own.
BLOCK = 128
INT8_ARITHMETIC = 4


class _Builder:
    def __init__(self, weights: Weights, quantised: bool) -> None:
        self.weights, self.quantised = weights, quantised
        self.nodes: list[Any] = []
        self.constants: dict[str, np.ndarray] = {}

    def constant(self, name: str, value: np.ndarray | None = None) -> str:
        self.constants[name] = self.weights[name] if value is None else value
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def product(self, x: str, name: str, kernel: np.ndarray) -> str:
        inputs, outputs = kernel.shape
        if not self.quantised or inputs % BLOCK:
            return self.op("MatMul", x, self.constant(name, kernel))
        if name not in self.constants:
            blocks = kernel.T.reshape(outputs, -1, BLOCK)
            scales = np.maximum(np.abs(blocks).max(axis=-1, keepdims=True), 1e-12) / 127
            self.constant(name, (np.round(blocks / scales) + 128).astype(np.uint8))
            self.constant(f"{name}.scales", scales.ravel().astype(np.float32))
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": BLOCK, "accuracy_level": INT8_ARITHMETIC}
        return self.op("MatMulNBits", x, name, f"{name}.scales", domain=FUSED, **shape)

    def embed(self) -> str:
        words = self.weights["words"].astype(np.float16 if self.quantised else np.float32)
        x = self.op("Cast", self.op("Gather", self.constant("words", words), "ids"), to=TensorProto.FLOAT)
        table = self.constant("positions", self.weights["positions"][:WINDOW])
        length = self.op("Shape", "ids", start=1)
        x = self.op("Add", x, self.op("Slice", table, self.constant("zero", np.array([0], np.int64)), length))
        norm = self.constant("embedding_norm.scale"), self.constant("embedding_norm.shift")
        x = self.op("LayerNormalization", x, *norm, epsilon=LAYER_NORM_EPSILON)
        return self.op(
            "Add", self.op("MatMul", x, self.constant("project.kernel")), self.constant("project.bias")
        )

    def add_and_norm(self, x: str, skip: str, dense: str, norm: str) -> str:
        x = self.product(x, dense, self.weights[f"{dense}.kernel"])
        parameters = map(self.constant, (f"{norm}.scale", f"{norm}.shift", f"{dense}.bias"))
        return self.op(
            "SkipLayerNormalization", x, skip, *parameters, domain=FUSED, epsilon=LAYER_NORM_EPSILON
        )

    def layer(self, x: str, attention_heads: int) -> str:
        kernels = np.split(self.weights["qkv.kernel"], 3, axis=1)
        parts = [self.product(x, name, kernel) for name, kernel in zip("qkv", kernels, strict=True)]
        bias = self.constant("qkv.bias")
        attended = self.op("MultiHeadAttention", *parts, bias, domain=FUSED, num_heads=attention_heads)
        x = self.add_and_norm(attended, x, "mix", "attention_norm")
        inner = self.product(x, "expand", self.weights["expand.kernel"])
        inner = self.op("FastGelu", inner, self.constant("expand.bias"), domain=FUSED)
        return self.add_and_norm(inner, x, "contract", "output_norm")

    def heads(self, x: str, heads: Sequence[str]) -> str:
        kernel, bias = (
            self.constant(
                f"heads.{part}", np.concatenate([self.weights[f"head.{h}.{part}"] for h in heads], -1)
            )
            for part in ("kernel", "bias")
        )
        return self.op("Add", self.op("MatMul", x, kernel), bias)


def build_graph(
    weights: Weights, depth: int, attention_heads: int, heads: Sequence[str], quantised: bool = True
) -> bytes:
    builder = _Builder(weights, quantised)
    x = builder.embed()
    for _ in range(depth):
        x = builder.layer(x, attention_heads)
    output = builder.heads(x, heads)
    graph = helper.make_graph(
        builder.nodes,
        "moodwell",
        [helper.make_tensor_value_info("ids", TensorProto.INT64, ["texts", "tokens"])],
        [helper.make_tensor_value_info(output, TensorProto.FLOAT, ["texts", "tokens", "columns"])],
        [numpy_helper.from_array(value, name) for name, value in builder.constants.items()],
    )
    operator_sets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    return helper.make_model(graph, opset_imports=operator_sets, ir_version=8).SerializeToString()
