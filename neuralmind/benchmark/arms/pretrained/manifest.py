"""manifests/pretrained.yaml: the encoders and rerankers that a backend may name."""

from typing import Literal, Self

from pydantic import model_validator

from neuralmind.benchmark.config.manifests import GitHash
from neuralmind.benchmark.config.validation import Manifest, Name, Texts


class Model(Manifest):
    kind: Literal["encoder", "reranker"]
    hub: str = ""
    revision: GitHash = ""
    folder: str = ""
    sha256: str = ""
    onnx: str = ""
    pooling: Literal["mean", "first", "last"] = "mean"
    question_prefix: str = ""
    text_prefix: str = ""

    @model_validator(mode="after")
    def _is_pinned(self) -> Self:
        if bool(self.hub) == bool(self.folder):
            raise ValueError("give either `hub`, such as intfloat/e5-small-v2, or `folder`.")
        if self.hub and not self.revision:
            raise ValueError("add `revision`: the model's commit on the hub, with all 40 digits.")
        if self.folder and not self.sha256:
            raise ValueError("add `sha256`: that of its ONNX file, or else of its model.safetensors.")
        return self


class Pretrained(Manifest):
    exporter: Texts
    models: dict[Name, Model]
