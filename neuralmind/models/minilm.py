"""MiniLM in fp32 on onnxruntime. Only fp32 gives the same ranks on every processor."""

import os
import threading
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neuralmind.errors import InputError
from neuralmind.index.options import cores
from neuralmind.models import registry
from neuralmind.models.embedding_cache import EmbeddingCache
from neuralmind.util.fs import cache_dir
from neuralmind.util.progress import track

DIMENSIONS = 384
MODEL_TOKENS = 512
CHARS_PER_TOKEN = 16  # generous: text past this many for each token would be cut anyway
SAVE_EVERY = 256
REMEMBERED = 20_000
USUAL_TOKENS = 128


def _keyed(texts: Sequence[str], max_tokens: int) -> tuple[list[bytes], list[bytes]]:
    """Cut each text to what the model can read, and return the texts with their keys in the cache."""
    cut = [text[: max_tokens * CHARS_PER_TOKEN].encode("utf-8", "replace") for text in texts]
    return cut, [blake2b(b"%d %b" % (max_tokens, text), digest_size=16).digest() for text in cut]


def _user_cache() -> Path:
    return cache_dir() / f"vectors-{registry.MODEL.sha256[:12]}.db"


def erase_vectors(texts: Sequence[str]) -> None:
    EmbeddingCache(_user_cache()).erase(_keyed(texts, USUAL_TOKENS)[1])


class CachedEncoder(ABC):
    """Any model that turns a text into a vector. What it has embedded is kept, so a killed run resumes."""

    def __init__(self, cache: Path, threads: int) -> None:
        self.cache = EmbeddingCache(cache)
        self.embedded = 0  # texts that went through the model
        self._threads = threads
        self._known: dict[bytes, bytes] = {}

    @abstractmethod
    def load(self) -> None: ...

    @abstractmethod
    def _pooled(self, text: str, max_tokens: int) -> NDArray[np.float64]: ...

    def embed(self, texts: Sequence[str], max_tokens: int = USUAL_TOKENS) -> NDArray[np.float32]:
        """A unit vector for each text."""
        cut, keys = _keyed(texts, max_tokens)
        known = self._known
        found = {key: known[key] for key in keys if key in known}
        if unknown := set(keys) - found.keys():
            found |= self.cache.get(unknown)
        if missing := {key: text.decode() for key, text in zip(keys, cut, strict=True) if key not in found}:
            found |= self._compute(missing, max_tokens)
        if len(known) > REMEMBERED:
            self._known = {}
        self._known.update(found if len(found) <= REMEMBERED else {})
        vectors = np.frombuffer(b"".join(found[key] for key in keys), np.float32)
        return vectors.reshape(len(keys), -1 if keys else DIMENSIONS)

    def _compute(self, texts: dict[bytes, str], max_tokens: int) -> dict[bytes, bytes]:
        from concurrent.futures import ThreadPoolExecutor

        self.load()

        # One text a call and one thread a text: a vector then depends on neither its batch nor the cores.
        def vector(text: str) -> bytes:
            pooled = self._pooled(text, max_tokens)
            return bytes((pooled / np.sqrt((pooled * pooled).sum())).astype(np.float32).tobytes())

        found: dict[bytes, bytes] = {}
        unsaved: dict[bytes, bytes] = {}
        pool = ThreadPoolExecutor(self._threads)
        try:
            vectors = pool.map(vector, texts.values())
            shown = track(vectors, len(texts), "Embedding", "text") if len(texts) > SAVE_EVERY else vectors
            for key, data in zip(texts, shown, strict=True):
                found[key] = unsaved[key] = data
                if len(unsaved) == SAVE_EVERY or len(found) == len(texts):
                    self.cache.put(unsaved)
                    unsaved = {}
        finally:
            pool.shutdown(cancel_futures=True)
        self.embedded += len(found)
        return found


class Encoder(CachedEncoder):
    def __init__(
        self,
        folder: Path | str | None = None,
        cache: Path | str | None = None,
        threads: int | None = None,
        sources: Collection[str] | None = None,
    ) -> None:
        """Raises AssetUnavailable if there is no model. Loading it waits until a text needs it."""
        threads = threads or threads_from_environment()
        self.folder = registry.encoder_folder(
            registry.sources_from_environment() if sources is None else sources, folder
        )
        super().__init__(Path(cache) if cache else _user_cache(), threads)
        self._tokenizer: Any = None
        self._session: Any = None
        self._loading = threading.Lock()

    def load(self) -> None:
        with self._loading:
            if self._tokenizer is None:
                from neuralmind.models.onnx_session import open_model

                self._session = open_model(registry.encoder_file(self.folder, registry.MODEL))
                self._tokenizer = tokenizer_of(registry.encoder_file(self.folder, registry.TOKENIZER))

    def _pooled(self, text: str, max_tokens: int) -> NDArray[np.float64]:
        *tokens, closing = self._tokenizer.encode(text).ids
        ids = np.array([[*tokens[: max_tokens - 1], closing]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float64] = self._session.run(None, feed)[0][0].mean(axis=0, dtype=np.float64)
        return mean


def tokenizer_of(file: Path) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.padding = None
    tokenizer.truncation = Truncation(max_length=MODEL_TOKENS)
    return tokenizer.compile()


def threads_from_environment() -> int:
    text = os.environ.get("NEURALMIND_ORT_THREADS", "").strip()
    if not text:
        return cores()
    if not text.isdecimal() or int(text) < 1:
        raise InputError(f"NEURALMIND_ORT_THREADS is {text!r}. Give a whole number from 1 up.")
    return int(text)
