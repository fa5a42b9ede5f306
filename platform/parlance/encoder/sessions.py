"""Opens an encoder's graph in ONNX Runtime, in the way that suits this processor."""

import tempfile
from pathlib import Path

import onnxruntime


def open_session(graph: bytes, overflow_test: bytes) -> onnxruntime.InferenceSession:
    """Without VNNI, x86 sums signed weights' products in 16 bits, which overflow.

    Unsigned weights are safe there, and are nearly twice as slow everywhere, so a test decides.
    """
    [share] = _session(overflow_test, unsigned=False).run(None, {})
    return _session(graph, unsigned=bool(abs(share - 1) > 0.001))


def _session(graph: bytes, *, unsigned: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # So each call runs on its caller's thread.
    options.log_severity_level = 3  # Errors only.
    levels = onnxruntime.GraphOptimizationLevel  # The graph needs no rewriting but that of its weights.
    options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED if unsigned else levels.ORT_DISABLE_ALL
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    # Given bytes, the session would keep them. And a graph may read the files beside it, so it lies alone.
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "graph.onnx")).write_bytes(graph)
        return onnxruntime.InferenceSession(
            path, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
