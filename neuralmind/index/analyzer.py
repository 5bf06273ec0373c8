"""Turn a file's bytes into the record that the store keeps. It avoids numpy, so parser processes start faster."""

import json
import sys
import zlib
from array import array
from collections import Counter
from dataclasses import replace
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from neuralmind.graph.facts import StoredFacts
from neuralmind.index.files import skips
from neuralmind.index.files.classify import claim_of
from neuralmind.index.files.secret_files import holds_only_secrets
from neuralmind.index.parse.document import CODE, COMMENT, DEFINITIONS, KINDS, Document, Unit
from neuralmind.index.tokenizer import definition_term, path_term, terms, word_terms, words
from neuralmind.util.encoding import examine

FIELDS = ("name", "scope", "comments", "code")
# Each unit has a row of numbers: the length of each field, and then these columns.
SHAPE = (*FIELDS, "kind", "body_lines", "units_from_owner")
MAX_COUNT = 255
FEW_TERMS = 8  # quicker to count one by one
REMEMBERED_WORDS = 200_000

MINIFIED_BYTES = 200_000
MINIFIED_LINE_BYTES = 2_000


class Record(NamedTuple):
    skipped: str = ""  # why it has no units, if it hasn't
    note: str = ""
    encoding: str = ""  # unless it is UTF-8
    packed: bytes = b""
    shapes: bytes = b""  # uint32, a SHAPE for each unit
    # One entry for each term of each unit.
    hashes: bytes = b""  # uint64
    units: bytes = b""  # uint32
    counts: bytes = b""  # uint8 for each field
    claim: str = ""  # what the file alone says of its role
    facts: tuple[bytes, ...] = tuple(
        StoredFacts()
    )  # for the graph. A plain tuple, since marshal takes no other


def analyse(
    path: str, data: bytes, window_lines: int, parser_failure: str = "", *, units_only: bool = False
) -> Record:
    """With `units_only`, the record holds just the packed document, for a version that is read but not stored."""
    # A query that parses nothing needs no grammar.
    from neuralmind.graph.extract.files import extract
    from neuralmind.index.parse import chunker

    text, encoding = decoded = examine(data)
    if decoded.is_binary:
        return Record(skipped=skips.BINARY)
    if holds_only_secrets(path, text):
        return Record(skipped=skips.SECRET)
    minified = len(data) > MINIFIED_BYTES and len(data) > MINIFIED_LINE_BYTES * (text.count("\n") + 1)
    if minified and not path.endswith(".ipynb"):
        return Record(skipped=skips.MINIFIED)
    if parser_failure:
        document, parsed = chunker.parse_plain(path, text, window_lines, parser_failure), None
    else:
        document, parsed = chunker.parse_with_tree(path, text, window_lines)
    if units_only:
        return Record(packed=_pack(document))
    facts, note = extract(document, parsed)
    record = _record(replace(document, note=note) if note else document, encoding)
    return record._replace(claim=claim_of(path, text), facts=tuple(facts))


def _pack(document: Document) -> bytes:
    about = json.dumps([document.units, document.note], ensure_ascii=False)
    return zlib.compress("\n".join([document.marks, about, *document.lines]).encode(), 1)


def unpack_source(packed: bytes) -> tuple[bytes, str]:
    """Return a document's text in UTF-8, and its marks. That is far quicker than unpacking all of it."""
    marks, _, rest = zlib.decompress(packed).partition(b"\n")
    return rest.partition(b"\n")[2], marks.decode()


def unpack(path: str, packed: bytes) -> Document:
    marks, about, text = zlib.decompress(packed).decode().split("\n", 2)
    units, note = json.loads(about)
    return Document(path, text.split("\n"), marks, [Unit(*unit) for unit in units], note)


def term_hash(term: str) -> int:
    return int.from_bytes(blake2b(term.encode("utf-8", "replace"), digest_size=8).digest(), "little")


class _WordHashes(dict[str, tuple[int, ...]]):
    """A cache of each word's term hashes. A plain dictionary is much quicker here than `lru_cache`."""

    def __missing__(self, word: str) -> tuple[int, ...]:
        if len(self) > REMEMBERED_WORDS:
            self.clear()
        hashes = self[word] = tuple(map(term_hash, word_terms.__wrapped__(word)))
        return hashes


word_hashes = _WordHashes().__getitem__


def field_texts(document: Document, number: int) -> tuple[str, str, str, str]:
    """Return a unit's text for each of FIELDS."""
    unit = document.units[number]
    file = document.path.rpartition("/")[2].partition(".")[0]
    if unit.kind == "lines" and COMMENT not in document.marks[unit.start - 1 : unit.end]:
        comments, code = [], document.lines[unit.start - 1 : unit.end]
    else:
        own = document.own_lines(number)
        comments, code = (
            [document.lines[n - 1] for n in own if document.marks[n - 1] == m] for m in (COMMENT, CODE)
        )
    name = "" if unit.kind == "cell" else unit.short_name
    scope = unit.name.rpartition(name)[0] if name else ""
    return name, f"{file} {scope}", "\n".join(comments), "\n".join(code)


def _rows(fields: list[list[int]]) -> dict[int, int]:
    """Pack each term's counts into one integer, with a byte for each field and the last field lowest."""
    rows = _counts(fields[-1])
    for place, field in enumerate(reversed(fields[:-1]), 1):
        for term, count in _counts(field).items() if field else ():
            rows[term] = rows.get(term, 0) | count << 8 * place
    return rows


def _counts(found: list[int]) -> dict[int, int]:
    if len(found) < FEW_TERMS:
        return {term: found.count(term) for term in found}
    counts = Counter(found)
    if len(found) - len(counts) >= MAX_COUNT and max(counts.values()) > MAX_COUNT:
        return {term: min(count, MAX_COUNT) for term, count in counts.items()}
    return dict(counts)


def _record(document: Document, encoding: str) -> Record:
    shapes, hashes, units, counts = array("I"), array("Q"), array("I"), array("I")
    around: list[int] = []  # the units that hold this one, outermost first
    for number, unit in enumerate(document.units):
        around = [outer for outer in around[-8:] if document.units[outer].end >= unit.end]
        found = [
            [*chain.from_iterable(map(word_hashes, words(text)))] for text in field_texts(document, number)
        ]
        shapes.extend(map(len, found))
        rows = _rows(found)
        body_lines = document.marks.count(CODE, unit.body - 1, unit.end)
        shapes.extend((KINDS.index(unit.kind), body_lines, number - around[-1] if around else 0))
        around.append(number)
        labels = [definition_term(unit.short_name)] if unit.kind in DEFINITIONS else []
        if number == 0:
            labels += map(path_term, terms(document.path.rpartition(".")[0] or document.path))
        rows.update((term_hash(label), 0) for label in labels)
        hashes.extend(rows)
        units.extend([number] * len(rows))
        counts.extend(rows.values())
    if sys.byteorder == "little":
        counts.byteswap()
    return Record(
        "",
        document.note,
        encoding,
        _pack(document),
        shapes.tobytes(),
        hashes.tobytes(),
        units.tobytes(),
        counts.tobytes(),
    )
