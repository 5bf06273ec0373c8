"""Keeping the libraries and programs that we start from reporting on their use."""

import os

OFF = {
    "ORT_DISABLE_TELEMETRY": "1",  # onnxruntime would store a device id, and upload events
    "HF_HUB_DISABLE_TELEMETRY": "1",  # the hub's client would name the coding agent that started us
    "DO_NOT_TRACK": "1",  # the convention that other tools follow
}


def switch_off() -> None:
    """For this process and all that it starts. The libraries read these once, as they are imported."""
    os.environ.update(OFF)
