"""Pairs of something that a person wrote about some code, and that code as the index reads it."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from neuralmind.benchmark.files import read_lines, write_json, write_lines
from neuralmind.benchmark.training.packages import check_for_copies, texts_of
from neuralmind.index.analyzer import field_texts
from neuralmind.index.files.classify import roles_in
from neuralmind.index.parse.chunker import parse
from neuralmind.index.parse.comments import SIGNS
from neuralmind.index.parse.document import COMMENT, DEFINITIONS, Document
from neuralmind.index.tokenizer import pieces, words

FEWEST_WORDS = 4
SAID_CHARS, FIELD_CHARS = 400, 2500
MESSAGES_PER_UNIT = 2
SHORTEST_NAME = 6  # shorter ones are too often something else of the same name

_LISTING = re.compile(
    r"\n\s*\n|(?:^|\s)(?::param|:rtype|:return|Args:|Parameters\n|@[a-z]+ |\.\. \w+::|>>>|```)"
)
_BOILERPLATE = re.compile(r"copyright|licen[cs]e|noqa|pylint|eslint|type: ignore|https?://", re.IGNORECASE)
_COMPLAINT = re.compile(r"raise |throw |error|warn|panic|bail!|fail", re.IGNORECASE)
_STRING = re.compile(r"""(["'`])([^"'`\n]{20,300})\1""")
_CODE_SPAN = re.compile(r"`[~.]?([A-Za-z_][\w.:]*)(?:\(\))?`")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])|\n\s*\n|\n\s*[-*] ")
_TEST_NAME = re.compile(r"test_?", re.IGNORECASE)

Fields = tuple[str, ...]  # by the index's FIELDS


class Pair(NamedTuple):
    kind: str
    path: str
    said: str
    fields: Fields


def _is_prose(text: str) -> bool:
    plain = [word for word in text.split() if word.strip(".,").isalpha()]
    return len(plain) >= max(FEWEST_WORDS, len(text.split()) / 2) and not _BOILERPLATE.search(text)


def _comments(document: Document, number: int) -> Iterator[tuple[bool, str]]:
    """Each run of comment lines, after whether it describes the whole unit."""
    unit = document.units[number]
    first_code = document.body_lines(unit)[0]
    for mark, run in groupby(document.own_lines(number), lambda n: document.marks[n - 1]):
        if mark == COMMENT:
            lines = list(run)
            text = "\n".join(
                SIGNS.sub("", document.lines[n - 1]).strip() for n in range(lines[0], lines[-1] + 1)
            )
            whole = bool(unit.doc) and lines[0] < first_code
            yield whole, re.sub(r"</?\w+/?>", " ", text).strip()


def _of_a_definition(document: Document, number: int, fields: Fields) -> Iterator[tuple[str, str, Fields]]:
    """What was said is taken out of the code, or the pair would teach nothing but to match it."""
    name, scope, comments, code = fields
    found = list(_comments(document, number))
    for at, (whole, text) in enumerate(found):
        others = "\n".join(other for _, other in found[:at] + found[at + 1 :])
        yield "docstring" if whole else "comment", _LISTING.split(text, 1)[0], (name, scope, others, code)
    complaints = [
        each for each in _STRING.finditer(code) if _COMPLAINT.search(code, each.start() - 80, each.start())
    ]
    for each in complaints[:MESSAGES_PER_UNIT]:
        yield "message", each[2], (name, scope, comments, code.replace(each[2], ""))


def _of_a_test(fields: Fields, defined: Mapping[str, Fields]) -> Iterator[tuple[str, str, Fields]]:
    """Its title with its own body, and with the one definition that it uses and its title names."""
    name, scope, _, code = fields
    said = [piece for word in words(_TEST_NAME.sub("", name, 1)) for piece in pieces(word)]
    body = code.partition("\n")[2]
    shared = {word: len({*pieces(word)} & {*said}) for word in sorted(defined.keys() & words(body))}
    subject = max(shared, key=shared.__getitem__, default=None)
    yield "test", " ".join(said), ("", scope, "", body)
    if subject and shared[subject]:
        yield "test", " ".join(said), defined[subject]


def _of_a_section(
    lines: Sequence[str], fields: Fields, defined: Mapping[str, Fields]
) -> Iterator[tuple[str, str, Fields]]:
    """Its heading with its text, and each sentence that names one definition with that definition."""
    heading, scope, _, text = fields
    yield "heading", heading, ("", scope, "", text.replace(heading, ""))
    for sentence in _SENTENCE_END.split("\n".join(lines)[:FIELD_CHARS]):  # fields have no blank lines
        names = {re.split(r"[.:]", name)[-1] for name in _CODE_SPAN.findall(sentence)}
        known = [name for name in names if name in defined]
        if len(known) == 1:
            yield "mention", re.sub(r":[\w:]+:`", "`", sentence).replace(known[0], ""), defined[known[0]]


def pairs_of(texts: Mapping[str, str]) -> Iterator[Pair]:
    """Neighbours in the source are neighbours here, which is what makes them hard to tell apart in a batch."""
    roles = roles_in(texts)
    documents = [
        parse(path, text)
        for path, text in texts.items()
        if roles[path] in ("code", "test", "doc", "changelog")
    ]
    units = [
        (document, number, unit, tuple(text[:FIELD_CHARS] for text in field_texts(document, number)))
        for document in documents
        for number, unit in enumerate(document.units)
    ]
    namesakes = defaultdict(list)
    for document, _, unit, fields in units:
        if (
            roles[document.path] == "code"
            and unit.kind in DEFINITIONS
            and len(unit.short_name) >= SHORTEST_NAME
        ):
            namesakes[unit.short_name].append(fields)
    defined = {name: each[0] for name, each in namesakes.items() if len(each) == 1}
    seen = set()
    for document, number, unit, fields in units:
        if unit.kind == "section":
            found = _of_a_section(document.lines[unit.start - 1 : unit.end], fields, defined)
        elif unit.kind == "test" or (unit.kind == "function" and _TEST_NAME.match(unit.short_name)):
            found = _of_a_test(fields, defined)
        elif unit.kind in DEFINITIONS and roles[document.path] == "code":
            found = _of_a_definition(document, number, fields)
        else:
            continue
        for kind, text, answer in found:
            said = " ".join(text.split())[:SAID_CHARS]
            if said not in seen and _is_prose(said) and len(answer[-1].split()) >= FEWEST_WORDS:
                seen.add(said)
                yield Pair(kind, document.path, said, answer)


def write_pairs(archive: Path, exclude: list[str], barred: list[str], most: int, out: Path) -> None:
    """At most `most`, from whole files in an order that is the same everywhere, so that no package dominates."""
    texts = texts_of(archive, exclude)
    check_for_copies(out.stem, texts, barred)
    found = sorted(pairs_of(texts), key=lambda pair: zlib.crc32(pair.path.encode()))[:most]
    write_lines(out, (pair._asdict() for pair in sorted(found, key=lambda pair: pair.path)))


def count(pairs: list[Path], out: Path) -> None:
    write_json(out, {file.stem: Counter(pair["kind"] for pair in read_lines(file)) for file in pairs})
