"""Exact `o200k_base` token counts.

tiktoken takes most of a second to load 200,000 tokens, and a window needs a few hundred of them.
So the vocabulary is laid out once in SQLite and looked up a piece at a time. Tests hold the two equal.
"""

from __future__ import annotations

import re
import sqlite3
import threading
from base64 import b64decode
from collections.abc import Collection
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from neuralmind.models import registry
from neuralmind.util.fs import discard, replacing, rewrite, signature

if TYPE_CHECKING:
    import tiktoken

_PIECES = (
    r"{lead}{upper}*{lower}+{contraction}|{lead}{upper}+{lower}*{contraction}"
    r"|[{digit}]{{1,3}}| ?[^\s{letter}{digit}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def _pattern(upper: str, lower: str, letter: str, digit: str) -> str:
    """How the encoding cuts text into pieces; no token spans two."""
    lead, contraction = rf"[^\r\n{letter}{digit}]?", r"(?i:'s|'t|'re|'ve|'m|'ll|'d)?"
    return _PIECES.format(
        lead=lead, upper=upper, lower=lower, contraction=contraction, letter=letter, digit=digit
    )


PATTERN = _pattern(r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]", r"\p{L}", r"\p{N}")
_ASCII_PIECE = re.compile(_pattern("[A-Z]", "[a-z]", "A-Za-z", "0-9"), re.ASCII)
_LINE_START = re.compile(r"(?<=\n)(?=[^\s/]|[ \t]+\S)")  # where no piece can go on from the line before
_NO_TOKEN = 1 << 30
LONG_PIECE_BYTES = 1000  # merging is quadratic here, so tiktoken takes over


def _pieces(text: str) -> list[str]:
    # Most windows are ASCII but for the mark of a cut, and so can do without importing `regex`.
    if text.replace("…", "").isascii():
        return _ASCII_PIECE.findall(text)
    import regex

    return list(regex.findall(PATTERN, text))


def _ranks(vocabulary: Path) -> dict[bytes, int]:
    return {
        b64decode(token): int(rank) for token, rank in map(bytes.split, vocabulary.read_bytes().splitlines())
    }


@cache
def reference_encoding() -> tiktoken.Encoding:
    """tiktoken itself, on the pinned vocabulary."""
    import tiktoken

    ranks = _ranks(registry.vocabulary_file(registry.sources_from_environment()))
    return tiktoken.Encoding("o200k_base", pat_str=PATTERN, mergeable_ranks=ranks, special_tokens={})


class TokenCounter:
    def __init__(self, sources: Collection[str] | None = None) -> None:
        """Raises AssetUnavailable if there is no vocabulary."""
        self._sources = registry.sources_from_environment() if sources is None else sources
        self._table = _Table(registry.vocabulary_file(self._sources))
        self._turn = threading.Lock()
        self._rank = lru_cache(maxsize=100_000)(self._table_rank)
        self._piece = lru_cache(maxsize=100_000)(self._merge)
        self._line = lru_cache(maxsize=4096)(self._count)

    def __call__(self, text: str) -> int:
        # The packer counts the same lines again as a quote grows.
        return sum(map(self._line, _LINE_START.split(text)))

    def _count(self, text: str) -> int:
        return sum(map(self._piece, _pieces(text)))

    def _table_rank(self, token: bytes) -> int:
        with self._turn:
            try:
                return self._table.rank(token)
            except sqlite3.DatabaseError:  # damaged while this process had it open
                self._table = _Table(registry.vocabulary_file(self._sources), anew=True)
                return self._table.rank(token)

    def _merge(self, piece: str) -> int:
        """Byte-pair encoding: join the neighbours whose pair ranks lowest until no pair is a token."""
        data = piece.encode("utf-8", "replace")
        if self._rank(data) != _NO_TOKEN:
            return 1
        if len(data) > LONG_PIECE_BYTES:
            return len(reference_encoding().encode_ordinary(piece))
        parts = [data[i : i + 1] for i in range(len(data))]
        while len(parts) > 1:
            ranks = [self._rank(left + right) for left, right in zip(parts, parts[1:], strict=False)]
            if (lowest := min(ranks)) == _NO_TOKEN:
                break
            at = ranks.index(lowest)
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return len(parts)


class _Table:
    """The vocabulary in SQLite, beside its file. It is made again if anything has touched it since."""

    def __init__(self, vocabulary: Path, *, anew: bool = False) -> None:
        file, receipt = vocabulary.with_suffix(".db"), vocabulary.with_suffix(".receipt")
        try:
            if anew or not _is_verified(file, receipt):
                with replacing(file) as scratch, closing(sqlite3.connect(scratch)) as db:
                    _fill(db, vocabulary)
                    discard(file)
                rewrite(receipt, signature(file).encode())
            address = f"{file.resolve().as_uri()}?mode=ro&immutable=1"
            self._db = sqlite3.connect(address, uri=True, check_same_thread=False)
        except (OSError, sqlite3.Error):  # with no room for it, every start is slower and that is all
            self._db = sqlite3.connect(":memory:", check_same_thread=False)
            _fill(self._db, vocabulary)

    def rank(self, token: bytes) -> int:
        row = self._db.execute("SELECT rank FROM ranks WHERE token = ?", (token,)).fetchone()
        return int(row[0]) if row else _NO_TOKEN


def _is_verified(file: Path, receipt: Path) -> bool:
    return file.is_file() and receipt.is_file() and receipt.read_bytes() == signature(file).encode()


def _fill(db: sqlite3.Connection, vocabulary: Path) -> None:
    with db:
        db.execute("CREATE TABLE ranks (token BLOB PRIMARY KEY, rank INTEGER) WITHOUT ROWID")
        db.executemany("INSERT INTO ranks VALUES (?, ?)", sorted(_ranks(vocabulary).items()))
