"""Opens an encoder's graph in ONNX Runtime, in the way that suits this processor."""

import tempfile
from pathlib import Path

import onnxruntime


def open_session(graph: bytes, overflow_test: bytes) -> onnxruntime.InferenceSession:
    """Open a session, with unsigned weights only if signed ones overflow on this processor.

    Without VNNI, x86 accumulates signed products in 16 bits. Unsigned weights are safe but about half as
    fast.
    """
    [share] = _session(overflow_test, unsigned=False).run(None, {})
    return _session(graph, unsigned=bool(abs(share - 1) > 0.001))


def _session(graph: bytes, *, unsigned: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # So each call runs on its caller's thread.
    options.log_severity_level = 3  # Errors only.
    levels = onnxruntime.GraphOptimizationLevel  # Optimization is needed only to make the weights unsigned.
    options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED if unsigned else levels.ORT_DISABLE_ALL
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    # Load from a file, as a session keeps a copy of any bytes that it is given. The folder is otherwise empty
    # because a graph can refer to the files beside it.
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "graph.onnx")).write_bytes(graph)
        return onnxruntime.InferenceSession(
            path, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
