"""Bring a pinned model here as an ONNX file and a tokenizer, exporting it if it has none."""

import os
from pathlib import Path

import numpy as np

from neuralmind.benchmark.arms.environments import programs
from neuralmind.benchmark.arms.pretrained.inference import Network
from neuralmind.benchmark.arms.programs import call
from neuralmind.benchmark.files import Json, new_folder, read_json, write_json
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.models.download import sha256
from neuralmind.models.registry import sources_from_environment

EXPORTER = Path(__file__).with_name("export.py")
EXPORT_SECONDS = 1800
MOST_ERROR = 1e-3


def _from_hub(name: str, entry: Json) -> Path:
    from huggingface_hub import snapshot_download

    weights = [f"{entry['onnx']}*"] if entry["onnx"] else ["*.safetensors"]
    offline = "hub" not in sources_from_environment()
    try:
        return Path(
            snapshot_download(
                entry["hub"],
                revision=entry["revision"],
                allow_patterns=["*.json", *weights],
                token=False,
                local_files_only=offline,
            )
        )
    except Exception as error:  # noqa: BLE001 (its errors share no base with those of its HTTP client)
        cause = "hub is not among the sources" if offline else str(error).strip().partition("\n")[0]
        raise NeuralMindError(
            f"model {name}: {entry['hub']} can't be had ({cause}). Check its name and revision, or give a `folder`."
        ) from None


def _export(name: str, kind: str, source: Path, environment: Path, target: Path) -> float:
    """Gives the largest difference from torch, on an input of another length than the one that was traced."""
    command = [
        str(programs(environment) / "python"),
        "-I",
        str(EXPORTER),
        kind,
        str(source),
        str(target.resolve()),
    ]
    done = call(command, target.parent, os.environ | {"HF_HUB_OFFLINE": "1"}, EXPORT_SECONDS)
    if done.status != 0:
        cause = done.stderr.strip().rpartition("\n")[2] if done.status else f"no end after {EXPORT_SECONDS} s"
        raise NeuralMindError(f"model {name}: it could not be exported ({cause}). Name an `onnx` file of it.")
    sample = read_json(target.with_suffix(".json"))
    error = float(np.abs(Network(target).run(sample["ids"], sample["types"]) - sample["output"]).max())
    if not error <= MOST_ERROR:
        raise NeuralMindError(
            f"model {name}: its export differs from torch by {error:.2g}. Name an `onnx` file of it."
        )
    return error


def prepare(entry: Json, base: str, out: Path, environment: Path | None = None) -> None:
    """A relative `folder` starts at `base`."""
    name = out.parent.name
    source = (
        _from_hub(name, entry) if entry["hub"] else Path(base, Path(entry["folder"]).expanduser()).resolve()
    )
    weights, tokenizer = source / (entry["onnx"] or "model.safetensors"), source / "tokenizer.json"
    for file in (tokenizer, *([weights] if entry["onnx"] or entry["sha256"] else [])):
        if not file.is_file():
            raise InputError(f"model {name}: there is no {file}. Correct its entry in pretrained.yaml.")
    if entry["sha256"] and (found := sha256(weights)) != entry["sha256"]:
        raise InputError(f"model {name}: {weights} has sha256 {found}, not the pinned {entry['sha256']}.")
    with new_folder(out.parent) as folder:
        error = (
            _export(name, entry["kind"], source, environment, folder / "model.onnx") if environment else None
        )
        files = {"onnx": "model.onnx" if environment else str(weights), "tokenizer": str(tokenizer)}
        write_json(folder / out.name, entry | files | {"differs_from_torch": error})
