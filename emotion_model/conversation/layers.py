"""The one shape of network that is served: a linear map, with a hidden layer beside it if it needs one."""

import numpy as np

from emotion_model.albert.weights import Weights


def apply(weights: Weights, name: str, inputs: np.ndarray) -> np.ndarray:
    outputs = inputs @ weights[f"{name}.direct"] + weights[f"{name}.bias"]
    if f"{name}.into" in weights:
        hidden = np.maximum(inputs @ weights[f"{name}.into"] + weights[f"{name}.hidden_bias"], 0)
        outputs += hidden @ weights[f"{name}.out"]
    return outputs
