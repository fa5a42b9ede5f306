"""The sentence encoder that intents, slots and the generator share."""

import os

# The hub's client and ONNX Runtime would each report to their makers. They read these when they are imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
