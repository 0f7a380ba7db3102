"""ALBERT's parameters as plain arrays, shared by the TensorFlow and ONNX forms of the model."""

import numpy as np

Weights = dict[str, np.ndarray]

LAYER_NORM_EPSILON = 1e-12
