"""Opening the encoder's model quickly.

onnxruntime spends most of a short query reading and optimising the model. So its optimised copy is kept,
with the weights in a file that it can map, which also halves the memory.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from neuralmind.models.registry import MODEL
from neuralmind.util import telemetry
from neuralmind.util.fs import cache_dir, discard, signature
from neuralmind.util.locking import locked

telemetry.switch_off()

import onnxruntime  # noqa: E402

onnxruntime.disable_telemetry_events()  # for a program that imported it before we did

GRAPH, WEIGHTS, RECEIPT = "graph.onnx", "weights", "receipt"


def open_model(file: Path) -> Any:
    """A one-thread session on the pinned model in `file`. The kept copy gives the same vectors."""
    folder = cache_dir() / "optimised" / f"{MODEL.sha256[:12]}-{onnxruntime.__version__}"
    with suppress(OSError):  # with no room for the copy, every start is slower and that is all
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            if _is_whole(folder):
                return session_on(folder / GRAPH, optimise=False)
            if session := _keep_copy(file, folder):
                return session
    return session_on(file)


def _stats(folder: Path) -> str:
    return " ".join(signature(folder / name) for name in (GRAPH, WEIGHTS))


def _is_whole(folder: Path) -> bool:
    """Whether the copy was finished, and nothing has touched it since."""
    try:
        return (folder / RECEIPT).read_bytes() == _stats(folder).encode()
    except OSError:
        return False


def _keep_copy(file: Path, folder: Path) -> Any:
    # Unlinked, not overwritten: another process may have the old weights mapped.
    for name in (RECEIPT, GRAPH, WEIGHTS):
        discard(folder / name)
    try:
        session = session_on(file, save=folder / GRAPH)
        session_on(folder / GRAPH, optimise=False)
    except Exception:  # noqa: BLE001 (a full disk; onnxruntime's errors share no narrower base)
        (folder / WEIGHTS).unlink(missing_ok=True)
        return None
    for name in (GRAPH, WEIGHTS):
        with (folder / name).open("rb") as written:
            os.fsync(written.fileno())
    (folder / RECEIPT).write_text(_stats(folder))
    return session


def session_on(file: Path, *, optimise: bool = True, save: Path | None = None) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    # The level above this one tailors the graph to the processor, and a cache may be shared.
    levels = onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED if optimise else levels.ORT_DISABLE_ALL
    if save:
        options.optimized_model_filepath = str(save)
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", WEIGHTS)
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])
