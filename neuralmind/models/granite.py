"""IBM's granite encoder, a ModernBERT, in numpy.

It is published as weights alone, and exporting those for onnxruntime would make every user install PyTorch.
"""

import json
import threading
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neuralmind.models import registry
from neuralmind.models.minilm import CachedEncoder, threads_from_environment, tokenizer_of
from neuralmind.util.fs import cache_dir

Floats = NDArray[np.float32]

LAYERS, HEADS = 12, 12
# Every third layer sees the whole text, and the others only so many tokens to each side.
WIDE_EVERY, NARROW_REACH = 3, 64
WIDE_THETA, NARROW_THETA = 80_000.0, 10_000.0


def _read_weights(file: Path) -> dict[str, Floats]:
    """Read a safetensors file. That library can't give numpy a bfloat16, which is the upper half of a float32."""
    data = np.memmap(file, np.uint8, "r")
    start = 8 + int(data[:8].view("<u8")[0])
    return {
        name.removesuffix(".weight"): np.left_shift(
            np.asarray(data[start:][slice(*entry["data_offsets"])]).view("<u2"), 16, dtype=np.uint32
        )
        .view(np.float32)
        .reshape(entry["shape"])
        for name, entry in json.loads(data[8:start].tobytes()).items()
        if name != "__metadata__"
    }


def _layer_norm(states: Floats, weight: Floats) -> Floats:
    centred = states - states.mean(axis=-1, keepdims=True)
    normed: Floats = centred * (weight / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-5))
    return normed


def _rotary(heads: Floats, theta: float) -> Floats:
    """Apply rotary position embeddings."""
    first, second = np.split(heads, 2, axis=-1)
    angles = np.outer(
        np.arange(heads.shape[-2]), theta ** -np.linspace(0, 1, first.shape[-1], endpoint=False)
    )
    cos, sin = np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)


def _attention(projected: Floats, *, wide: bool, rows: int) -> Floats:
    """Compute self-attention for the first `rows` tokens."""
    size = len(projected)
    parts = projected.reshape(size, 3, HEADS, -1).transpose(1, 2, 0, 3)
    queries, keys = _rotary(parts[:2], WIDE_THETA if wide else NARROW_THETA)
    scores = (queries[:, :rows] * keys.shape[-1] ** -0.5) @ keys.transpose(0, 2, 1)
    if not wide:
        far = np.abs(np.arange(rows)[:, None] - np.arange(size)) > NARROW_REACH
        scores += np.where(far, np.float32(-np.inf), np.float32(0))
    scores -= scores.max(axis=-1, keepdims=True)
    odds = np.exp(scores, out=scores)
    mixed: Floats = odds @ parts[2] / odds.sum(axis=-1, keepdims=True)
    return mixed.transpose(1, 0, 2).reshape(rows, -1)


def _gelu(values: Floats) -> Floats:
    """GELU by its tanh approximation, since numpy has no error function."""
    found: Floats = 0.5 * values * (1 + np.tanh(values * (0.7978846 + 0.0356774 * values * values)))
    return found


class Granite(CachedEncoder):
    def __init__(
        self, cache: Path | None = None, threads: int | None = None, sources: Collection[str] | None = None
    ) -> None:
        """Raises AssetUnavailable if its model isn't here. It is fetched only if `sources` are given."""
        self.folder = registry.deep_folder(sources)
        file = cache or cache_dir() / f"vectors-{registry.DEEP_MODEL.sha256[:12]}.db"
        super().__init__(file, threads or threads_from_environment())
        self._weights: dict[str, Floats] = {}
        self._tokenizer: Any = None
        self._loading = threading.Lock()

    def load(self) -> None:
        with self._loading:
            if not self._weights:
                self._tokenizer = tokenizer_of(self.folder / registry.DEEP_TOKENIZER.name)
                self._weights = _read_weights(self.folder / registry.DEEP_MODEL.name)

    def _pooled(self, text: str, max_tokens: int) -> NDArray[np.float64]:
        *tokens, closing = self._tokenizer.encode(text).ids
        weights = self._weights
        states = weights["embeddings.tok_embeddings"][[*tokens[: max_tokens - 1], closing]]
        states = _layer_norm(states, weights["embeddings.norm"])
        for number in range(LAYERS):
            layer = f"layers.{number}."
            rows = len(states) if number < LAYERS - 1 else 1  # the text's vector is its first token's
            seen = _layer_norm(states, weights[layer + "attn_norm"]) if number else states
            mixed = _attention(seen @ weights[layer + "attn.Wqkv"].T, wide=not number % WIDE_EVERY, rows=rows)
            states = states[:rows] + mixed @ weights[layer + "attn.Wo"].T
            widened = _layer_norm(states, weights[layer + "mlp_norm"]) @ weights[layer + "mlp.Wi"].T
            values, gates = np.split(widened, 2, axis=-1)
            states += (_gelu(values) * gates) @ weights[layer + "mlp.Wo"].T
        pooled: NDArray[np.float64] = _layer_norm(states, weights["final_norm"])[0].astype(np.float64)
        return pooled
