"""Which files may hold a text. Each file has a Bloom filter of its 4-grams, made when a search first needs it."""

import numpy as np
from numpy.typing import NDArray

from neuralmind.index.snapshot import Snapshot, per_snapshot
from neuralmind.util.progress import track

HASH_BITS = 14
ROW_BYTES = 2**HASH_BITS // 8
_MIXER = np.uint32(2654435761)
# The letters outside ASCII that match one inside it when case is ignored.
_ALSO_ASCII = {"İ": "i", "ı": "i", "ſ": "s", "\N{KELVIN SIGN}": "k"}


def _bits(text: bytes, *, ascii_only: bool = False) -> NDArray[np.uint32]:
    """Hash each run of four bytes. The case of ASCII letters makes no difference."""
    for letter, plain in () if text.isascii() else _ALSO_ASCII.items():
        text = text.replace(letter.encode(), plain.encode())
    ngrams = np.ndarray(max(len(text) - 3, 0), "<u4", text.lower(), strides=1)
    kept = ngrams[ngrams & 0x80808080 == 0] if ascii_only else ngrams
    bits: NDArray[np.uint32] = kept * _MIXER >> (32 - HASH_BITS)
    return bits


def _filter_of(text: bytes) -> bytes:
    bits = np.zeros(2**HASH_BITS, np.bool_)
    bits[_bits(text)] = True
    return np.packbits(bits, bitorder="little").tobytes()


@per_snapshot
def _filters(snapshot: Snapshot) -> NDArray[np.uint8]:
    def read(files: range) -> list[bytes]:
        rows = dict(
            zip(files, snapshot.store.blobs("ngrams", snapshot.ids[files.start : files.stop]), strict=True)
        )
        if missing := [file for file, row in rows.items() if not row]:
            for file in track(missing, len(missing), "Scanning", "file"):
                rows[file] = _filter_of(snapshot.source(snapshot.paths[file])[0])
            snapshot.store.keep("ngrams", {snapshot.ids[file]: rows[file] for file in missing})
        return [*rows.values()]

    filters = snapshot.patched("ngrams", np.arange(len(snapshot.ids) + 1) * ROW_BYTES, read)
    return np.frombuffer(filters, np.uint8).reshape(-1, ROW_BYTES)


def may_hold(snapshot: Snapshot, text: str, *, ignore_case: bool) -> NDArray[np.bool_]:
    """For each file, false if it surely doesn't hold the text."""
    bits = _bits(text.encode(), ascii_only=ignore_case)[:32]
    if not len(bits):
        return np.ones(len(snapshot.paths), np.bool_)
    are_set = _filters(snapshot)[:, bits >> 3] >> (bits & 7).astype(np.uint8) & 1
    return np.asarray(are_set.all(axis=1))
