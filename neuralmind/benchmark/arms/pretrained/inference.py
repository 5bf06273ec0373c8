"""A prepared model at work. Each keeps its outputs by the hash of the text, so a killed run resumes."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neuralmind.benchmark.files import digest, read_json
from neuralmind.errors import InputError
from neuralmind.models.embedding_cache import EmbeddingCache
from neuralmind.models.minilm import CHARS_PER_TOKEN, CachedEncoder

_DECIDES_OUTPUT = ("kind", "hub", "revision", "sha256", "pooling")


class Network:
    def __init__(self, file: Path) -> None:
        from neuralmind.models.onnx_session import session_on

        try:
            self._session = session_on(file)
        except Exception as error:  # noqa: BLE001 (onnxruntime's errors share no narrower base)
            raise InputError(f"{file}: onnxruntime can't load it ({error}).") from None

    def run(self, ids: Sequence[int], types: Sequence[int]) -> NDArray[np.float32]:
        given = {"input_ids": ids, "attention_mask": [1] * len(ids), "token_type_ids": types}
        given["position_ids"] = range(len(ids))
        feed = {each.name: np.array([given[each.name]], np.int64) for each in self._session.get_inputs()}
        output: NDArray[np.float32] = self._session.run(None, feed)[0][0]
        return output


@cache
def _opened(ready: Path) -> tuple[Network, Any]:
    from tokenizers import Tokenizer

    entry = read_json(ready)
    return Network(ready.parent / entry["onnx"]), Tokenizer.from_file(entry["tokenizer"]).compile()


def _output(ready: Path, text: str | tuple[str, str], max_tokens: int) -> NDArray[np.float32]:
    from tokenizers import Truncation

    network, tokenizer = _opened(ready)
    encoded = tokenizer.encode(text, padding=None, truncation=Truncation(max_length=max_tokens))
    return network.run(encoded.ids, encoded.type_ids)


def _cache(ready: Path) -> Path:
    """Beside the model's folder, which is replaced whenever the model is prepared again."""
    entry = read_json(ready)
    name = digest([Path(entry["onnx"]).name, *(entry[key] for key in _DECIDES_OUTPUT)])[:12]
    return ready.parent.with_name(f"outputs-{name}.db")


def _wrong_kind(ready: Path, wanted: str) -> InputError:
    return InputError(
        f"model {ready.parent.name}: it is no {wanted}. Correct its `kind`, or name another model."
    )


class ModelEncoder(CachedEncoder):
    def __init__(self, ready: Path, threads: int = 1) -> None:
        super().__init__(_cache(ready), threads)
        self._ready, self._entry = ready, read_json(ready)
        if self._entry["kind"] != "encoder":
            raise _wrong_kind(ready, "encoder")
        self.prefixes: tuple[str, str] = self._entry["question_prefix"], self._entry["text_prefix"]

    def load(self) -> None:
        _opened(self._ready)

    def _pooled(self, text: str, max_tokens: int) -> NDArray[np.float64]:
        states = _output(self._ready, text, max_tokens).astype(np.float64)
        if states.size == states.shape[-1] == 1:
            raise _wrong_kind(self._ready, "encoder")
        # Some ONNX files pool by themselves.
        states = np.atleast_2d(states)
        pooled = {"mean": states.mean(axis=0), "first": states[0], "last": states[-1]}
        return np.asarray(pooled[self._entry["pooling"]])


class CrossEncoder:
    def __init__(self, ready: Path) -> None:
        self._ready, self._cache = ready, EmbeddingCache(_cache(ready))

    def _score(self, question: str, text: str, max_tokens: int) -> bytes:
        logits = _output(self._ready, (question, text), max_tokens)
        if logits.shape not in ((1,), (2,)):
            raise _wrong_kind(self._ready, "reranker")
        # Two logits are for "irrelevant" and "relevant".
        return np.float32(logits[-1] - logits[:-1].sum()).tobytes()

    def scores(self, question: str, texts: Sequence[str], max_tokens: int) -> NDArray[np.float64]:
        pairs = [(question, text[: max_tokens * CHARS_PER_TOKEN], max_tokens) for text in texts]
        keys = [blake2b(ascii(pair).encode(), digest_size=16).digest() for pair in pairs]
        known = self._cache.get(keys)
        self._cache.put(
            new := {k: self._score(*pair) for k, pair in zip(keys, pairs, strict=True) if k not in known}
        )
        return np.frombuffer(b"".join(map((known | new).__getitem__, keys)), np.float32).astype(np.float64)
