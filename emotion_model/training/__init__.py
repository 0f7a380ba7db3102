"""Fine-tuning and export. Serving never imports this."""

import os

# TensorFlow reads both at import. oneDNN is off by default on some processors, where it is faster too.
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
