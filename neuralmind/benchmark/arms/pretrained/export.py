"""python export.py encoder|reranker FOLDER TARGET.onnx

This runs in the exporter's own environment: transformers and the engine need different tokenizers.
Beside the model it writes TARGET.json, an input with torch's output for it.
"""

import inspect
import json
import sys
from pathlib import Path
from typing import Any

import torch
import transformers

_TEXT = "def postage(weight): return 3 + weight // 500  # what it costs to ship a parcel\n"


def main(kind: str, folder: str, target: str) -> None:
    loader = transformers.AutoModel if kind == "encoder" else transformers.AutoModelForSequenceClassification
    model = loader.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager").eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    taken = inspect.signature(model.forward).parameters
    names = [name for name in ("input_ids", "attention_mask", "token_type_ids") if name in taken]

    def inputs(repeats: int) -> tuple[Any, ...]:
        given = tokenizer(
            "how is postage computed", _TEXT * repeats, return_tensors="pt", return_token_type_ids=True
        )
        return tuple(given[name] for name in names)

    class FirstOutput(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *given: Any) -> Any:
            return self.model(**dict(zip(names, given, strict=True)))[0]

    network, shapes = FirstOutput().eval(), tuple({1: torch.export.Dim.DYNAMIC} for _ in names)
    torch.onnx.export(network, inputs(2), target, input_names=names, dynamic_shapes=(shapes,))
    with torch.no_grad():
        ids, *rest = sample = inputs(9)
        types = rest[1] if len(rest) > 1 else torch.zeros_like(ids)
        checked = {"ids": ids[0].tolist(), "types": types[0].tolist(), "output": network(*sample)[0].tolist()}
    Path(target).with_suffix(".json").write_text(json.dumps(checked))


if __name__ == "__main__":
    main(*sys.argv[1:])
